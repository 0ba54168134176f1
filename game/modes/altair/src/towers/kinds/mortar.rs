//! The mortar: a shell at where the target was, which hurts all near where it falls.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Tile, Vector};

use super::{Beam, Shot, SpatialGrid, Ticks, Tower, TowerKind, Weapon};
use crate::towers::Grade;

pub(super) fn fire(_: &Tower, target: usize, aliens: &SpatialGrid) -> Shot {
    Shot::Shell { to: aliens.position(target) }
}

pub(super) fn beam(_: &Weapon) -> Beam {
    None
}

/// A shell in the air. It falls even if its mortar is gone.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Shell {
    pub(crate) from: Tile,
    pub(crate) to: Vector,
    pub(crate) fired: Ticks,
    pub(crate) grade: Grade,
}

impl Shell {
    pub(crate) const KIND: TowerKind = TowerKind::Mortar;

    pub(crate) fn weapon(&self) -> &'static Weapon {
        self.grade.weapon(Self::KIND)
    }
}
