//! Where in a file the scenes of each tick are, found by one pass that checks every record and inflates none.

use tandem_sim::Ticks;

use super::ReplayInfo;
use super::record::{PREAMBLE_BYTES, Record, check_preamble, kind};
use crate::bytes::{Bytes, Put};
use crate::error::Cause;
use crate::storage::File;

/// Each is more than a day of play.
const MOST_RECORDS: usize = 1 << 18;
const MOST_SCENES: usize = 1 << 21;
/// Fifty days, which leaves the rules and a viewer room to add to a tick.
pub(super) const LAST_TICK: u32 = 1 << 28;
/// From one keyframe to the next. It bounds the work of a seek.
const MOST_SCENES_IN_SPAN: usize = 1024;

/// A record of scenes.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub(super) offset: u64,
    /// Places in [`Timeline::ticks`]: of its own first scene, and of the keyframe that its scenes follow from.
    pub(super) first: usize,
    pub(super) keyframe: usize,
}

/// The scenes that stand. An epoch that goes on from an earlier tick replaces those from that tick on.
#[derive(Default)]
pub(super) struct Timeline {
    /// Rising.
    pub(super) ticks: Vec<Ticks>,
    blocks: Vec<Block>,
}

impl Timeline {
    /// The place of the last scene at or before `tick`, or else of the first.
    pub(super) fn place_of(&self, tick: Ticks) -> usize {
        self.ticks.partition_point(|&stored| stored <= tick).saturating_sub(1)
    }

    pub(super) fn block_with(&self, place: usize) -> Block {
        self.blocks[self.blocks.partition_point(|block| block.first <= place) - 1]
    }

    fn add(&mut self, record: &Record, offset: u64) -> Result<(), Cause> {
        let ticks = take_ticks(&mut Bytes(&record.payload))?;
        let first = self.ticks.partition_point(|&stored| stored < ticks[0]);
        let keyframe = match self.blocks.last() {
            _ if record.kind == kind::KEY_SCENES => first,
            Some(last) if first == self.ticks.len() => last.keyframe,
            _ => return Err(Cause::damaged("its scenes are out of order")),
        };
        if first + ticks.len() > MOST_SCENES.min(keyframe + MOST_SCENES_IN_SPAN) {
            return Err(Cause::damaged("it has too many scenes"));
        }
        self.ticks.splice(first.., ticks);
        self.blocks.truncate(self.blocks.partition_point(|block| block.first < first));
        self.blocks.push(Block { offset, first, keyframe });
        Ok(())
    }
}

/// What can be read of a file, which has a header.
pub(super) struct Index {
    pub(super) info: ReplayInfo,
    pub(super) timeline: Timeline,
    /// The offset of each record of an epoch or of inputs.
    pub(super) simulated: Vec<u64>,
    /// Where its last sound record ends.
    pub(super) sound_bytes: u64,
    /// Why there is no more.
    pub(super) flaw: Option<Cause>,
}

impl Index {
    /// Of a file that has at least one scene, as every recording does.
    pub(super) fn of(file: &mut dyn File) -> Result<Self, Cause> {
        let index = Self::with_or_without_scenes(file)?;
        if index.timeline.ticks.is_empty() { Err(Cause::damaged("it has no scenes")) } else { Ok(index) }
    }

    /// A file without scenes has to be whole.
    pub(super) fn with_or_without_scenes(file: &mut dyn File) -> Result<Self, Cause> {
        let (length, mut simulated) = (check_preamble(file)?, Vec::new());
        let (mut info, mut timeline, mut offset) = (None::<ReplayInfo>, Timeline::default(), PREAMBLE_BYTES);
        let mut read_all = || {
            for records in 0.. {
                if offset >= length {
                    break;
                } else if records == MOST_RECORDS {
                    return Err(Cause::damaged("it has too many records"));
                }
                let record = Record::read(file, offset)?;
                match record.kind {
                    kind::HEADER | kind::END => info = Some(ReplayInfo::read(&record)?),
                    kind::KEY_SCENES | kind::MORE_SCENES => timeline.add(&record, offset)?,
                    kind::EPOCH | kind::INPUTS => simulated.push(offset),
                    _ => {}
                }
                offset += record.stored_bytes();
            }
            info.as_ref().filter(|info| info.is_whole).map(drop).ok_or(Cause::CutShort(length))
        };
        let flaw = read_all().err().map(|flaw| match flaw {
            Cause::CutShort(_) if ReplayInfo::read_from_end(file).is_some() => {
                Cause::Damaged(format!("the record at byte {offset} runs past its end"))
            }
            flaw => flaw,
        });
        let Some(info) = info.filter(|_| flaw.is_none() || !timeline.ticks.is_empty()) else {
            return Err(flaw.unwrap_or(Cause::damaged("it has no header")));
        };
        let ticks = timeline.ticks.last().copied().unwrap_or(info.ticks);
        let info = ReplayInfo { ticks, is_whole: flaw.is_none(), ..info };
        Ok(Self { info, timeline, simulated, sound_bytes: offset, flaw })
    }
}

/// How a record of scenes begins: with their count, the first one's tick, and the step to each of the others.
pub(super) fn put_ticks(ticks: &[Ticks], payload: &mut Vec<u8>) {
    payload.put(ticks.len() as u128);
    for (tick, before) in ticks.iter().zip([&Ticks::ZERO].into_iter().chain(ticks)) {
        payload.put(tick.since(*before).0.into());
    }
}

/// Reads what [`put_ticks`] wrote: at least one tick, each later than the last.
pub(super) fn take_ticks(payload: &mut Bytes) -> Result<Vec<Ticks>, Cause> {
    let count: u16 = payload.take()?;
    let mut ticks = vec![Ticks(payload.take()?)];
    for _ in 1..count {
        ticks.push(Ticks(ticks[ticks.len() - 1].0.saturating_add(payload.take()?)));
    }
    let is_sound = count > 0 && ticks.is_sorted_by(|a, b| a < b) && ticks[ticks.len() - 1].0 <= LAST_TICK;
    is_sound.then_some(ticks).ok_or_else(|| Cause::damaged("its scenes are out of order"))
}
