//! The whole state of a match, and its tick.

mod resume;

use std::any::Any;

use serde::{Deserialize, Serialize};
use tandem_core::snapshot::{self, Shared};
use tandem_core::{Controls, Rules};

use crate::modes::{ModeState, ModeView};
use crate::pause::Pause;
use crate::scene::Scene;
use crate::talk::Remarks;
use crate::{
    Assist, Difficulty, Event, Input, Outcome, Picks, PlayerId, Setup, SetupError, SnapshotError, Speed,
    Tally, Ticks,
};

/// Raised whenever the same inputs would give another game, so that two builds that would desync refuse
/// each other in the lobby.
pub const RULES_VERSION: u32 = 4;

/// What the player in one seat can know. It is all that a [`Bot`](crate::Bot) is given.
pub struct View<'a> {
    pub(crate) mode: ModeView<'a>,
    pub(crate) partners_remarks: &'a Remarks,
    pub(crate) tick: Ticks,
}

/// The whole state of a match. `Clone` is its snapshot.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    setup: Shared<Setup>,
    tick: Ticks,
    held: [Input; 2],
    pause: Pause,
    rules_ran: bool,
    was_assisted: bool,
    had_bot: bool,
    remarks: [Remarks; 2],
    state: ModeState,
}

impl Game {
    /// The game before its first tick.
    pub fn new(setup: &Setup) -> Result<Self, SetupError> {
        setup.check()?;
        Ok(Self {
            setup: Shared::new(setup.clone()),
            tick: Ticks::ZERO,
            held: Default::default(),
            pause: Pause::default(),
            rules_ran: false,
            was_assisted: setup.was_assisted,
            had_bot: false,
            remarks: Default::default(),
            state: ModeState::new(setup),
        })
    }

    /// A game for benchmarks: a fully explored floor or a late wave's hull, with this many enemies awake.
    /// It is on hard, which is the most work, unless the setup names a difficulty.
    pub fn crowded(setup: &Setup, actors: u16) -> Result<Self, SetupError> {
        let mut setup = setup.clone();
        if setup.difficulty().is_some() {
            let hard = Picks::default().with(Difficulty::QUESTION, &Difficulty::Hard.answer());
            setup.picks[0] = hard.overruled_by(&setup.picks[0]);
        }
        let mut game = Self::new(&setup)?;
        game.state.rules_mut().crowd(actors).then_some(game).ok_or(SetupError::NoCrowd(setup.mode))
    }

    /// Advances one tick. A paused or decided game still counts ticks, because GGRS keeps its pace.
    pub fn step(&mut self, inputs: [Input; 2]) {
        let mut controls = [Controls::default(); 2];
        for &seat in self.setup.party.seats() {
            let before = std::mem::replace(&mut self.held[seat], inputs[seat]);
            controls[seat] = Controls { now: inputs[seat].for_rules(), before: before.for_rules() };
            self.remarks[seat].listen(
                seat,
                Controls { now: inputs[seat], before },
                self.state.rules(),
                self.tick,
            );
            self.had_bot |= inputs[seat].is_by_bot() && self.outcome().is_none();
            if let Some(assist) = inputs[seat].assist() {
                self.set_assist(seat, assist);
            }
        }
        self.rules_ran = self.pause.step(self.held) && self.outcome().is_none();
        if self.rules_ran {
            self.state.rules_mut().step(controls);
            let is_helped = |&seat: &PlayerId| Assist::given_in(&self.setup.picks[seat]) > Some(Assist::Off);
            self.was_assisted = self.was_assisted
                || self.setup.party.seats().iter().any(is_helped)
                || self.speed() < Speed::FULL;
        } else if self.outcome().is_none() {
            self.state.rules_mut().plan(controls);
        }
        self.tick += Ticks(1);
    }

