//! A stream of JSON values, each stored as its difference from what the ones before it foretold.
//!
//! It knows no scene and no mode. Fields and variants travel by name, so whatever serde can still read from the
//! JSON of an old scene, it can read from here.

mod diff;
mod origins;
mod patch;
mod read;
#[cfg(test)]
mod tests;
mod value;

use std::sync::Arc;

pub(crate) use self::diff::Differ;
pub(crate) use self::patch::Tree;

/// A number that is always a multiple of this takes a byte less for each change.
pub(crate) const GRAIN: i32 = 128;

#[derive(Clone, Debug, Default)]
enum Node {
    #[default]
    Null,
    Bool(bool),
    Number(Number),
    Text(Arc<str>),
    List(Vec<Node>),
    Map(Vec<(Arc<str>, Node)>),
}

/// A number, and how it has been moving.
#[derive(Clone, Copy, Debug)]
struct Number {
    value: i64,
    /// The newest first.
    steps: [i64; 3],
}

impl Number {
    fn new(value: i64) -> Self {
        Self { value, steps: [0; 3] }
    }

    /// Whatever walks straight or counts ticks costs nothing. The median step is not misled by a single jump.
    fn foretold(self) -> i64 {
        let [a, b, c] = self.steps;
        self.value.wrapping_add(c.clamp(a.min(b), a.max(b)))
    }

    fn advance(&mut self, surprise: i64) {
        let value = self.foretold().wrapping_add(surprise);
        *self = Self { value, steps: [value.wrapping_sub(self.value), self.steps[0], self.steps[1]] };
    }
}

/// A patch begins with a number whose lowest three bits are one of these. The rest of it is the operand.
mod op {
    pub(super) const BITS: u32 = 3;
    /// The operand is one of the four below.
    pub(super) const PLAIN: u8 = 0;
    /// The number is off from what was foretold by the operand, in zigzag.
    pub(super) const SURPRISE: u8 = 1;
    /// A patch follows for each field of the map whose bit is set in the operand.
    pub(super) const FIELDS: u8 = 2;
    /// The same as a surprise, in units of [`GRAIN`](super::GRAIN).
    pub(super) const ROUND_SURPRISE: u8 = 3;
    /// A new number, in zigzag.
    pub(super) const NUMBER: u8 = 4;
    /// The text that was the operand-th to be spelled out, or for 0 a new one that follows.
    pub(super) const TEXT: u8 = 5;
    /// A new list of so many items, which follow.
    pub(super) const LIST: u8 = 6;
    /// A new map of so many fields. Their names follow as texts, and then their values.
    pub(super) const MAP: u8 = 7;

    pub(super) const NULL: u64 = 0;
    pub(super) const FALSE: u64 = 1;
    pub(super) const TRUE: u64 = 2;
    /// Edits to the list follow.
    pub(super) const EDITS: u64 = 3;
}

/// An edit is a number whose lowest two bits are one of these. The rest of it says how many of the old list's items
/// come first, as foretold.
mod edit {
    pub(super) const BITS: u32 = 2;
    /// The new list is complete.
    pub(super) const END: u8 = 0;
    /// The next old item comes with the patch that follows.
    pub(super) const PATCH: u8 = 1;
    /// The place in the old list moves by the number that follows, in zigzag.
    pub(super) const MOVE: u8 = 2;
    /// A new item follows.
    pub(super) const INSERT: u8 = 3;
}
