//! What the dungeon does about its players.

mod descent;
mod growth;
mod pacing;
mod trials;
mod tutorial;

#[cfg(test)]
pub(crate) use self::{descent::go_down, trials::facing};
