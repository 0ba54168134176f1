//! A replay as a claim, for somebody who believes nothing of it but its seed and its inputs.

#[cfg(any(test, feature = "fuzzing"))]
mod hostile;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;

use bincode::serde::decode_from_slice;
use tandem_sim::{Game, Input, PlayerId, Setup, Ticks};

use super::ReplayInfo;
use super::info::FreshStart;
use super::record::{PREAMBLE_BYTES, Record, check_preamble, inflate, inputs_format, kind, preamble};
use super::verify::{check_rules, mismatch};
use super::writer::{epoch_record, inputs_record};
use crate::bytes::Bytes;
use crate::error::Cause;
use crate::storage::{Access, Memory, Storage};
use crate::{MatchIdentity, StoreError};

/// What an error calls it.
const NAME: &str = "The run";
const TICKS_A_RECORD: usize = 60 * Ticks::PER_SECOND as usize;

/// A whole replay of a finished game under today's rules. None of its snapshots or scenes has been read.
pub struct Run {
    info: ReplayInfo,
    start: Option<Setup>,
    inputs: Vec<[Input; 2]>,
    /// By the number of ticks played.
    checksums: BTreeMap<usize, u64>,
}

impl Run {
    /// What a [`published`](Self::published) file has in place of its match's id.
    pub const PUBLISHED_MATCH_ID: &str = "published";

    /// The same replay file with only what it takes to play it again, which is a small part of it.
    pub fn without_scenes(file: &[u8]) -> Result<Vec<u8>, StoreError> {
        let mut kept = preamble();
        let keep = |record: Record| {
            if !matches!(record.kind, kind::KEY_SCENES | kind::MORE_SCENES) {
                record.append_to(&mut kept);
            }
            Ok(())
        };
        for_each_record(file, keep).map_err(at_run)?;
        Ok(kept)
    }

    /// Reads a replay file, with or without its scenes. One of more than `most` ticks is refused.
    pub fn read(file: &[u8], most: Ticks) -> Result<Self, StoreError> {
        Self::read_records(file, most).map_err(at_run)
    }

    fn read_records(file: &[u8], most: Ticks) -> Result<Self, Cause> {
        let (mut first, mut last) = (None::<ReplayInfo>, None);
        let (mut inputs, mut checksums) = (Vec::new(), BTreeMap::new());
        // Those that a later epoch replaces are work too.
        let mut ticks_read = 0;
        let (mut is_unbroken, mut has_bot) = (true, false);
        for_each_record(file, |record| {
            let mut payload = Bytes(&record.payload);
            match record.kind {
                kind::HEADER | kind::END => {
                    let info = ReplayInfo::read(&record)?;
                    check_rules(&info)?;
                    first.get_or_insert_with(|| info.clone());
                    last = Some(info);
                }
                kind::EPOCH => {
                    let (tick, follows_desync): (usize, u8) = (payload.take()?, payload.take()?);
                    // After a stand-in, the epoch may be of the game that the partner played meanwhile.
                    is_unbroken &= tick <= inputs.len() && follows_desync == 0 && !has_bot;
                    inputs.truncate(tick);
                    checksums.split_off(&tick.saturating_add(1));
                }
                kind::INPUTS => {
                    let (checksum, bytes): (u64, _) = (payload.take()?, inflate(payload.0)?);
                    let (more, used): (Vec<[Input; 2]>, _) =
                        decode_from_slice(&bytes, inputs_format()).map_err(Cause::damaged)?;
                    ticks_read += more.len();
                    if used < bytes.len() || more.is_empty() {
                        return Err(Cause::damaged("a record of inputs holds something else"));
                    } else if ticks_read > most.0 as usize {
                        return Err(Cause::Unverifiable(format!("it is longer than {}", most.clock())));
                    }
                    has_bot |= more.as_flattened().iter().any(|input| input.is_by_bot());
                    inputs.extend(more);
                    checksums.insert(inputs.len(), checksum);
                }
                _ => {}
            }
            Ok(())
        })?;
        let (first, info) = first.zip(last).ok_or(Cause::damaged("it has no header"))?;
        if !info.is_whole || info.outcome.is_none() {
            return Err(Cause::Unverifiable("it was not played to its end".into()));
        }
        let game = |it: &ReplayInfo| (it.mode, it.seed, it.level, it.party, it.is_tutorial);
        let start = first.fresh_start.clone().filter(|_| is_unbroken);
        if start.is_some() && game(&first) != game(&info) {
            return Err(Cause::Unverifiable("it begins as one game and ends as another".into()));
        }
        let start = start.map(|FreshStart { picks, pinned_carnage, daily }| {
            let plain = Setup::new(info.mode, info.seed, info.level, info.party);
            Setup { picks, pinned_carnage, daily, is_tutorial: info.is_tutorial, ..plain }
        });
        Ok(Self { info, start, inputs, checksums })
    }

