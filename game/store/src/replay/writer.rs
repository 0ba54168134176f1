//! Appending one match to its file, a second at a time.

use std::mem;

use bincode::serde::encode_to_vec;
use tandem_sim::{Game, Input, Ticks};

use super::ReplayInfo;
use super::index::put_ticks;
use super::record::{MOST_FILE_BYTES, Record, deflate, inputs_format, kind, preamble};
use super::track::TrackWriter;
use crate::bytes::Put;
use crate::error::Cause;
use crate::storage::File;

/// Twenty scenes a second. A cue stays for longer than this, even under fast-forward, so none is missed.
pub(super) const SCENE_INTERVAL: Ticks = Ticks(3);
/// What a crash can lose.
const WRITE_INTERVAL: Ticks = Ticks(Ticks::PER_SECOND);
/// What a seek has to decode.
const KEYFRAME_INTERVAL: Ticks = Ticks(15 * Ticks::PER_SECOND);
/// Patches are written early once they are this long, so that even the largest scene leaves a record within its limit.
const FULL_PATCH_BYTES: usize = 1 << 20;

pub(super) struct Writer {
    file: Box<dyn File>,
    file_bytes: u64,
    info: ReplayInfo,
    /// The latest that is known.
    game: Game,
    /// The tick up to which the file is written, and the inputs since.
    written: Ticks,
    inputs: Vec<[Input; 2]>,
    keyframe: Ticks,
    last_scene: Ticks,
    tracks: [TrackWriter; 2],
    /// The scenes since the last write, and their patches.
    scene_ticks: Vec<Ticks>,
    patches: Vec<u8>,
}

impl Writer {
    /// Begins an epoch at the end of `file`, which is empty or has the earlier ones of the same match.
    pub(super) fn begin(
        file: Box<dyn File>,
        info: ReplayInfo,
        game: Game,
        follows_desync: bool,
    ) -> Result<Self, Cause> {
        let (file_bytes, tick) = (file.metadata()?.bytes, game.tick());
        let mut bytes = if file_bytes == 0 { preamble() } else { Vec::new() };
        info.header().append_to(&mut bytes);
        epoch_record(&game, follows_desync).append_to(&mut bytes);
        let mut writer = Self {
            file,
            file_bytes,
            info,
            game,
            written: tick,
            inputs: Vec::new(),
            keyframe: tick,
            last_scene: tick,
            tracks: Default::default(),
            scene_ticks: Vec::new(),
            patches: Vec::new(),
        };
        writer.add_scene()?;
        writer.write_after(bytes)?;
        Ok(writer)
    }

    pub(super) fn info(&self) -> &ReplayInfo {
        &self.info
    }

    pub(super) fn has_reached(&self, game: &Game) -> bool {
        self.game.checksum() == game.checksum()
    }

    /// Takes one tick. Its game may be left out, and then it has no scene.
    pub(super) fn tick(&mut self, inputs: [Input; 2], game: Option<Game>) -> Result<(), Cause> {
        self.inputs.push(inputs);
        let Some(game) = game else { return Ok(()) };
        self.game = game;
        if self.game.tick().since(self.last_scene) >= SCENE_INTERVAL {
            self.add_scene()?;
            if self.last_scene.since(self.written) >= WRITE_INTERVAL || self.patches.len() >= FULL_PATCH_BYTES
            {
                self.write_after(Vec::new())?;
            }
        }
        Ok(())
    }

    /// Writes what is left of the epoch, and hands the file on to the next.
    pub(super) fn end_epoch(mut self) -> Result<Box<dyn File>, Cause> {
        self.write_rest().map(|()| self.file)
    }

    pub(super) fn end_match(mut self) -> Result<(), Cause> {
        self.write_rest()?;
        let mut bytes = Vec::new();
        self.info.ticks = self.last_scene;
        self.info.conclude(&self.game, self.info.started + u64::from(self.game.tick().0 / Ticks::PER_SECOND));
        self.info.end().append_to(&mut bytes);
        self.write_after(bytes)
    }

    fn write_rest(&mut self) -> Result<(), Cause> {
        if self.last_scene < self.game.tick() {
            self.add_scene()?;
        }
        self.write_after(Vec::new())
    }

    fn add_scene(&mut self) -> Result<(), Cause> {
        self.last_scene = self.game.tick();
        if self.scene_ticks.is_empty() && self.last_scene.since(self.keyframe) >= KEYFRAME_INTERVAL {
            (self.keyframe, self.tracks) = (self.last_scene, Default::default());
        }
        self.scene_ticks.push(self.last_scene);
        for &seat in self.info.party.seats() {
            self.tracks[seat.index()].write(self.game.scene(seat), &mut self.patches)?;
        }
        Ok(())
    }

    /// Writes `bytes`, and then the inputs and scenes up to the latest game.
    fn write_after(&mut self, mut bytes: Vec<u8>) -> Result<(), Cause> {
        let played = self.game.tick().since(mem::replace(&mut self.written, self.game.tick())).0 as usize;
        if played > 0 {
            let inputs: Vec<_> = self.inputs.drain(..played.min(self.inputs.len())).collect();
            inputs_record(&inputs, &self.game).append_to(&mut bytes);
        }
        if let Some(&first) = self.scene_ticks.first() {
            let mut payload = Vec::new();
            put_ticks(&mem::take(&mut self.scene_ticks), &mut payload);
            payload.extend(deflate(&mem::take(&mut self.patches)));
            let kind = if first == self.keyframe { kind::KEY_SCENES } else { kind::MORE_SCENES };
            Record { kind, payload }.append_to(&mut bytes);
        }
        self.file_bytes += bytes.len() as u64;
        if self.file_bytes > MOST_FILE_BYTES {
            return Err(Cause::Unwritable(format!(
                "it has reached the limit of {} MiB",
                MOST_FILE_BYTES >> 20
            )));
        }
        self.file.write_all(&bytes).map_err(Cause::unwritable)
    }
}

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
    payload.extend(deflate(&encode_to_vec(inputs, inputs_format()).expect("inputs are plain data")));
    Record { kind: kind::INPUTS, payload }
}
