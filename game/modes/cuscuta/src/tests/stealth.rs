//! Being noticed, and not.

mod bars;
mod hiding;
mod senses;