    /// It goes into the setup too, which is what checkpoints and rematches start from.
    fn set_assist(&mut self, seat: PlayerId, assist: Assist) {
        if self.setup.assist(seat).is_some_and(|now| now != assist) && self.outcome().is_none() {
            self.state.rules_mut().set_assist(seat, assist);
            self.setup.edit(|Setup { mode, picks, .. }| {
                picks[seat] = picks[seat]
                    .clone()
                    .with(Assist::QUESTION, assist.answer())
                    .fitted_to(mode.questions(), seat);
            });
        }
    }

    /// The slowest game that each of the people who play agrees to. A bot has no say.
    pub fn speed(&self) -> Speed {
        self.setup
            .party
            .seats()
            .iter()
            .filter_map(|&seat| self.speed_asked_by(seat))
            .max()
            .unwrap_or_default()
    }

    /// The slowest that the person in `seat` agrees to, unless a bot has it.
    pub fn speed_asked_by(&self, seat: PlayerId) -> Option<Speed> {
        (!self.held[seat].is_by_bot()).then(|| self.held[seat].speed())
    }

    /// Whether a bot or a stand-in has played any of its ticks.
    pub fn had_bot(&self) -> bool {
        self.had_bot
    }

    /// What a board ranks it by, once it is decided: the better of the players' scores.
    pub fn score(&self) -> Option<u32> {
        self.setup.party.seats().iter().filter_map(|&seat| self.tally(seat)?.score).max()
    }

    /// Whether either player has had an assist for any of its ticks, or it has been slowed, at any sitting.
    pub fn was_assisted(&self) -> bool {
        self.was_assisted
    }

