//! Blasts, which hurt or daze the enemies round them and never a player.
//!
//! Each waits a few ticks after it is primed, so that a chain of them can be watched and takes no recursion.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::SpriteId;
use tandem_core::tuning::Pixels;
use tandem_core::{PlayerId, Ticks};

use super::Hazards;
use crate::cues::{Part, Spot};

const FUSE: Ticks = Ticks(6);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Force {
    /// So many points, with a loud bang that also sets off fixtures.
    Harm(u16),
    Daze(Ticks),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Blast {
    pub(crate) id: SpriteId,
    pub(crate) position: Vector,
    pub(crate) radius: Distance,
    pub(crate) force: Force,
    pub(crate) by: PlayerId,
    pub(crate) at: Ticks,
}

impl Hazards {
    pub(crate) fn prime_blast(&mut self, now: Ticks, spot: Spot, radius: Pixels, force: Force, by: PlayerId) {
        let id = Part::Blast.born(spot.id, now, 0);
        let (position, radius) = (spot.position, radius.distance());
        self.blasts.push(Blast { id, position, radius, force, by, at: now + FUSE });
    }
}
