//! Telling which item of a list has become which of the next.

use std::cell::OnceCell;

use super::Node;
use super::diff::foretells;
use super::value::Value;

/// How many items in a row may have left a list of items that have no identity.
const LOOKAHEAD: usize = 4;

/// The `id`, `source` and `tick` that tell an item of a list from the others, wherever it has any of them.
type Identity = [Option<i64>; 3];

/// The items of an old list, each of which can become one new item.
pub(super) struct Origins<'a> {
    old: &'a [Node],
    identities: Vec<Identity>,
    is_used: Vec<bool>,
    /// The places in the old list, in the order of their identities. Most lists stay in order, and never need it.
    index: OnceCell<Vec<usize>>,
}

impl<'a> Origins<'a> {
    pub(super) fn new(old: &'a [Node]) -> Self {
        let identities = old.iter().map(identity_of_node).collect();
        Self { old, identities, is_used: vec![false; old.len()], index: OnceCell::new() }
    }

    /// Which old item has become `item`, if any has. `place` is the one after the last that was taken.
    pub(super) fn take(&mut self, place: usize, item: &Value, next_item: Option<&Value>) -> Option<usize> {
        self.find(place, item, next_item).inspect(|&origin| self.is_used[origin] = true)
    }

    fn find(&self, place: usize, item: &Value, next_item: Option<&Value>) -> Option<usize> {
        let identity = identity_of_value(item);
        let is_candidate = |&at: &usize| self.identities.get(at) == Some(&identity) && !self.is_used[at];
        let in_place = Some(place).filter(is_candidate);
        if identity != Identity::default() {
            return in_place.or_else(|| {
                [place, 0].iter().find_map(|&from| self.look_up(identity, from).filter(is_candidate))
            });
        }
        if !matches!(item, Value::Map(_)) {
            return in_place;
        }
        let is_inserted = |place: usize| next_item.is_some_and(|next| foretells(&self.old[place], next));
        let exact =
            (place..=place + LOOKAHEAD).filter(is_candidate).find(|&at| foretells(&self.old[at], item));
        exact.or_else(|| in_place.filter(|&place| !is_inserted(place)))
    }

    /// The first place from `from` on that has this identity, if any has.
    fn look_up(&self, identity: Identity, from: usize) -> Option<usize> {
        let index = self.index.get_or_init(|| {
            let mut places = Vec::from_iter(0..self.old.len());
            places.sort_by_key(|&at| &self.identities[at]);
            places
        });
        let first = index.partition_point(|&at| (self.identities[at], at) < (identity, from));
        index.get(first).copied().filter(|&at| self.identities[at] == identity)
    }
}

fn identity_of_node(node: &Node) -> Identity {
    let Node::Map(fields) = node else { return Identity::default() };
    identity(fields, |field| if let Node::Number(number) = field { Some(number.value) } else { None })
}

fn identity_of_value(value: &Value) -> Identity {
    let Value::Map(fields) = value else { return Identity::default() };
    identity(fields, |field| if let Value::Number(number) = field { Some(*number) } else { None })
}

fn identity<Field>(
    fields: &[(impl AsRef<str>, Field)],
    number_in: impl Fn(&Field) -> Option<i64>,
) -> Identity {
    let mut identity = Identity::default();
    for (name, field) in fields {
        match name.as_ref().as_bytes() {
            b"id" => identity[0] = number_in(field),
            b"source" => identity[1] = number_in(field),
            b"tick" => identity[2] = number_in(field),
            _ => {}
        }
    }
    identity
}
