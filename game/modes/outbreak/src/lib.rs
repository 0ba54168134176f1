//! Outbreak: zombie tag among robots in a fenced city, played in turns that are short enough to play live.

#![deny(clippy::float_arithmetic, clippy::iter_over_hash_type, clippy::print_stdout, clippy::print_stderr)]

mod board;
mod bots;
mod cast;
mod checkpoint;
mod city;
mod events;
mod hands;
pub mod hud;
mod infection;
mod legs;
mod medic;
mod minds;
mod record;
mod robot;
mod safe_zone;
mod show;
mod soundness;
#[cfg(test)]
mod tests;
mod things;
mod tuning;
mod tutorial;
mod way;

use serde::{Deserialize, Serialize};

pub use self::checkpoint::Progress;
use self::{
    board::Board,
    cast::Cast,
    city::City,
    events::{CueKind, News},
    hands::Hand,
    record::Record,
    things::Supply,
    tutorial::Lesson,
};
use self::{
    bots::{Brain, View},
    events::Event,
};
use tandem_core::{
    Controls, Outcome, Party, PlayerId, Progress as _, Question, Random, Rulebook, Rules, Tally, Ticks,
    scene::{CueLog, Scene},
};

type Start = tandem_core::Start<Outbreak>;

/// The whole state of a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outbreak {
    cast: Cast,
    board: Board,
    hands: [Hand; 2],
    supply: Supply,
    dodges: Random,
    /// For survivors that play at random.
    whims: Random,
    /// How far a tutorial has got.
    lesson: Option<Lesson>,
    record: Record,
    news: Option<News>,
    cues: CueLog<CueKind>,
    /// Those of the last step. Nothing that follows depends on them.
    #[serde(skip)]
    events: Vec<Event>,
}

impl Outbreak {
    /// The robots in their first places, and no things. The dice go by the turn, so that a game which is resumed
    /// does not throw its first ones again.
    fn dealt(setup: &Start, cast: Cast, now: Ticks) -> Self {
        let board = Board { now, ..Board::new(setup.level as u8 - 1, cast.robots(setup)) };
        let turn = board.turn();
        Self {
            cast,
            board,
            hands: Default::default(),
            supply: Supply::new(setup.seed, turn),
            dodges: Random::stream(setup.seed, "dodges", turn),
            whims: Random::stream(setup.seed, "whims", turn),
            lesson: None,
            record: Record::default(),
            news: None,
            cues: CueLog::default(),
            events: Vec::new(),
        }
    }

    /// Every robot decides from the same state, before any of them acts.
    fn begin_turn(&mut self) {
        let plans: Vec<_> = self.board.ids().map(|id| self.decide(id)).collect();
        for (id, plan) in self.board.ids().zip(plans) {
            self.adopt(id, plan);
        }
    }

    fn play_tick(&mut self) {
        for id in self.board.ids() {
            self.obey_hand(id);
            self.walk(id);
            self.handle_things(id);
        }
        self.cure();
        self.tag();
    }

    fn end_turn(&mut self) {
        for id in self.board.ids() {
            self.cool_or_overheat(id);
            self.time_the_stay(id);
            self.board[id].pass_a_turn();
        }
        self.restock();
        self.record.note_turn(&self.board);
    }

    fn count_down(&mut self) {
        match self.board.opening_left() {
            Ticks::ZERO if self.board.now == Board::opening() => self.announce(CueKind::Siren),
            left if left > Ticks::ZERO && left.0.is_multiple_of(Ticks::PER_SECOND) => {
                self.announce(CueKind::Count)
            }
            _ => {}
        }
    }

    /// How it ended for the survivors.
    fn decided(&self) -> Option<Outcome> {
        match self.lesson {
            Some(lesson) => (lesson == Lesson::Over).then_some(Outcome::Won),
            None if self.board.delivered >= self.board.city().quota => Some(Outcome::Won),
            None => (self.board.survivors().count() == 0).then_some(Outcome::Lost),
        }
    }
}

