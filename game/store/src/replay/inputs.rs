//! The records of snapshots, inputs and checksums.

use bincode::config::{self, Config};
use tandem_sim::{Game, Input};

use super::record::{Record, deflate, kind};
use crate::bytes::Put;

pub(super) fn epoch_record(game: &Game, follows_desync: bool) -> Record {
    let mut payload = Vec::new();
    payload.put(game.tick().0.into());
    payload.put(follows_desync.into());
    payload.extend(deflate(&game.to_bytes()));
    Record { kind: kind::EPOCH, payload }
}

/// `inputs` are those that have led to `game` since the record before.
pub(super) fn inputs_record(inputs: &[[Input; 2]], game: &Game) -> Record {
    let mut payload = Vec::new();
    payload.put(game.checksum().into());
    payload.extend(deflate(&bincode::serde::encode_to_vec(inputs, format()).expect("inputs are plain data")));
    Record { kind: kind::INPUTS, payload }
}

pub(super) fn format() -> impl Config {
    config::standard().with_limit::<{ 8 << 20 }>()
}
