//! Playing a replay: from its scenes, with no rules involved, or else from its inputs.

use std::path::{Path, PathBuf};

use tandem_sim::scene::Scene;
use tandem_sim::{Game, PlayerId, Ticks};

use super::ReplayInfo;
use super::index::{Index, take_ticks};
use super::record::{MOST_FILE_BYTES, Record, inflate};
use super::simulation::Simulation;
use super::track::TrackReader;
use crate::StoreError;
use crate::bytes::Bytes;
use crate::error::Cause;
use crate::storage::{Access, File, Memory, Storage};

/// An open replay. It holds one second of its scenes at a time for each seat, and its inputs once they are needed.
///
/// Its ticks are those of [`Game::tick`](tandem_sim::Game::tick), which run on through a pause.
pub struct Replay {
    pub(super) path: PathBuf,
    pub(super) file: Box<dyn File>,
    pub(super) index: Index,
    flaw: Option<StoreError>,
    has_scenes: bool,
    cursors: [Option<Cursor>; 2],
    pub(super) simulation: Option<Simulation>,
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
    /// Opens a file that has at least one scene to show, or that has none and is whole and of today's rules.
    pub fn open(storage: &dyn Storage, path: &Path) -> Result<Self, StoreError> {
        open_file(storage, path).and_then(|file| Self::of(path, file)).map_err(|cause| cause.at(path))
    }

    fn of(path: &Path, mut file: Box<dyn File>) -> Result<Self, Cause> {
        let mut index = Index::with_or_without_scenes(&mut *file)?;
        let (has_scenes, mut simulation) = (!index.timeline.ticks.is_empty(), None);
        if !has_scenes {
            if !index.info.has_our_rules() {
                return Err(Cause::Unreadable(format!(
                    "it has no scenes, so it can be watched only under the rules that it was played by, which are \
                     not this version's. It is from Tandem {}.",
                    index.info.release
                )));
            }
            index.timeline.ticks = simulation.insert(Simulation::of(&mut *file, &index)?).scene_ticks();
            index.info.ticks = index.timeline.ticks[index.timeline.ticks.len() - 1];
        }
        let flaw = index.flaw.clone().map(|cause| cause.at(path));
        Ok(Self { path: path.to_owned(), file, index, flaw, has_scenes, cursors: [None, None], simulation })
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
    /// Going forwards costs a patch for each scene passed. Going backwards starts again from a keyframe. In a file
    /// without scenes it costs whatever [`approach`](Self::approach) has left to do.
    pub fn scene(&mut self, seat: PlayerId, tick: Ticks) -> Result<Scene, StoreError> {
        let seat = if self.info().party.seats().contains(&seat) { seat } else { PlayerId::One };
        let scene = if self.has_scenes {
            self.track_at(seat, tick).and_then(TrackReader::scene)
        } else {
            let (tick, _) = self.ticks_around(tick);
            self.simulation().and_then(|(it, file)| Ok(it.play(file, tick, u32::MAX)?.game.scene(seat)))
        };
        scene.map_err(|cause| cause.at(&self.path))
    }

    /// Whether its scenes are in the file. If not, they are made by playing its inputs.
    pub fn has_scenes(&self) -> bool {
        self.has_scenes
    }

    /// Plays a frame's worth of its inputs towards `tick`, and gives the tick that it has reached if there is more
    /// to do. After that, the [game](Self::game) and the scene of that tick cost little.
    pub fn approach(&mut self, tick: Ticks) -> Result<Option<Ticks>, StoreError> {
        let reached = self.simulation().and_then(|(simulation, file)| simulation.approach(file, tick));
        reached.map_err(|cause| cause.at(&self.path))
    }

    /// The game as it was at `tick`. Only the rules that wrote the file have it.
    pub fn game(&mut self, tick: Ticks) -> Result<Game, StoreError> {
        let game = self.simulation().and_then(|(simulation, file)| simulation.game(file, tick));
        game.map_err(|cause| cause.at(&self.path))
    }

    fn simulation(&mut self) -> Result<(&mut Simulation, &mut dyn File), Cause> {
        let simulation = match self.simulation.take() {
            Some(simulation) => simulation,
            None => Simulation::of(&mut *self.file, &self.index)?,
        };
        Ok((self.simulation.insert(simulation), &mut *self.file))
    }

    pub(super) fn track_at(&mut self, seat: PlayerId, tick: Ticks) -> Result<&mut TrackReader, Cause> {
        let (timeline, seats) = (&self.index.timeline, self.index.info.party.seats());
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
