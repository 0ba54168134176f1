//! Finding a short patch. Any patch that leads to the value would do, so this can change without the format.

use std::collections::HashMap;

use serde_json::Value;

use super::{GRAIN, Node, Tree, edit, op};
use crate::bytes::{Put, zigzag};
use crate::error::Cause;

/// The fields that tell an item of a list from the others, wherever it has any of them.
const IDENTIFYING_FIELDS: [&str; 3] = ["id", "source", "tick"];
/// How many items in a row may have left a list of items that have none of those.
const LOOKAHEAD: usize = 4;

type Identity = [Option<i64>; IDENTIFYING_FIELDS.len()];

/// Turns values into patches.
#[derive(Default)]
pub(crate) struct Differ {
    /// The reader's own code keeps this up to date, so the two cannot disagree about what is foretold.
    tree: Tree,
    text_numbers: HashMap<String, u128>,
}

impl Differ {
    pub(crate) fn patch_to(&mut self, value: &Value) -> Result<Vec<u8>, Cause> {
        let mut diff = Diff { patch: Vec::new(), text_numbers: &mut self.text_numbers };
        diff.change(&self.tree.root, value);
        self.tree.apply(&diff.patch).map(|()| diff.patch)
    }
}

struct Diff<'a> {
    patch: Vec<u8>,
    text_numbers: &'a mut HashMap<String, u128>,
}

impl Diff<'_> {
    fn change(&mut self, old: &Node, new: &Value) {
        match (old, new, new.as_i64()) {
            (Node::Number(old), _, Some(new)) => match new.wrapping_sub(old.foretold()) {
                off if off % i64::from(GRAIN) == 0 => {
                    self.op(op::ROUND_SURPRISE, zigzag(off / i64::from(GRAIN)))
                }
                off => self.op(op::SURPRISE, zigzag(off)),
            },
            (Node::List(old), Value::Array(new), _) if !old.is_empty() => self.edit(old, new),
            (Node::Map(old), Value::Object(new), _)
                if old.len() <= u64::BITS as usize && old.iter().map(|(name, _)| &**name).eq(new.keys()) =>
            {
                let fields = || old.iter().map(|(_, old)| old).zip(new.values()).enumerate();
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
        match (value, value.as_i64()) {
            (_, Some(number)) => self.op(op::NUMBER, zigzag(number)),
            // The rules have no floats.
            (Value::Null | Value::Number(_), _) => self.op(op::PLAIN, op::NULL.into()),
            (Value::Bool(truth), _) => self.op(op::PLAIN, if *truth { op::TRUE } else { op::FALSE }.into()),
            (Value::String(text), _) => self.text(text, |diff, number| diff.op(op::TEXT, number)),
            (Value::Array(items), _) => {
                self.op(op::LIST, items.len() as u128);
                items.iter().for_each(|item| self.spell(item));
            }
            (Value::Object(fields), _) => {
                self.op(op::MAP, fields.len() as u128);
                fields.keys().for_each(|name| self.text(name, |diff, number| diff.patch.put(number)));
                fields.values().for_each(|value| self.spell(value));
            }
        }
    }

    fn edit(&mut self, old: &[Node], new: &[Value]) {
        self.op(op::PLAIN, op::EDITS.into());
        let mut unused: Vec<_> = old.iter().map(|item| Some(identity_of_node(item))).collect();
        let (mut place, mut kept) = (0, 0);
        for (index, item) in new.iter().enumerate() {
            let Some(origin) = origin(old, &unused, place, item, new.get(index + 1)) else {
                self.put_edit(edit::INSERT, &mut kept);
                self.spell(item);
                continue;
            };
            if origin != place {
                self.put_edit(edit::MOVE, &mut kept);
                self.patch.put(zigzag(origin as i64 - place as i64));
            }
            (unused[origin], place) = (None, origin + 1);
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

/// Which old item has become `item`, if any has. `place` is the one after the last that was used.
fn origin(
    old: &[Node],
    unused: &[Option<Identity>],
    place: usize,
    item: &Value,
    next_item: Option<&Value>,
) -> Option<usize> {
    let identity = IDENTIFYING_FIELDS.map(|name| item.get(name)?.as_i64());
    let is_candidate = |&index: &usize| unused.get(index) == Some(&Some(identity));
    if identity != Identity::default() {
        return (place..old.len()).chain(0..place).find(is_candidate);
    }
    let in_place = Some(place).filter(is_candidate);
    if !item.is_object() {
        return in_place;
    }
    let is_inserted = |place: usize| next_item.is_some_and(|next| foretells(&old[place], next));
    let exact = (place..=place + LOOKAHEAD).filter(is_candidate).find(|&index| foretells(&old[index], item));
    exact.or_else(|| in_place.filter(|&place| !is_inserted(place)))
}

fn identity_of_node(node: &Node) -> Identity {
    let Node::Map(fields) = node else { return Identity::default() };
    IDENTIFYING_FIELDS.map(|wanted| match fields.iter().find(|(name, _)| &**name == wanted) {
        Some((_, Node::Number(number))) => Some(number.value),
        _ => None,
    })
}

fn foretells(old: &Node, new: &Value) -> bool {
    match (old, new) {
        (Node::Null, Value::Null) => true,
        (Node::Bool(old), Value::Bool(new)) => old == new,
        (Node::Number(old), Value::Number(new)) => new.as_i64() == Some(old.foretold()),
        (Node::Text(old), Value::String(new)) => **old == **new,
        (Node::List(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| foretells(old, new))
        }
        (Node::Map(old), Value::Object(new)) => {
            old.len() == new.len()
                && old.iter().zip(new).all(|((name, old), (key, new))| **name == **key && foretells(old, new))
        }
        _ => false,
    }
}
