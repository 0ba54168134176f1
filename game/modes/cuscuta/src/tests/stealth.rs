//! Being noticed, and not.

mod bars;
mod hiding;
mod senses;
mod together;