impl Rulebook for Outbreak {
    type Options = ();
    type Progress = Progress;
    type Hud = hud::Hud;
    type Brain = Brain;

    const QUESTIONS: &[Question] = cast::QUESTIONS;
    const HAS_RETRIES: bool = false;

    fn levels() -> u32 {
        City::all().len() as u32
    }

    fn level_name(index: usize) -> Option<&'static str> {
        City::all().get(index).map(|city| city.name)
    }

    fn tuning() -> impl Serialize {
        (tuning::tuning(), city::atlas())
    }

    fn new(setup: &Start) -> Self {
        if let Some(progress) = &setup.progress {
            return Self::resumed(setup, progress);
        }
        let mut state = Self::dealt(setup, Cast::of(setup), Ticks::ZERO);
        if setup.is_tutorial {
            state.open_the_tutorial();
        } else {
            (0..state.board.most_things()).for_each(|_| _ = state.strew_a_thing());
        }
        state
    }

    fn began_with(&self, setup: &Start) -> bool {
        (setup.level, setup.is_tutorial)
            == (u32::from(self.board.level) + 1, self.lesson.is_some())
            && setup.party == self.cast.party
            // The roles are the game's own to know once a player has come or gone.
            && (!setup.is_tutorial || Cast::of(setup) == self.cast)
    }

    fn events(&self) -> &[impl Serialize] {
        &self.events
    }

    fn progress(&self, seat: PlayerId) -> Option<(Progress, Option<u32>)> {
        let progress = if seat == PlayerId::One { self.save() } else { self.save().mirrored() };
        Some((progress, None))
    }

    fn scene(&self, viewer: PlayerId) -> Scene<hud::Hud> {
        show::scene(self, viewer)
    }

    fn view(&self, seat: PlayerId) -> View<'_> {
        View { board: &self.board, robot: self.cast.robot_of(seat), lesson: self.lesson }
    }
}

impl Rules for Outbreak {
    fn step(&mut self, controls: [Controls; 2]) {
        self.events.clear();
        self.cues.forget_old(self.board.now);
        for (hand, controls) in self.hands.iter_mut().zip(controls) {
            hand.read(controls, self.board.now);
        }
        self.count_down();
        if self.board.opening_left() > Ticks::ZERO {
            self.board.now += Ticks(1);
            return;
        }
        if self.board.is_between_turns() {
            self.begin_turn();
        }
        self.play_tick();
        self.board.now += Ticks(1);
        if self.board.is_between_turns() {
            self.end_turn();
        }
        self.choose_duty();
        self.teach();
        if let Some(outcome) = self.decided() {
            self.announce(if outcome == Outcome::Won { CueKind::BeaconLit } else { CueKind::Overrun });
        }
    }

    fn impossible_part(&self) -> Option<&'static str> {
        soundness::impossible_part(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.decided()
    }

    fn figures(&self) -> Vec<(&'static str, u32)> {
        let standing = [("turns", self.board.turn()), ("survivors", self.board.survivors().count() as u32)];
        standing.into_iter().chain(self.record.deeds_of_all.counts()).collect()
    }

    fn tally(&self, seat: PlayerId) -> Option<Tally> {
        let deeds = self.deeds_of(seat)?;
        let outcome = self.outcome_for(seat)?;
        Some(Tally {
            score: Some(deeds.score(outcome)),
            counts: deeds.counts().into(),
            ..Tally::new(outcome)
        })
    }

    fn swap_seats(&mut self) {
        self.cast.roles.reverse();
        self.hands.reverse();
        self.record.deeds.reverse();
    }

    fn set_party(&mut self, party: Party) {
        self.cast.party = party;
    }

    fn played(&self) -> Ticks {
        self.board.now
    }

    fn place(&self) -> String {
        self.save().place(self.board.level.into())
    }
}
