//! People who take the tutorial, played through their inputs.

use super::hands::Hands;
use crate::tests::*;

const TEN_MINUTES: u32 = 600 * Ticks::PER_SECOND;
/// How long a dawdler reads each lesson for.
const READING: Ticks = Ticks(8 * Ticks::PER_SECOND);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pupil {
    /// Does as the lesson says, and waits when it says so.
    Willing,
    /// Does each lesson at once, and then makes for the door at a sprint and cuts at whatever is in the way.
    Rusher,
    /// Stands and reads for a long time before each lesson.
    Dawdler,
    /// The `skilled` bot.
    Bot,
    /// Has left the keyboard.
    Absent,
}

pub(super) struct Class {
    pub(super) test: TestScene,
    pub(super) pupils: [Pupil; 2],
    bots: [Brain; 2],
    /// When each step was first reached.
    reached: Vec<(Step, Ticks)>,
    /// The longest that one of a pair has waited for the other.
    pub(super) longest_wait: Ticks,
    wait: Ticks,
}

impl Class {
    pub(super) fn alone(seed: u64) -> Self {
        Self::of(&Start { seed, ..Start::tutorial() }, [Pupil::Willing, Pupil::Absent])
    }

    /// Each seed has other roles.
    pub(super) fn pair(seed: u64, pupils: [Pupil; 2]) -> Self {
        let roles = ["scout", "medic", "bruiser", "trickster"];
        let picks =
            [0, 1].map(|seat| Picks::default().with("role", roles[(seed as usize + seat) % roles.len()]));
        Self::of(&Start { seed, party: Party::Pair, picks, ..Start::tutorial() }, pupils)
    }

    pub(super) fn of(start: &Start<Cuscuta>, pupils: [Pupil; 2]) -> Self {
        let bots =
            [0, 1].map(|seat| Brain::named("skilled", Random::stream(start.seed, "bot", seat)).unwrap());
        let (longest_wait, wait, reached) = (Ticks::ZERO, Ticks::ZERO, Vec::new());
        Self { test: TestScene::from(start), pupils, bots, reached, longest_wait, wait }
    }

    pub(super) fn step(&self) -> Step {
        self.test.game.tutorial.unwrap().step
    }

    pub(super) fn text(&self, seat: PlayerId) -> String {
        self.test.game.scene(seat).lesson.unwrap().text.to_string()
    }

    /// Who played, and the second at which they reached each step.
    pub(super) fn story(&self) -> String {
        let steps: Vec<String> =
            self.reached.iter().map(|(step, at)| format!("{step:?} {}", at.seconds())).collect();
        format!("{:?} in seed {}: {}", self.pupils, self.test.game.run.seed, steps.join(", "))
    }

    pub(super) fn tick(&mut self) {
        let (game, step) = (&self.test.game, self.step());
        let (now, has_done) = (game.run.tick, game.tutorial.unwrap().has_done);
        if self.reached.last().is_none_or(|&(furthest, _)| step > furthest) {
            self.reached.push((step, now));
        }
        let is_reading = self.reached.last().is_some_and(|&(_, at)| now.since(at) < READING);
        self.wait = if has_done[One] == has_done[Two] { Ticks::ZERO } else { self.wait + Ticks(1) };
        self.longest_wait = self.longest_wait.max(self.wait);
        let inputs = PlayerId::BOTH.map(|seat| {
            let (hands, is_waiting) = (Hands { game, seat }, game.tutorial.unwrap().is_waiting(seat));
            match self.pupils[seat] {
                Pupil::Absent => Input::default(),
                Pupil::Bot => self.bots[seat.index()].input(&View::new(game, seat)),
                Pupil::Dawdler if is_reading => hold(Button::Crouch),
                Pupil::Rusher if is_waiting && !matches!(step, Step::Hide | Step::HandOver) => {
                    hands.rush(step)
                }
                _ if is_waiting => hold(Button::Crouch),
                _ => hands.follow(step),
            }
        });
        self.test.run_both(1, inputs);
    }

    #[track_caller]
    pub(super) fn learn_until(&mut self, wanted: Step) -> &mut Self {
        self.play_until(|class| class.step() >= wanted)
    }

    #[track_caller]
    pub(super) fn play_until(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..TEN_MINUTES {
            if holds(self) {
                return self;
            }
            self.tick();
        }
        let Cuscuta { actors, tutorial, .. } = &self.test.game;
        let tiles: Vec<Tile> = actors.players.iter().map(|player| player.position.tile()).collect();
        panic!("stuck on {tiles:?} at {tutorial:?}. {}", self.story());
    }
}
