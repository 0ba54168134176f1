//! The course of a game: its rounds, the record of each, and the tutorial.

mod record;
pub(crate) mod rounds;
pub(crate) mod tutorial;

use serde::{Deserialize, Serialize};

pub(crate) use self::record::{Record, SAMPLE_EVERY};
pub use self::rounds::Signal;
pub(crate) use self::rounds::{AFTERMATH, GREEN_AT, Phase};
pub(crate) use self::tutorial::Lesson;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Director {
    pub(crate) record: Record,
    /// Once two players have swapped sides.
    pub(crate) first_round: Option<Record>,
    pub(crate) lesson: Option<Lesson>,
}
