//! The state as bytes: snapshots, checksums, and the field in which two states differ.

mod digest;

use std::{cell::Cell, ops::Deref, sync::Arc};

use bincode::config::{self, Config};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use digest::Digest;

/// The most that a snapshot may ask to have allocated.
const LIMIT_BYTES: usize = 4 << 20;

/// Why some bytes are not a game.
#[derive(Debug, thiserror::Error)]
#[error("the snapshot is not a game: {0}")]
pub struct SnapshotError(pub String);

fn format() -> impl Config {
    config::standard().with_fixed_int_encoding().with_limit::<LIMIT_BYTES>()
}

/// The bytes of a snapshot.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, format()).expect("the state is plain data of known length")
}

/// Reads what [`encode`] wrote. The bytes may be anything.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, SnapshotError> {
    match bincode::serde::decode_from_slice(bytes, format()) {
        Ok((value, length)) if length == bytes.len() => Ok(value),
        Ok((_, length)) => Err(SnapshotError(format!("{} bytes follow its end", bytes.len() - length))),
        Err(error) => Err(SnapshotError(error.to_string())),
    }
}

/// Reads a number that is no further than `LIMIT` from zero.
///
/// Times, lengths and places are read through this wherever they stand in a state, which leaves the rules room
/// to add and scale them without overflow.
pub fn bounded<'de, const LIMIT: i64, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: Deserialize<'de> + Copy + Into<i64>,
    D: Deserializer<'de>,
{
    let number = T::deserialize(deserializer)?;
    match number.into() {
        wide if wide.abs() <= LIMIT => Ok(number),
        wide => Err(D::Error::custom(format!("{wide} is past the limit of {LIMIT}"))),
    }
}

thread_local! {
    /// Tells [`Shared`] to write its cached hash in place of its contents. Serde has no way to hand a
    /// value such a choice from above.
    static CHECKSUMMING: Cell<bool> = const { Cell::new(false) };
}

/// A hash of everything that `value` serialises, so that no field can be forgotten.
pub fn checksum(value: &impl Serialize) -> u64 {
    let outer = CHECKSUMMING.replace(true);
    let mut digest = Digest::default();
    bincode::serde::encode_into_writer(value, &mut digest, format())
        .expect("the state is plain data of known length");
    CHECKSUMMING.set(outer);
    digest.finish()
}

/// A large part of the state that seldom changes. Snapshots share it, and it is hashed once per change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared<T> {
    value: Arc<T>,
    hash: u64,
}

impl<T: Serialize + Clone> Shared<T> {
    /// Hashes `value`, once.
    pub fn new(value: T) -> Self {
        Self { hash: checksum(&value), value: Arc::new(value) }
    }

    /// Changes this copy alone. It costs a clone and a hash of the whole.
    pub fn edit<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = change(Arc::make_mut(&mut self.value));
        self.hash = checksum(&*self.value);
        result
    }
}

impl<T: Serialize + Clone + Default> Default for Shared<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Serialize> Serialize for Shared<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if CHECKSUMMING.get() { self.hash.serialize(serializer) } else { self.value.serialize(serializer) }
    }
}

impl<'de, T: Deserialize<'de> + Serialize + Clone> Deserialize<'de> for Shared<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(Self::new)
    }
}

/// Names the first field in which two states differ, as in `players[1].health: 4 against 5`.
pub fn first_difference<T: Serialize>(ours: &T, theirs: &T) -> Option<String> {
    let tree = |state| serde_json::to_value(state).expect("the state's maps have plain keys");
    let difference = difference(&tree(ours), &tree(theirs))?;
    Some(difference.trim_start_matches('.').to_owned())
}

fn difference(ours: &Value, theirs: &Value) -> Option<String> {
    match (ours, theirs) {
        (Value::Object(ours), Value::Object(theirs)) if ours.keys().eq(theirs.keys()) => {
            ours.iter().find_map(|(key, value)| Some(format!(".{key}{}", difference(value, &theirs[key])?)))
        }
        (Value::Array(ours), Value::Array(theirs)) if ours.len() != theirs.len() => {
            Some(format!(": {} items against {}", ours.len(), theirs.len()))
        }
        (Value::Array(ours), Value::Array(theirs)) => (ours.iter().zip(theirs).enumerate())
            .find_map(|(index, (ours, theirs))| Some(format!("[{index}]{}", difference(ours, theirs)?))),
        _ => (ours != theirs).then(|| format!(": {ours} against {theirs}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Serialize, Deserialize)]
    struct State {
        health: [u8; 2],
        map: Shared<Vec<u8>>,
    }

    fn state() -> State {
        State { health: [5, 5], map: Shared::new(vec![0; 100]) }
    }

    #[test]
    fn editing_a_shared_part_changes_only_that_copys_checksum() {
        let (before, mut after) = (state(), state());
        let snapshot = after.clone();
        after.map.edit(|map| map[7] = 1);
        assert_ne!(checksum(&after), checksum(&before));
        assert_eq!(checksum(&snapshot), checksum(&before));
    }

    #[test]
    fn a_snapshot_holds_the_contents_of_its_shared_parts() {
        let mut saved = state();
        saved.map.edit(|map| map[7] = 1);
        let loaded: State = decode(&encode(&saved)).unwrap();
        assert_eq!((loaded.map[7], checksum(&loaded)), (1, checksum(&saved)));
    }

    #[test]
    fn a_snapshot_that_is_cut_padded_or_enormous_is_refused() {
        let bytes = encode(&state());
        assert!(decode::<State>(&bytes[..bytes.len() - 1]).is_err());
        assert!(decode::<State>(&[&bytes[..], &[0]].concat()).is_err());
        assert!(decode::<String>(&(1_u64 << 40).to_le_bytes()).is_err());
    }

    #[test]
    fn a_difference_is_named_by_its_field() {
        let mut hurt = state();
        hurt.health[1] = 4;
        assert_eq!(first_difference(&hurt, &state()).as_deref(), Some("health[1]: 4 against 5"));
        assert_eq!(first_difference(&state(), &state()), None);
    }
}
