//! The course of a game: the count before it, how it is decided, what is remembered of it, and the tutorial.

mod record;
pub(crate) mod tutorial;

use serde::{Deserialize, Serialize};
use tandem_core::{Outcome, Ticks};

pub(crate) use self::record::{Deeds, Record, Sample};
pub(crate) use self::tutorial::Lesson;
use crate::board::Board;
use crate::events::{CueKind, Log};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Director {
    /// How far a tutorial has got.
    pub(crate) lesson: Option<Lesson>,
    pub(crate) record: Record,
}

impl Director {
    /// How it ended for the survivors.
    pub(crate) fn outcome(&self, board: &Board) -> Option<Outcome> {
        match self.lesson {
            Some(lesson) => (lesson == Lesson::Over).then_some(Outcome::Won),
            None if board.delivered >= board.quota => Some(Outcome::Won),
            None => (board.survivors().count() == 0).then_some(Outcome::Lost),
        }
    }

    pub(crate) fn announce_outcome(&self, board: &Board, log: &mut Log) {
        if let Some(outcome) = self.outcome(board) {
            log.announce(if outcome == Outcome::Won { CueKind::BeaconLit } else { CueKind::Overrun }, board);
        }
    }
}

pub(crate) fn count_down(board: &Board, log: &mut Log) {
    let left = board.opening_left();
    if board.now == Board::opening() {
        log.announce(CueKind::Siren, board);
    } else if left > Ticks::ZERO && left.0.is_multiple_of(Ticks::PER_SECOND) {
        log.announce(CueKind::Count, board);
    }
}
