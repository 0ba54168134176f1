//! The aliens on the hull, and what sets each kind apart.

mod alien;
mod challenges;
mod kinds;
mod leap;
mod shield;
mod shriek;
mod split;

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;

pub(crate) use self::alien::{Alien, Movement, TILE_UNITS};
pub(crate) use self::kinds::{AlienKind, Tables};
pub(crate) use self::shield::AlienIndex;
use crate::hull::AlienId;

/// A wave waits to land while this many aliens live, which bounds a snapshot.
pub(crate) const MOST_ALIENS: usize = 4000;
pub(crate) const MOST_HEALTH: u32 = 1 << 24;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Aliens {
    /// Those who die on a tick stay until its end.
    pub(crate) living: Vec<Alien>,
    pub(crate) next_id: AlienId,
    pub(crate) despawned: Vec<Despawned>,
}

impl Aliens {
    /// Adds one, under the next id.
    pub(crate) fn spawn(&mut self, alien: Alien) -> AlienId {
        let id = self.next_id;
        self.next_id.0 += 1;
        self.living.push(Alien { id, ..alien });
        id
    }

    pub(crate) fn index_of(&self, id: AlienId) -> Option<usize> {
        self.living.binary_search_by_key(&id, |alien| alien.id).ok()
    }
}

/// An alien that is gone, kept for as long as its going is shown.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Despawned {
    pub(crate) alien: Alien,
    pub(crate) since: Ticks,
}

impl Despawned {
    pub(crate) const SHOWN: Ticks = Ticks(24);
}