    /// What it says about itself.
    pub fn info(&self) -> &ReplayInfo {
        &self.info
    }

    /// What it began from, if its inputs lead from that seed to its end. They do not if it was resumed, joined late,
    /// left for a while, healed of a desync or played on a custom map.
    pub fn start(&self) -> Option<&Setup> {
        self.start.as_ref()
    }

    /// Builds the game from its seed and plays it, showing `observe` each tick's inputs and what came of them.
    /// It fails unless that gives every checksum and the result that the file claims.
    pub fn play(&self, mut observe: impl FnMut([Input; 2], &Game)) -> Result<Game, StoreError> {
        let mut game = self.first_game()?;
        for (played, &inputs) in (1..).zip(&self.inputs) {
            game.step(inputs);
            observe(inputs, &game);
            if self.checksums.get(&played).is_some_and(|&claimed| claimed != game.checksum()) {
                return Err(at_run(mismatch(game.tick())));
            }
        }
        let mut found = ReplayInfo { ticks: game.tick(), ..self.info.clone() };
        found.conclude(&game, self.info.result.as_ref().map_or(0, |result| result.finished));
        if found != self.info {
            return Err(at_run(Cause::Unverifiable("it does not play to the result that it claims".into())));
        }
        Ok(game)
    }

    /// As [`play`](Self::play), and also gives a replay file of it for anybody to watch, without scenes. Its players are
    /// Player 1 and Player 2, and it does not have the match's id, which only those two know.
    pub fn play_and_publish(
        &self,
        mut observe: impl FnMut([Input; 2], &Game),
    ) -> Result<(Game, Vec<u8>), StoreError> {
        let first = self.first_game()?;
        let names = ["Player 1", "Player 2"].map(str::to_owned);
        let identity =
            MatchIdentity { match_id: Self::PUBLISHED_MATCH_ID.into(), names, viewer: PlayerId::One };
        let (mut info, mut file) = (ReplayInfo::new(identity, &first, self.info.started), preamble());
        info.header().append_to(&mut file);
        epoch_record(&first, false).append_to(&mut file);
        let mut stretch = Vec::new();
        let game = self.play(|inputs, game| {
            observe(inputs, game);
            stretch.push(inputs);
            if stretch.len() == TICKS_A_RECORD || game.tick().0 as usize == self.inputs.len() {
                inputs_record(&std::mem::take(&mut stretch), game).append_to(&mut file);
            }
        })?;
        info.ticks = game.tick();
        info.conclude(&game, info.started);
        info.end().append_to(&mut file);
        Ok((game, file))
    }

    fn first_game(&self) -> Result<Game, StoreError> {
        let setup = self.start().ok_or("it cannot be played from its seed".to_owned());
        let game = setup.and_then(|setup| Game::new(setup).map_err(|error| error.to_string()));
        game.map_err(|cause| at_run(Cause::Unverifiable(cause)))
    }
}

fn for_each_record(bytes: &[u8], mut take: impl FnMut(Record) -> Result<(), Cause>) -> Result<(), Cause> {
    let mut file = Memory::default().open(Path::new(NAME), Access::CreateNew)?;
    file.write_all(bytes)?;
    let (length, mut offset) = (check_preamble(&mut *file)?, PREAMBLE_BYTES);
    while offset < length {
        let record = Record::read(&mut *file, offset)?;
        offset += record.stored_bytes();
        take(record)?;
    }
    Ok(())
}

fn at_run(cause: Cause) -> StoreError {
    cause.at(Path::new(NAME))
}
