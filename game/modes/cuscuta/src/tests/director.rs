//! What the dungeon does about its players.

pub(super) mod descent;
mod growth;
mod pacing;
pub(super) mod trials;
mod tutorial;
