//! The rules, each held by a short scene.

mod arms;
mod bars;
mod boss;
mod bots;
mod creatures;
mod descent;
mod enemies;
mod gadgets;
mod growth;
mod hazards;
mod movement;
mod mutations;
mod pacing;
mod rescue;
mod seats;
mod senses;
mod soundness;
mod stealth;
mod trials;
mod tutorial;

use super::{
    drill::{Drill, hold, towards},
    enemies::{Act, Death, Kind, Mind},
    floor::Role,
    gadgets::Gadget,
    loot::{Item, Supply},
    mutations::Mutation,
    player::Action,
    tuning,
    weapons::Weapon,
};
use crate::Start;
use tandem_core::{
    Button, Input, Outcome, Party,
    PlayerId::{One, Two},
    Rulebook, Rules, Ticks,
    geometry::{Angle, Distance, Tile},
};
