//! What can be carried or found, as data. The systems that use an item are in `combat` and `control`.

mod belt;
mod gadgets;
pub(crate) mod goals;
mod kits;
mod loot;
mod mutations;
mod pickups;
mod weapons;

pub(crate) use belt::{Belt, Stock, Supply};
pub(crate) use gadgets::{GADGETS, Gadget, GadgetsTuning};
pub(crate) use kits::{KIT_QUESTION, KitsTuning, StartingKit};
pub(crate) use loot::{Item, LOOT, LootTuning};
pub(crate) use mutations::{MUTATIONS, Mutation, Mutations, MutationsTuning};
pub(crate) use pickups::{Origin, Pickup, Pickups, add_pickup, drop_loot, pedestals};
pub(crate) use weapons::{Attack, Finisher, Opening, Round, Shot, Swing, Weapon, WeaponsTuning};

/// Declares an enum of items, each with its stored name, its title and what it does. The name is also its look's.
macro_rules! catalogue {
    ($kind:ident in $folder:literal: $($item:ident $name:literal $title:literal $text:literal)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub(crate) enum $kind { $(#[serde(rename = $name)] $item),+ }

        impl $kind {
            pub(crate) const ALL: [Self; [$($name),+].len()] = [$(Self::$item),+];

            pub(crate) fn look(self) -> &'static str {
                match self { $(Self::$item => concat!($folder, $name)),+ }
            }

            /// Its title, and what it does.
            pub(crate) fn text(self) -> (&'static str, &'static str) {
                match self { $(Self::$item => ($title, $text)),+ }
            }
        }
    };
}

use catalogue;
