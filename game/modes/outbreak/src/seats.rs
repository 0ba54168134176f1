//! The players: which robot each seat plays, and what its keys ask for.

mod input_buffer;
mod questions;
mod roster;

pub(crate) use self::{
    input_buffer::InputBuffer,
    questions::QUESTIONS,
    roster::{Role, Roster, Skill},
};
