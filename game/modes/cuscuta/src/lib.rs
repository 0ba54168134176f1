//! Cuscuta, the stealth dungeon that grows each room against the way its players play.
//!
//! Each module uses only those above it. `tick.rs` is the place to start reading.
//!
//! | Module | Holds |
//! |---|---|
//! | `tuning`, `cues` | How a table of the tuning is read, and the moments that are seen and heard once |
//! | `difficulty` | What each difficulty, challenge and assist does |
//! | `layout/` | A floor before anything grows on it: plots, hallways, terrain and kinds of fixture |
//! | `items/` | Weapons, gadgets, mutations, kits and loot, as data |
//! | `actors/` | Players, enemies, bosses and pods: their state, and what each decides by itself |
//! | `run` | The seed, the party and the clock |
//! | `dungeon/` | How a room is grown from the bar, and the rooms and doors so far |
//! | `hazards/` | What flies through the air or lies on the ground |
//! | `journal/` | What systems tell: cues, events, notices and the record |
//! | `stealth/` | Light, sight, noise, alerts, and what moves the bars |
//! | `combat/` | Attacks, and all that a blow or a hazard leads to |
//! | `control/` | One tick of a player, of the enemies and of the boss |
//! | `director/` | Doors, growth, pods, pacing, trials, the checkpoint and the tutorial |
//! | `state` | [`Cuscuta`], which owns a struct of each group's |
//! | `scene/`, `bots/`, `pointing` | Read-only: what is shown, what a seat would press, and what a phrase is about |
//! | `questions`, `codex` | What is asked before a run, and what is learned in it |
//! | `tick`, `seats`, `soundness`, `crowd`, `rulebook` | What is done to a whole game |
#![deny(clippy::float_arithmetic, clippy::iter_over_hash_type, clippy::print_stdout, clippy::print_stderr)]

mod actors;
mod bots;
mod codex;
mod combat;
mod control;
mod crowd;
mod cues;
mod difficulty;
mod director;
mod dungeon;
mod hazards;
mod items;
mod journal;
mod layout;
mod pointing;
mod questions;
mod rulebook;
mod run;
mod scene;
mod seats;
mod soundness;
mod state;
mod stealth;
#[cfg(test)]
mod tests;
mod tick;
mod tuning;

pub use director::Progress;
pub use dungeon::{FloorReport, RoomReport, floor_report};
pub use rulebook::Options;
pub use scene::hud;
pub use state::Cuscuta;
