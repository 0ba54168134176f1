//! Outbreak: zombie tag among robots in a fenced city, played in turns that are short enough to play live.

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
pub(crate) use self::{
    bots::{Brain, View},
    events::Event,
};
use crate::{
    Mode, Outcome, Party, PlayerId, Setup, Tally, Ticks,
    input::Controls,
    modes::{self, ModeEvent, ModeView},
    random::Random,
    rulebook::{Rulebook, Rules},
    scene::{CueLog, Scene},
};

pub(crate) const RULEBOOK: Rulebook = Rulebook {
    levels: || City::all().len() as u32,
    level_name: |index| City::all().get(index).map(|city| city.name),
    bots: Brain::NAMES,
    questions: cast::QUESTIONS,
    has_retries: false,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Outbreak {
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

/// All that two builds have to agree on beside the rules.
pub(crate) fn tuning() -> impl Serialize {
    (tuning::tuning(), city::atlas())
}

impl Outbreak {
    pub(crate) fn new(setup: &Setup) -> Self {
        if let Some(modes::Progress::Outbreak(progress)) = &setup.progress {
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

    /// The robots in their first places, and no things. The dice go by the turn, so that a game which is resumed
    /// does not throw its first ones again.
    fn dealt(setup: &Setup, cast: Cast, now: Ticks) -> Self {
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

    fn began_with(&self, setup: &Setup) -> bool {
        (setup.mode, setup.level, setup.is_tutorial)
            == (Mode::Outbreak, u32::from(self.board.level) + 1, self.lesson.is_some())
            && setup.party == self.cast.party
            // The roles are the game's own to know once a player has come or gone.
            && (!setup.is_tutorial || Cast::of(setup) == self.cast)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.decided()
    }

    fn events(&self) -> Vec<modes::Event> {
        self.events.iter().cloned().map(|event| modes::Event(ModeEvent::Outbreak(event))).collect()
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

    fn progress(&self, seat: PlayerId) -> Option<(modes::Progress, Option<u32>)> {
        let progress = if seat == PlayerId::One { self.save() } else { self.save().mirrored() };
        Some((modes::Progress::Outbreak(Box::new(progress)), None))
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
        self.save().place()
    }

    fn scene(&self, viewer: PlayerId) -> Scene {
        show::scene(self, viewer)
    }

    fn view(&self, seat: PlayerId) -> modes::View<'_> {
        let view = View { board: &self.board, robot: self.cast.robot_of(seat), lesson: self.lesson };
        modes::View(ModeView::Outbreak(view))
    }
}
