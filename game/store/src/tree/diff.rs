//! Finding a short patch. Any patch that leads to the value would do, so this can change without the format.

use std::collections::HashMap;

use serde::Serialize;

use super::origins::Origins;
use super::value::Value;
use super::{GRAIN, Node, Tree, edit, op};
use crate::bytes::{Put, zigzag};
use crate::error::Cause;

/// Turns values into patches.
#[derive(Default)]
pub(crate) struct Differ {
    /// The reader's own code keeps this up to date, so the two cannot disagree about what is foretold.
    tree: Tree,
    text_numbers: HashMap<String, u128>,
}

impl Differ {
    pub(crate) fn patch_to(&mut self, value: &impl Serialize) -> Result<Vec<u8>, Cause> {
        let mut diff = Diff { patch: Vec::new(), text_numbers: &mut self.text_numbers };
        diff.change(&self.tree.root, &Value::of(value).map_err(Cause::unwritable)?);
        self.tree.apply(&diff.patch).map(|()| diff.patch)
    }
}

struct Diff<'a> {
    patch: Vec<u8>,
    text_numbers: &'a mut HashMap<String, u128>,
}

impl Diff<'_> {
    fn change(&mut self, old: &Node, new: &Value) {
        match (old, new) {
            (Node::Number(old), Value::Number(new)) => match new.wrapping_sub(old.foretold()) {
                off if off % i64::from(GRAIN) == 0 => {
                    self.op(op::ROUND_SURPRISE, zigzag(off / i64::from(GRAIN)))
                }
                off => self.op(op::SURPRISE, zigzag(off)),
            },
            (Node::List(old), Value::List(new)) if !old.is_empty() => self.edit(old, new),
            (Node::Map(old), Value::Map(new))
                if old.len() <= u64::BITS as usize
                    && old.iter().map(|(name, _)| &**name).eq(new.iter().map(|(name, _)| &**name)) =>
            {
                let fields = || old.iter().zip(new).map(|((_, old), (_, new))| (old, new)).enumerate();
                let changed: u128 =
                    fields().map(|(bit, (old, new))| u128::from(!foretells(old, new)) << bit).sum();
                self.op(op::FIELDS, changed);
                for (_, (old, new)) in fields().filter(|(bit, _)| changed >> bit & 1 == 1) {
                    self.change(old, new);
                }
            }
            _ => self.spell(new),
        }
    }

    fn spell(&mut self, value: &Value) {
        match value {
            Value::Number(number) => self.op(op::NUMBER, zigzag(*number)),
            Value::Null => self.op(op::PLAIN, op::NULL.into()),
            Value::Bool(truth) => self.op(op::PLAIN, if *truth { op::TRUE } else { op::FALSE }.into()),
            Value::Text(text) => self.text(text, |diff, number| diff.op(op::TEXT, number)),
            Value::List(items) => {
                self.op(op::LIST, items.len() as u128);
                items.iter().for_each(|item| self.spell(item));
            }
            Value::Map(fields) => {
                self.op(op::MAP, fields.len() as u128);
                fields.iter().for_each(|(name, _)| self.text(name, |diff, number| diff.patch.put(number)));
                fields.iter().for_each(|(_, value)| self.spell(value));
            }
        }
    }

    fn edit(&mut self, old: &[Node], new: &[Value]) {
        self.op(op::PLAIN, op::EDITS.into());
        let mut origins = Origins::new(old);
        let (mut place, mut kept) = (0, 0);
        for (index, item) in new.iter().enumerate() {
            let Some(origin) = origins.take(place, item, new.get(index + 1)) else {
                self.put_edit(edit::INSERT, &mut kept);
                self.spell(item);
                continue;
            };
            if origin != place {
                self.put_edit(edit::MOVE, &mut kept);
                self.patch.put(zigzag(origin as i64 - place as i64));
            }
            place = origin + 1;
            if foretells(&old[origin], item) {
                kept += 1;
            } else {
                self.put_edit(edit::PATCH, &mut kept);
                self.change(&old[origin], item);
            }
        }
        self.put_edit(edit::END, &mut kept);
    }

    fn text(&mut self, text: &str, put_number: impl Fn(&mut Self, u128)) {
        if let Some(&number) = self.text_numbers.get(text) {
            return put_number(self, number);
        }
        put_number(self, 0);
        self.patch.put_blob(text.as_bytes());
        self.text_numbers.insert(text.to_owned(), self.text_numbers.len() as u128 + 1);
    }

    fn op(&mut self, op: u8, operand: u128) {
        self.patch.put(operand << op::BITS | u128::from(op));
    }

    fn put_edit(&mut self, edit: u8, kept: &mut u128) {
        self.patch.put(std::mem::take(kept) << edit::BITS | u128::from(edit));
    }
}

pub(super) fn foretells(old: &Node, new: &Value) -> bool {
    match (old, new) {
        (Node::Null, Value::Null) => true,
        (Node::Bool(old), Value::Bool(new)) => old == new,
        (Node::Number(old), Value::Number(new)) => *new == old.foretold(),
        (Node::Text(old), Value::Text(new)) => **old == **new,
        (Node::List(old), Value::List(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| foretells(old, new))
        }
        (Node::Map(old), Value::Map(new)) => {
            old.len() == new.len()
                && old.iter().zip(new).all(|((name, old), (key, new))| **name == **key && foretells(old, new))
        }
        _ => false,
    }
}
