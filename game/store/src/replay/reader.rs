//! Playing a replay's scenes, with no rules involved.

use std::path::{Path, PathBuf};

use tandem_sim::scene::Scene;
use tandem_sim::{PlayerId, Ticks};

use super::ReplayInfo;
use super::index::{Index, take_ticks};
use super::record::{MOST_FILE_BYTES, Record, inflate};
use super::track::TrackReader;
use crate::StoreError;
use crate::bytes::Bytes;
use crate::error::Cause;
use crate::storage::{Access, File, Memory, Storage};

/// An open replay. It holds one second of the file at a time for each seat.
///
/// Its ticks are those of [`Game::tick`](tandem_sim::Game::tick), which run on through a pause.
pub struct Replay {
    pub(super) path: PathBuf,
    pub(super) file: Box<dyn File>,
    pub(super) index: Index,
    flaw: Option<StoreError>,
    cursors: [Option<Cursor>; 2],
}

/// How far one seat's scenes have been decoded.
#[derive(Default)]
struct Cursor {
    track: TrackReader,
    /// The place in the timeline of the scene after the one that `track` holds.
    next: usize,
    /// The block that `track` has reached, and how much of it is left.
    patches: Vec<u8>,
    unread_bytes: usize,
}

impl Replay {
    /// Opens a file that has at least one scene to show.
    pub fn open(storage: &dyn Storage, path: &Path) -> Result<Self, StoreError> {
        let opened = open_file(storage, path).and_then(|mut file| Ok((Index::of(&mut *file)?, file)));
        let (index, file) = opened.map_err(|cause| cause.at(path))?;
        let flaw = index.flaw.clone().map(|cause| cause.at(path));
        Ok(Self { path: path.to_owned(), file, index, flaw, cursors: [None, None] })
    }

    /// Opens a file that is in no storage, such as one that a browser has been handed.
    pub fn from_bytes(name: &Path, bytes: &[u8]) -> Result<Self, StoreError> {
        let memory = Memory::default();
        let written = memory.open(name, Access::CreateNew).and_then(|mut file| file.write_all(bytes));
        written.map_err(|error| Cause::from(error).at(name))?;
        Self::open(&memory, name)
    }

    /// Refuses a file that is over the limit, before it has been read.
    pub fn check_length(name: &Path, bytes: u64) -> Result<(), StoreError> {
        if bytes > MOST_FILE_BYTES { Err(Cause::Oversized(MOST_FILE_BYTES).at(name)) } else { Ok(()) }
    }

    /// What it says about itself.
    pub fn info(&self) -> &ReplayInfo {
        &self.index.info
    }

    /// Where the file is cut short or damaged, if it is. It plays up to there.
    pub fn flaw(&self) -> Option<&StoreError> {
        self.flaw.as_ref()
    }

    /// The tick of its first scene, which is above 0 for a guest who joined late.
    pub fn first_tick(&self) -> Ticks {
        self.scene_ticks()[0]
    }

    /// The tick of each of its scenes, rising.
    pub fn scene_ticks(&self) -> &[Ticks] {
        &self.index.timeline.ticks
    }

    /// The tick of the scene that is shown at `tick`, and of the one after it.
    ///
    /// They are three ticks apart at most, unless the player who recorded it was away in between.
    pub fn ticks_around(&self, tick: Ticks) -> (Ticks, Option<Ticks>) {
        let (place, ticks) = (self.index.timeline.place_of(tick), self.scene_ticks());
        (ticks[place], ticks.get(place + 1).copied())
    }

    /// What `seat` saw last at or before `tick`, or else first. An empty seat has the first one's view.
    ///
    /// Going forwards costs a patch for each scene passed. Going backwards starts again from a keyframe.
    pub fn scene(&mut self, seat: PlayerId, tick: Ticks) -> Result<Scene, StoreError> {
        self.track_at(seat, tick).and_then(TrackReader::scene).map_err(|cause| cause.at(&self.path))
    }

    pub(super) fn track_at(&mut self, seat: PlayerId, tick: Ticks) -> Result<&mut TrackReader, Cause> {
        let (timeline, seats) = (&self.index.timeline, self.index.info.party.seats());
        let seat = if seats.contains(&seat) { seat } else { PlayerId::One };
        let place = timeline.place_of(tick);
        let keyframe = timeline.block_with(place).keyframe;
        // It is put back only if all goes well.
        let at_hand =
            self.cursors[seat.index()].take().filter(|it| keyframe < it.next && it.next <= place + 1);
        let mut cursor = at_hand.unwrap_or_else(|| Cursor { next: keyframe, ..Cursor::default() });
        while cursor.next <= place {
            let block = timeline.block_with(cursor.next);
            if block.first == cursor.next {
                let record = Record::read(&mut *self.file, block.offset)?;
                let mut payload = Bytes(&record.payload);
                take_ticks(&mut payload)?;
                cursor.patches = inflate(payload.0)?;
                cursor.unread_bytes = cursor.patches.len();
            }
            let mut patches = Bytes(&cursor.patches[cursor.patches.len() - cursor.unread_bytes..]);
            for &stored in seats {
                if stored == seat {
                    cursor.track.advance(&mut patches)?
                } else {
                    TrackReader::skip(&mut patches)?
                }
            }
            (cursor.unread_bytes, cursor.next) = (patches.0.len(), cursor.next + 1);
        }
        Ok(&mut self.cursors[seat.index()].insert(cursor).track)
    }
}

/// Opening a pipe would wait for ever.
pub(super) fn open_file(storage: &dyn Storage, path: &Path) -> Result<Box<dyn File>, Cause> {
    if !storage.metadata(path)?.is_file {
        return Err(Cause::Foreign("replay"));
    }
    Ok(storage.open(path, Access::Read)?)
}
