//! Whole games of Altair, and its map files.

mod bots;
mod maps;
#[path = "../players/mod.rs"]
mod players;
