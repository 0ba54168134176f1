//! Playing a replay's inputs again. Only the rules that wrote them can.

use bincode::serde::decode_from_slice;
use tandem_sim::{Game, Input, RULES_VERSION, Ticks};

use super::index::LAST_TICK;
use super::info::our_tuning_hash;
use super::record::{PREAMBLE_BYTES, Record, inflate, inputs_format, kind};
use super::{Replay, ReplayInfo};
use crate::StoreError;
use crate::bytes::Bytes;
use crate::error::Cause;

/// What playing a replay's inputs again has given.
#[derive(Debug)]
#[non_exhaustive]
pub struct Verified {
    /// The game at the last tick.
    pub game: Game,
    /// How many snapshots it was played from.
    pub epochs: u32,
    /// How many epochs went astray, in a desync that the match itself found and recovered from.
    pub desyncs: u32,
}

impl Replay {
    /// Plays every epoch again from its snapshot, and holds the game against each checksum that was recorded.
    /// A file that is cut short is verified up to the cut. `on_progress` is told each tick at which it has done so.
    pub fn verify(&mut self, on_progress: impl FnMut(Ticks)) -> Result<Verified, StoreError> {
        self.play_again(on_progress).map_err(|cause| cause.at(&self.path))
    }

    fn play_again(&mut self, mut on_progress: impl FnMut(Ticks)) -> Result<Verified, Cause> {
        if let Some(flaw) = self.index.flaw.clone().filter(|flaw| !matches!(flaw, Cause::CutShort(_))) {
            return Err(flaw);
        }
        check_rules(self.info())?;
        let (mut latest, mut epochs, mut desyncs) = (None, 0, 0);
        // The first tick of this epoch at which the game was not the recorded one.
        let mut astray: Option<Ticks> = None;
        let mut offset = PREAMBLE_BYTES;
        while offset < self.index.sound_bytes {
            let record = Record::read(&mut *self.file, offset)?;
            offset += record.stored_bytes();
            let mut payload = Bytes(&record.payload);
            match (record.kind, &mut latest) {
                (kind::EPOCH, _) => {
                    let (_tick, follows_desync): (u32, u8) = (payload.take()?, payload.take()?);
                    if let Some(tick) = astray.take() {
                        desyncs += (follows_desync == 1).then_some(1).ok_or_else(|| mismatch(tick))?;
                    }
                    latest = Some(Game::from_bytes(&inflate(payload.0)?).map_err(Cause::damaged)?);
                    epochs += 1;
                }
                (kind::INPUTS, Some(game)) => {
                    let checksum: u64 = payload.take()?;
                    let (inputs, _): (Vec<[Input; 2]>, _) =
                        decode_from_slice(&inflate(payload.0)?, inputs_format()).map_err(Cause::damaged)?;
                    if game.tick().0 as usize + inputs.len() > LAST_TICK as usize {
                        return Err(Cause::damaged("it has inputs for more than fifty days"));
                    }
                    inputs.into_iter().for_each(|inputs| game.step(inputs));
                    astray = astray.or((game.checksum() != checksum).then_some(game.tick()));
                    on_progress(game.tick());
                }
                _ => {}
            }
        }
        match (latest, astray) {
            (_, Some(tick)) => Err(mismatch(tick)),
            (Some(game), None) => Ok(Verified { game, epochs, desyncs }),
            (None, None) => Err(Cause::damaged("it has no snapshot")),
        }
    }
}

pub(super) fn check_rules(info: &ReplayInfo) -> Result<(), Cause> {
    if info.has_our_rules() {
        return Ok(());
    }
    let (ReplayInfo { release, rules_version, tuning_hash, .. }, ours) = (info, our_tuning_hash());
    Err(Cause::Unverifiable(format!(
        "it needs rules version {rules_version} with tuning {tuning_hash}, as in Tandem {release}, and this is \
         rules version {RULES_VERSION} with tuning {ours}. It can still be watched."
    )))
}

pub(super) fn mismatch(tick: Ticks) -> Cause {
    Cause::Unverifiable(format!("its inputs give another game than the recorded one by tick {}", tick.0))
}
