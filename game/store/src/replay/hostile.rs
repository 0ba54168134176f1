//! A replay that is damaged as some bytes spell, for the fuzzer and for the test that stands in for it.

use std::path::Path;

use tandem_sim::Ticks;

use super::record::{PREAMBLE_BYTES, Record, deflate, inflate, kind, preamble};
use crate::bytes::Bytes;
use crate::{Access, Memory, Replay, Storage, StoreError};

/// Damages a copy of the replay at `sound`, and then watches, verifies and simulates that. It must not panic.
///
/// Each four bytes of `script` name a record, a place in it and what to put there. Checksums and compression would
/// stop a fuzzer at the door, so the damage goes underneath both.
#[cfg_attr(not(feature = "fuzzing"), expect(unreachable_pub))]
pub fn read_damaged_replay(storage: &dyn Storage, sound: &Path, script: &[u8]) -> Result<(), StoreError> {
    let (mut records, mut bytes) = (records_of(storage, sound), preamble());
    let count = records.len();
    for (index, record) in records.iter_mut().enumerate() {
        let edits =
            script.as_chunks().0.iter().filter(|[choice, _, _, _]| usize::from(*choice) % count == index);
        let edits = edits.map(|&[_, low, high, value]| (u16::from_le_bytes([low, high]).into(), value));
        damage(record, edits.collect());
        record.append_to(&mut bytes);
    }
    let copy = Memory::default();
    copy.open(sound, Access::CreateNew)?.write_all(&bytes)?;
    let mut replay = Replay::open(&copy, sound)?;
    let (verified, last) = (replay.verify(drop), replay.game(replay.info().ticks));
    watch(&copy, sound).and(verified).and(last).map(drop)
}

fn damage(record: &mut Record, edits: Vec<(usize, u8)>) {
    if edits.is_empty() {
        return;
    }
    let mut rest = Bytes(&record.payload);
    let plain_numbers = match record.kind {
        kind::EPOCH => 2,
        kind::INPUTS => 1,
        kind::KEY_SCENES | kind::MORE_SCENES => rest.take().expect("the replay is sound"),
        _ => 0,
    };
    (0..plain_numbers).for_each(|_| drop(rest.take::<u64>()));
    let inflated = inflate(rest.0).ok().filter(|_| plain_numbers > 0);
    let plain_bytes = record.payload.len() - inflated.as_ref().map_or(0, |_| rest.0.len());
    let mut bytes = [&record.payload[..plain_bytes], inflated.as_deref().unwrap_or_default()].concat();
    let length = bytes.len();
    edits.into_iter().for_each(|(place, value)| bytes[place % length] = value);
    let deflated = inflated.map(|_| deflate(&bytes[plain_bytes..]));
    record.payload = [&bytes[..plain_bytes], deflated.as_deref().unwrap_or_default()].concat();
}

pub(super) fn records_of(storage: &dyn Storage, path: &Path) -> Vec<Record> {
    let mut file = storage.open(path, Access::Read).expect("the replay is there");
    let mut offset = PREAMBLE_BYTES;
    let next = || Record::read(&mut *file, offset).ok().inspect(|record| offset += record.stored_bytes());
    std::iter::from_fn(next).collect()
}

/// Reads every scene, and gives the last one's tick.
pub(super) fn watch(storage: &dyn Storage, file: &Path) -> Result<Ticks, StoreError> {
    let mut replay = Replay::open(storage, file)?;
    for tick in replay.scene_ticks().to_vec() {
        replay.info().party.seats().iter().try_for_each(|&seat| replay.scene(seat, tick).map(drop))?;
    }
    Ok(replay.info().ticks)
}
