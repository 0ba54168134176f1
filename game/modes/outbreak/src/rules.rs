//! The systems that change the board. Each takes the parts of the state that it reads and writes, and no others.

pub(crate) mod infection;
pub(crate) mod medic;
pub(crate) mod movement;
pub(crate) mod things;
