//! The list of weapons, and what all have in common. Each has a file of its own.

mod blowpipe;
mod bow;
mod def;
mod gun;
mod knife;
mod maul;
mod pike;
mod scattergun;
mod sword;

use serde::{Deserialize, Serialize};

use crate::tuning::table;
pub(crate) use def::{Attack, Finisher, Opening, Round, Shot, Swing};
use def::{WeaponDef, WeaponStats};

/// Each name is that of a weapon's module, its table in the tuning and its look.
macro_rules! armoury {
    ($($weapon:ident $name:ident)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum Weapon { $($weapon),+ }

        table!(WEAPONS: WeaponsTuning = weapons { $($name: $name::$weapon),+ });

        impl Weapon {
            pub(crate) const ALL: [Self; [$(Self::$weapon),+].len()] = [$(Self::$weapon),+];

            pub(crate) fn def(self) -> &'static dyn WeaponDef {
                match self { $(Self::$weapon => &WEAPONS.$name),+ }
            }

            pub(crate) fn stats(self) -> &'static WeaponStats {
                match self { $(Self::$weapon => &WEAPONS.$name.stats),+ }
            }

            pub(crate) fn look(self) -> &'static str {
                match self { $(Self::$weapon => concat!("cuscuta/", stringify!($name))),+ }
            }
        }
    };
}

armoury! {
    Sword sword  Knife knife  Bow bow  Gun gun  Pike pike  Maul maul  Scattergun scattergun  Blowpipe blowpipe
}