    /// The looks of the entries of the mode's codex that it has come across.
    pub fn met(&self) -> Vec<&'static str> {
        self.state.rules().met()
    }

    /// Starts the countdown that ends a pause, with nobody in a menu and nothing held.
    pub fn count_in(&mut self) {
        (self.held, self.pause, self.rules_ran) = (Default::default(), Pause::COUNTING_IN, false);
    }

    /// Damages the game as a bug might, by running the rules once too often. It is there to test desync recovery.
    pub fn corrupt(&mut self) {
        if self.outcome().is_none() {
            self.state.rules_mut().step(Default::default());
        }
    }

    /// What the game was started from, with the assists as they are now.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// What playing again starts from: the next seed, from the beginning. A daily run stays the same.
    pub fn next_setup(&self) -> Setup {
        let Setup { mode, seed, level, ref progress, .. } = *self.setup;
        let is_one_run = mode.level_name(level).is_none();
        let starts_over = is_one_run && (progress.is_some() || self.outcome() == Some(Outcome::Won));
        let seed = seed.wrapping_add(self.setup.daily.is_none().into());
        let level = if starts_over { 1 } else { level };
        let (progress, is_tutorial, was_assisted, is_practice) = Default::default();
        Setup { seed, level, progress, is_tutorial, was_assisted, is_practice, ..self.setup().clone() }
    }

    /// What the player in `seat` has achieved, once the game is decided.
    pub fn tally(&self, seat: PlayerId) -> Option<Tally> {
        self.state.rules().tally(seat)
    }

    /// How many times it has been stepped.
    pub fn tick(&self) -> Ticks {
        self.tick
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.rules().outcome()
    }

    /// What happened in the last step.
    pub fn events(&self) -> Vec<Event> {
        if self.rules_ran { self.state.events(self.tick) } else { Vec::new() }
    }

    /// The mode's own counts so far, by name, for measuring its balance.
    pub fn balance_figures(&self) -> Vec<(&'static str, u32)> {
        self.state.rules().figures()
    }

    /// What `viewer` sees and hears.
    pub fn scene(&self, viewer: PlayerId) -> Scene {
        let (paused_by, countdown) = (Pause::held_by(self.held, viewer), self.pause.countdown(self.held));
        let bubble = |seat: PlayerId| self.remarks[seat].bubble(seat, viewer, self.state.rules(), self.tick);
        let bubbles = self.setup.party.seats().iter().copied().filter_map(bubble).collect();
        Scene { paused_by, countdown, bubbles, ..self.state.scene(viewer) }
    }

    /// What a bot in `seat` may know.
    pub fn view(&self, seat: PlayerId) -> View<'_> {
        View { mode: self.state.view(seat), partners_remarks: &self.remarks[seat.partner()], tick: self.tick }
    }

    /// The mode's own state, if it is of this type, for a report that only that mode has.
    pub fn state<R: Rules>(&self) -> Option<&R> {
        (self.state.rules() as &dyn Any).downcast_ref()
    }

    /// A hash of the whole state.
    pub fn checksum(&self) -> u64 {
        snapshot::checksum(self)
    }

    /// The state as bytes, which only a build with the same [`RULES_VERSION`] can read.
    pub fn to_bytes(&self) -> Vec<u8> {
        snapshot::encode(self)
    }

    /// Reads what [`Game::to_bytes`] wrote, and refuses bytes that no game could have come to.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SnapshotError> {
        let game: Self = snapshot::decode(bytes)?;
        game.setup.check().map_err(|error| SnapshotError(error.to_string()))?;
        if !game.state.began_with(&game.setup) {
            return Err(SnapshotError("its setup is that of another game".into()));
        }
        Ok(game)
    }

    /// Names the first field in which `other` differs, with both values.
    pub fn first_difference(&self, other: &Self) -> Option<String> {
        snapshot::first_difference(self, other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Button, Mode, Party};

    fn setup(party: Party) -> Setup {
        Setup::new(Mode::Cuscuta, 1, 1, party)
    }

    #[test]
    fn an_empty_seat_has_no_say() {
        let mut quiet = Game::new(&setup(Party::Solo)).unwrap();
        let mut noisy = quiet.clone();
        quiet.step([Input::default(); 2]);
        noisy.step([Input::default(), Input::default().with(Button::Pause, true)]);
        assert_eq!(quiet.first_difference(&noisy), None);
    }

    #[test]
    fn a_game_is_as_slow_as_every_person_agrees_to_and_then_counts_as_assisted() {
        let [full, _, eighty, _, _, half] = Speed::ALL.map(|speed| Input::default().with_speed(speed));
        for (party, inputs, percent) in [
            (Party::Pair, [half, full], 100),
            (Party::Pair, [half, eighty], 80),
            (Party::Pair, [half, full.by_bot()], 50),
            (Party::Solo, [half, full], 50),
            (Party::Solo, [half.by_bot(), half], 100),
        ] {
            let mut game = Game::new(&setup(party)).unwrap();
            game.step(inputs);
            assert_eq!((game.speed().percent(), game.was_assisted()), (percent, percent < 100));
            assert_eq!(game.had_bot(), inputs.iter().any(|input| input.is_by_bot()));
        }
    }

    #[test]
    fn a_snapshot_whose_setup_is_not_its_games_is_refused() {
        let game = Game::new(&setup(Party::Solo)).unwrap();
        for setup in [
            Setup { level: 9, ..game.setup().clone() },
            Setup { mode: Mode::Altair, ..game.setup().clone() },
            setup(Party::Pair),
            Setup { level: 2, ..game.setup().clone() },
        ] {
            assert!(
                Game::from_bytes(&Game { setup: Shared::new(setup), ..game.clone() }.to_bytes()).is_err()
            );
        }
    }

    #[test]
    fn a_snapshot_whose_clock_is_about_to_overflow_is_refused() {
        let game = Game { tick: Ticks(u32::MAX), ..Game::new(&setup(Party::Solo)).unwrap() };
        assert!(Game::from_bytes(&game.to_bytes()).is_err());
    }

    #[test]
    fn a_level_that_does_not_exist_is_named() {
        let error = Game::new(&Setup { level: 0, ..setup(Party::Solo) }).unwrap_err();
        assert!(error.to_string().starts_with("cuscuta has no level 0"));
    }
}
