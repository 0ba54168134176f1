//! The rules of every Tandem mode, their bots, and the scenes they show.
//!
//! A [`Game`] is a plain value that [`Game::step`] advances by one tick. The same [`Setup`] and the same
//! [`Input`]s give the same bytes on every machine, so nothing here reads a clock, does I/O, computes with
//! floats or walks a hashed container. `clippy.toml` beside this crate enforces that.

#![deny(clippy::float_arithmetic, clippy::iter_over_hash_type, clippy::print_stdout, clippy::print_stderr)]

pub mod altair;
mod bot;
mod checkpoint;
pub mod cuscuta;
mod game;
pub mod geometry;
mod input;
mod modes;
pub mod outbreak;
mod outcome;
mod pause;
mod picks;
pub mod racers;
mod random;
mod rulebook;
mod samples;
pub mod scene;
mod seats;
mod setup;
mod snapshot;
mod tally;
mod time;
mod tuning;

pub use bot::{Bot, UnknownBot};
pub use checkpoint::Checkpoint;
pub use game::{Game, RULES_VERSION};
pub use input::{Button, Input};
pub use modes::{CustomMap, Event, Mode, Progress, UnknownMode, View, tuning_hash};
pub use outcome::Outcome;
pub use picks::{Answer, AskedOf, Picks, Question, UnknownPick};
pub use seats::{Party, PlayerId};
pub use setup::{SavePoint, Setup, SetupError};
pub use snapshot::SnapshotError;
pub use tally::{Career, Tally};
pub use time::Ticks;
