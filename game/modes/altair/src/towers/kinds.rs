//! The one list of towers. Each has a file with a `fire` and a `beam`, and a `[towers.NAME]` table.

mod laser;
mod mortar;
mod railgun;

use serde::{Deserialize, Serialize};
use tandem_core::{Ticks, geometry::Vector};

pub(crate) use self::mortar::Shell;
use super::{HITS, Tower, Weapon, weapon::TowerTuning};
use crate::hull::SpatialGrid;
use crate::tuning::{kinds, share};

/// What a tower lets fly.
pub(crate) enum Shot {
    /// Hits these aliens at once, by their index in the grid.
    Hitscan { hits: Vec<usize>, end: Vector },
    /// A mortar's [`Shell`].
    Shell { to: Vector },
}

/// The look of the line that a shot leaves, and for how long it is shown.
type Beam = Option<(&'static str, Ticks)>;

macro_rules! towers {
    ($($kind:ident in $name:ident,)+) => {
        kinds!(TowerKind { $($kind),+ }, TowerTuning = towers);

        impl TowerKind {
            pub(crate) const SHOT_CUES: [&str; Self::COUNT] = [$(concat!(stringify!($name), "_shot")),+];
            pub(crate) const TURN_CUES: [&str; Self::COUNT] = [$(concat!(stringify!($name), "_turn")),+];
            pub(crate) const FIGURES: [&str; Self::COUNT] = [$(concat!(stringify!($name), "_damage_percent")),+];
        }

        impl Tower {
            /// Its shot, once it is loaded and faces the alien at `target`.
            pub(crate) fn fire(&self, target: usize, aliens: &SpatialGrid) -> Shot {
                match self.kind { $(TowerKind::$kind => $name::fire(self, target, aliens)),+ }
            }

            pub(crate) fn beam(&self) -> Beam {
                match self.kind { $(TowerKind::$kind => $name::beam(self.weapon())),+ }
            }
        }
    };
}

// A checkpoint lists the damage dealt in this order, so a new kind goes at the end.
towers! {
    Laser in laser,
    Railgun in railgun,
    Mortar in mortar,
}

impl TowerKind {
    /// What one hit takes from an unshielded alien with this weakness.
    pub(crate) fn damage_to(self, weakness: Option<Self>, weapon: &Weapon) -> u32 {
        share(weapon.damage, if weakness == Some(self) { HITS.weakness_damage_percent } else { 100 })
    }
}
