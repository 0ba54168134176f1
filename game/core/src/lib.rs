//! What every Tandem mode is made of: input, ticks, geometry, random numbers, snapshots and scenes.
//!
//! A mode is a plain value that implements [`Rules`] and [`Rulebook`]. The same [`Start`] and the same [`Input`]s
//! give the same bytes on every machine, so nothing here or in a mode reads a clock, does I/O, computes with floats
//! or walks a hashed container. `clippy.toml` beside this crate enforces that.

#![deny(clippy::float_arithmetic, clippy::iter_over_hash_type, clippy::print_stdout, clippy::print_stderr)]

pub mod assets;
mod difficulty;
pub mod geometry;
mod goal;
mod input;
mod phrase;
mod picks;
mod random;
mod requests;
mod rules;
mod samples;
pub mod scene;
mod seats;
pub mod snapshot;
mod speed;
mod time;
pub mod tuning;

pub use difficulty::{Assist, Difficulty};
pub use goal::{Goal, Measure};
pub use input::{Button, Controls, Input};
pub use phrase::{Phrase, Remark};
pub use picks::{Answer, AskedOf, Picks, Question, UnknownPick};
pub use random::Random;
pub use requests::{Errand, Requests};
pub use rules::{
    Brain, CROWD_LASTS, Chapter, Costume, Outcome, PARTNER_BOT, Progress, Rulebook, Rules, Start, Tally,
    read_if_sound,
};
pub use samples::Samples;
pub use seats::{Party, PlayerId};
pub use speed::Speed;
pub use time::Ticks;
