//! A saved run.

use serde::{Deserialize, Serialize};

use crate::{CustomMap, Party, PlayerId, Progress, Setup};

/// What it takes to start a run again from part of the way through.
///
/// It is not the state but a few facts under stable names, from which the rules of any later release build one.
/// So a field may be added, with a default, and none may be renamed or change its meaning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub(crate) seed: u64,
    pub(crate) level: u32,
    #[serde(default)]
    pub(crate) map: Option<CustomMap>,
    pub(crate) progress: Progress,
}

impl Checkpoint {
    /// The setup that resumes it, with whoever saved it in the first seat.
    pub fn setup(&self, party: Party) -> Setup {
        Setup {
            map: self.map.clone(),
            progress: Some(self.progress.clone()),
            ..Setup::new(self.progress.mode(), self.seed, self.level, party)
        }
    }

    /// Whether `setup` goes on from it, with whoever saved it in `seat`.
    pub fn is_resumed_by(&self, setup: &Setup, seat: PlayerId) -> bool {
        let progress = if seat == PlayerId::One { self.progress.clone() } else { self.progress.mirrored() };
        (setup.seed, setup.level, &setup.map, &setup.progress)
            == (self.seed, self.level, &self.map, &Some(progress))
    }

    /// Where it resumes, in a few words, such as `Wave 7`.
    pub fn place(&self) -> String {
        self.progress.place(self.level)
    }
}
