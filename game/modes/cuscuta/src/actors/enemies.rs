//! The list of enemies. Each kind has a file of its own, which says where it departs from the rest.

mod aegis;
mod bulwark;
mod crier;
mod def;
mod dogbane;
mod ear;
mod enemy;
mod gall;
mod gap;
mod hulk;
mod iris;
mod jostling;
mod lash;
mod mender;
mod mind;
mod overlaps;
mod physique;
mod puffer;
mod ram;
mod stalk;
mod thorn;
mod tuning;
mod walking;
mod wisp;

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;

use crate::tuning::table;
use def::{EnemyDef, Swipe};
pub(crate) use def::{Footwork, Lunge, Plan, Planner, Strike, Surroundings};
pub(crate) use enemy::{Act, Corpse, Enemy, Guard};
pub(crate) use gap::Gap;
pub(crate) use jostling::shoves;
#[cfg(test)]
pub(crate) use jostling::{SHOULDER, SLANT};
pub(crate) use mind::{Mind, Trail, trail_of};
pub(crate) use physique::{PHYSIQUES, Physique};
use tuning::EnemyStats;
pub(crate) use tuning::{Family, SENSES, SensesTuning, TACTICS, TacticsTuning};

/// Each name is that of an enemy's module, its table in the tuning and its look.
macro_rules! roster {
    ($($kind:ident $name:ident)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum EnemyKind { $($kind),+ }

        /// The derived one jumps to code of its own for each kind, which was a third of a crowd's checksum.
        impl Serialize for EnemyKind {
            #[inline(always)]
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let name = [$(stringify!($name)),+][*self as usize];
                serializer.serialize_unit_variant("EnemyKind", *self as u32, name)
            }
        }

        table!(ENEMIES: EnemiesTuning = enemies { $($name: $name::$kind),+ });

        impl EnemyKind {
            pub(crate) const ALL: [Self; [$(Self::$kind),+].len()] = [$(Self::$kind),+];

            pub(crate) fn def(self) -> &'static dyn EnemyDef {
                let tuning = &*ENEMIES;
                match self { $(Self::$kind => &tuning.$name),+ }
            }

            pub(crate) fn stats(self) -> &'static EnemyStats {
                let tuning = &*ENEMIES;
                match self { $(Self::$kind => &tuning.$name.stats),+ }
            }

            pub(crate) fn name(self) -> &'static str {
                match self { $(Self::$kind => stringify!($kind)),+ }
            }

            pub(crate) fn look(self) -> &'static str {
                match self { $(Self::$kind => concat!("cuscuta/", stringify!($name))),+ }
            }

            /// The name of the figure that says whether it ended the run.
            pub(crate) fn killer_figure(self) -> &'static str {
                match self { $(Self::$kind => concat!("killed_by_", stringify!($name))),+ }
            }
        }
    };
}

roster! {
    Stalk stalk  Iris iris  Puffer puffer  Crier crier  Gall gall  Wisp wisp  Ear ear  Mender mender
    Lash lash  Hulk hulk  Bulwark bulwark  Ram ram  Thorn thorn  Dogbane dogbane  Aegis aegis
}

impl EnemyKind {
    /// Its letter on a map.
    pub(crate) fn sign(self) -> char {
        self.def().sign().or(self.name().chars().next()).unwrap_or('?')
    }

    /// Whether nothing but a maul staggers it or knocks it back.
    pub(crate) fn is_steadfast(self) -> bool {
        self.stats().stagger_ticks == Ticks::ZERO
    }
}
