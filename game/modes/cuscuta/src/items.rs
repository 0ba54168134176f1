//! What can be carried or found, as data. The systems that use an item are in `combat` and `control`.

mod belt;
mod catalogue;
mod gadgets;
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
