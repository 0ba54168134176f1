//! RIC Racers, the chase across a college campus: a buggy, the campus police, and no way to win but to last.
//!
//! Each module uses only those above it:
//!
//! | Module | Holds |
//! |---|---|
//! | `tuning`, `campus` | The designer's numbers and maps |
//! | `settings`, `events` | What was chosen for the game, and what the rules announce |
//! | `cars` | Driving, damage and the cop's ram |
//! | `hazards`, `power_ups` | What there is to run into, and to pick up |
//! | `ai`, `director` | The computer's drivers; the rounds, their record and the tutorial |
//! | `state`, `tick` | One struct of all those parts, and the systems in order |
//! | `checkpoint`, `soundness` | What a save keeps, and which snapshots are refused |
//! | `scene`, `bots` | Read-only: what is shown, and what a seat would press |
//! | `rulebook` | What the shared code calls |

#![deny(clippy::float_arithmetic, clippy::iter_over_hash_type, clippy::print_stdout, clippy::print_stderr)]

mod ai;
mod bots;
mod campus;
mod cars;
mod checkpoint;
mod director;
mod events;
mod hazards;
mod power_ups;
mod rulebook;
mod scene;
mod settings;
mod soundness;
mod state;
#[cfg(test)]
mod tests;
mod tick;
mod tuning;

pub use self::{checkpoint::Progress, scene::hud, settings::difficulty_of_colour, state::Racers};
