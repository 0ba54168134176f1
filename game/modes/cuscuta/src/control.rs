//! One tick of each actor: a player's from their input, and an enemy's or a boss's from what it has noticed.

mod bosses;
mod enemies;
mod players;

pub(crate) use bosses::update_boss;
pub(crate) use enemies::update_enemies;
pub(crate) use players::{Interaction, Interactions, update_player};
