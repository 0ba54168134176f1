//! Harm, done and taken.

mod gadgets;
mod hazards;
mod mutations;
mod rescue;
mod weapons;

#[cfg(test)]
pub(crate) use rescue::fell;
