//! Applying a patch, which may have come from anywhere.

use std::mem;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::{GRAIN, Node, Number, edit, op};
use crate::bytes::{Bytes, narrow, unzigzag};
use crate::error::Cause;

/// The most nodes in one value. A sprite is 18, and no game holds more than 32,768 aliens.
const MOST_WEIGHT: usize = 1 << 20;
/// Text weighs as much as the nodes that would take the same memory.
const TEXT_BYTES_PER_NODE: usize = 32;
const MOST_DEPTH: u8 = 24;

/// The latest value of a stream.
#[derive(Default)]
pub(crate) struct Tree {
    pub(super) root: Node,
    /// Every text that the stream has spelled out.
    texts: Vec<Arc<str>>,
    texts_weight: usize,
}

impl Tree {
    /// Moves on to the next value. After an error, the tree is of no more use.
    pub(crate) fn apply(&mut self, patch: &[u8]) -> Result<(), Cause> {
        let mut root = mem::take(&mut self.root);
        Patching { patch: Bytes(patch), tree: self, weight: 0 }.apply(&mut root, 0)?;
        self.root = root;
        Ok(())
    }

    pub(crate) fn read<T: DeserializeOwned>(&self) -> Result<T, serde::de::value::Error> {
        T::deserialize(&self.root)
    }
}

struct Patching<'a> {
    patch: Bytes<'a>,
    tree: &'a mut Tree,
    /// Of the new value so far. Every node of it is visited, so this bounds both time and memory.
    weight: usize,
}

impl Patching<'_> {
    fn apply(&mut self, node: &mut Node, depth: u8) -> Result<(), Cause> {
        self.weigh(1, depth)?;
        let (op, operand) = self.take_code(op::BITS)?;
        match (op, &mut *node) {
            (op::PLAIN, _) if operand == op::NULL => *node = Node::Null,
            (op::PLAIN, _) if operand <= op::TRUE => *node = Node::Bool(operand != op::FALSE),
            (op::PLAIN, Node::List(items)) if operand == op::EDITS => *items = self.edit(items, depth + 1)?,
            (op::ROUND_SURPRISE, Node::Number(number)) => {
                number.advance(unzigzag(operand).wrapping_mul(GRAIN.into()))
            }
            (op::SURPRISE, Node::Number(number)) => number.advance(unzigzag(operand)),
            (op::FIELDS, Node::Map(fields)) => {
                let mut changed = operand;
                for (name, value) in fields {
                    self.weight += weight_of(name);
                    match changed & 1 {
                        1 => self.apply(value, depth + 1)?,
                        _ => self.carry_on(value, depth + 1)?,
                    }
                    changed >>= 1;
                }
            }
            (op::NUMBER, _) => *node = Node::Number(Number::new(unzigzag(operand))),
            (op::TEXT, _) => *node = Node::Text(self.text(operand)?),
            (op::LIST, _) => {
                *node = Node::List((0..operand).map(|_| self.new_node(depth + 1)).collect::<Result<_, _>>()?);
            }
            (op::MAP, _) => {
                let names: Vec<_> = (0..operand).map(|_| self.name()).collect::<Result<_, _>>()?;
                let fields = names.into_iter().map(|name| {
                    // The value takes over the weight that its name has stood in for.
                    self.weight -= 1;
                    Ok((name, self.new_node(depth + 1)?))
                });
                *node = Node::Map(fields.collect::<Result<_, Cause>>()?);
            }
            _ => return Err(misfit()),
        }
        Ok(())
    }

    /// Items are moved and never copied, so a short patch cannot make a large tree.
    fn edit(&mut self, old: &mut [Node], depth: u8) -> Result<Vec<Node>, Cause> {
        let (mut new, mut place) = (Vec::with_capacity(old.len()), 0_usize);
        let mut take_old = |place: &mut usize| {
            let item = old.get_mut(*place).map(mem::take).ok_or_else(misfit)?;
            *place += 1;
            Ok::<_, Cause>(item)
        };
        loop {
            let (edit, kept) = self.take_code(edit::BITS)?;
            for _ in 0..kept {
                let mut item = take_old(&mut place)?;
                self.carry_on(&mut item, depth)?;
                new.push(item);
            }
            match edit {
                edit::END => break,
                edit::PATCH => {
                    let mut item = take_old(&mut place)?;
                    self.apply(&mut item, depth)?;
                    new.push(item);
                }
                edit::MOVE => place = place.wrapping_add_signed(unzigzag(self.patch.take()?) as isize),
                _ => new.push(self.new_node(depth)?),
            }
        }
        // Or many lists that were long once could each keep the room that they had.
        new.shrink_to(2 * new.len());
        Ok(new)
    }

    /// Makes `node` what was foretold.
    fn carry_on(&mut self, node: &mut Node, depth: u8) -> Result<(), Cause> {
        self.weigh(1, depth)?;
        match node {
            Node::Null | Node::Bool(_) => {}
            Node::Number(number) => number.advance(0),
            Node::Text(text) => self.weigh(weight_of(text), depth)?,
            Node::List(items) => {
                for item in items {
                    self.carry_on(item, depth + 1)?;
                }
            }
            Node::Map(fields) => {
                for (name, value) in fields {
                    self.weight += weight_of(name);
                    self.carry_on(value, depth + 1)?;
                }
            }
        }
        Ok(())
    }

    fn new_node(&mut self, depth: u8) -> Result<Node, Cause> {
        let mut node = Node::Null;
        self.apply(&mut node, depth).map(|()| node)
    }

    fn name(&mut self) -> Result<Arc<str>, Cause> {
        let number = self.patch.take()?;
        self.weight += 1;
        self.text(number)
    }

    fn text(&mut self, number: u64) -> Result<Arc<str>, Cause> {
        let text = match narrow::<usize>(number.into())?.checked_sub(1) {
            Some(index) => Arc::clone(self.tree.texts.get(index).ok_or_else(misfit)?),
            None => {
                let text = Arc::<str>::from(str::from_utf8(self.patch.take_blob()?).map_err(Cause::damaged)?);
                self.tree.texts_weight += 1 + text.len();
                self.tree.texts.push(Arc::clone(&text));
                text
            }
        };
        self.weigh(weight_of(&text), 0).map(|()| text)
    }

    fn take_code(&mut self, bits: u32) -> Result<(u8, u64), Cause> {
        let code: u128 = self.patch.take()?;
        Ok(((code & ((1 << bits) - 1)) as u8, narrow(code >> bits)?))
    }

    fn weigh(&mut self, weight: usize, depth: u8) -> Result<(), Cause> {
        self.weight += weight;
        if self.weight > MOST_WEIGHT || self.tree.texts_weight > MOST_WEIGHT || depth > MOST_DEPTH {
            return Err(Cause::damaged("a scene is larger than any can be"));
        }
        Ok(())
    }
}

fn weight_of(text: &str) -> usize {
    text.len() / TEXT_BYTES_PER_NODE
}

fn misfit() -> Cause {
    Cause::damaged("a scene does not follow from the one before it")
}
