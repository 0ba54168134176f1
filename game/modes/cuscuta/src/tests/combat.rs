//! Harm, done and taken.

mod gadgets;
mod hazards;
mod mutations;
mod rescue;
mod weapons;
