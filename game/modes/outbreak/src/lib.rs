//! Outbreak: zombie tag among robots in a fenced city, played in turns that are short enough to play live.
//!
//! Each module uses only those above it:
//!
//! | Module | Holds |
//! |---|---|
//! | `tuning`, `city` | The designer's numbers and maps |
//! | `board` | The robots and things, which is all that is in plain sight |
//! | `events`, `seats` | What the rules announce; who plays which robot, and their keys |
//! | `minds`, `pointing` | What the computer's robots decide; what a phrase is about |
//! | `rules` | The systems that change the board |
//! | `director` | The count before a game, its outcome and record, and the tutorial |
//! | `state`, `tick` | One struct of all those parts, and the systems in order |
//! | `checkpoint`, `soundness` | What a save keeps, and which snapshots are refused |
//! | `scene`, `bots` | Read-only: what is shown, and what a seat would press |
//! | `rulebook` | What the shared code calls |

#![deny(clippy::float_arithmetic, clippy::iter_over_hash_type, clippy::print_stdout, clippy::print_stderr)]

mod board;
mod bots;
mod checkpoint;
mod city;
mod director;
mod events;
mod minds;
mod pointing;
mod rulebook;
mod rules;
mod scene;
mod seats;
mod soundness;
mod state;
#[cfg(test)]
mod tests;
mod tick;
mod tuning;

pub use self::{checkpoint::Progress, scene::hud, state::Outbreak};
