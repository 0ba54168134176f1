//! The rules, each held by a short scene.

mod arms;
mod bars;
mod boss;
mod bots;
mod enemies;
mod growth;
mod movement;
mod rescue;
mod senses;

use super::{
    drill::{Drill, hold, towards},
    enemies::Death,
    floor::Role,
    loot::{Item, Supply},
    player::Action,
    tuning,
    weapons::Weapon,
};
use crate::{
    Button, Input, Outcome, Party,
    PlayerId::{One, Two},
    Ticks,
    game::Rules,
    geometry::{Angle, Distance, Tile},
};
