//! What the dungeon does about its players: it opens doors, grows rooms, hatches pods, sets trials and paces the run.

mod checkpoint;
mod doors;
mod growth;
mod pacing;
mod pods;
mod trials;
mod tutorial;

use serde::{Deserialize, Serialize};
use tandem_core::{Ticks, snapshot::Shared};

#[cfg(test)]
pub(crate) use self::trials::set_trial;
use crate::{dungeon::Teamwork, layout::Passage, stealth::Alarm};
pub use checkpoint::Progress;
pub(crate) use checkpoint::checkpoint;
pub(crate) use doors::{is_kept_shut, update_doors};
pub(crate) use growth::{
    announce_room, blueprint, grow_room, offer_mutations, populate, set_out_fixtures, set_out_loot,
};
use pacing::Pacing;
pub(crate) use pacing::{PACING, PacingTuning};
pub(crate) use pods::{hatch_pods, trip_pods};
pub(crate) use trials::next_trial_state;
pub(crate) use tutorial::{Step, Tutor, Tutorial, lesson, mark_of, tutorial_floor};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Director {
    pub(crate) pacing: Pacing,
    pub(crate) alarm: Alarm,
    pub(crate) teamwork: Option<Teamwork>,
    /// How long someone has been waiting at the boss's door.
    pub(crate) boss_wait: Ticks,
}

/// How the run came to this floor, and whether it is leaving it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Descent {
    pub(crate) passage: Passage,
    /// The run as it came to this floor, unless it began here.
    pub(crate) arrival: Shared<Option<Progress>>,
}
