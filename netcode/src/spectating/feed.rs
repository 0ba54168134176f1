//! The host's confirmed game as a short log, which every spectator reads at their own pace.

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use uuid::Uuid;

use super::wire::{Message, Nonce, Position};
use crate::protocol::Snapshot;
use crate::{ConfirmedTick, Lifecycle, Simulation, Tick};

const BATCH_TICKS: usize = 6;
/// For a batch that a stall keeps from filling.
const BATCH_TIMEOUT: Duration = Duration::from_millis(250);
/// Twenty seconds of play. Whoever is further behind gets a snapshot.
const MAX_ENTRIES: usize = 200;
const MAX_LOG_BYTES: usize = 4 << 20;
/// A snapshot is made in the host's frame, so spectators cannot have one made more often than this.
const SNAPSHOT_INTERVAL: Duration = Duration::from_secs(1);

/// The entries, each a framed [`Message`], and the latest snapshot.
pub(super) struct Log {
    id: Nonce,
    first: u32,
    entries: VecDeque<Vec<u8>>,
    keyframe: Option<Keyframe>,
}

/// A [`Message::Restart`] that all who arrive share.
struct Keyframe {
    next_entry: u32,
    made_at: Duration,
    message: Vec<u8>,
}

impl Log {
    pub(super) fn end(&self) -> u32 {
        self.first + self.entries.len() as u32
    }

    pub(super) fn entry(&self, number: u32) -> Option<&[u8]> {
        Some(self.entries.get(number.checked_sub(self.first)? as usize)?)
    }

    /// The entry that a spectator can go on from, if `position` is in this log and not too old.
    pub(super) fn resume(&self, Position { log, entry }: Position) -> Option<u32> {
        (log == self.id && (self.first..=self.end()).contains(&entry)).then_some(entry)
    }

    /// A recent snapshot from no sooner than the entry `from`, and the entry that follows it.
    pub(super) fn keyframe(&self, from: u32, now: Duration) -> Option<(&[u8], u32)> {
        let Keyframe { next_entry, made_at, message } = self.keyframe.as_ref()?;
        let is_recent = *next_entry == self.end() || now < *made_at + SNAPSHOT_INTERVAL;
        (is_recent && *next_entry >= from.max(self.first)).then_some((message, *next_entry))
    }

    fn push(&mut self, entry: Vec<u8>) {
        self.entries.push_back(entry);
        while self.entries.len() > MAX_ENTRIES
            || self.entries.iter().map(Vec::len).sum::<usize>() > MAX_LOG_BYTES
        {
            self.entries.pop_front();
            self.first += 1;
        }
    }

    /// Nobody can go on from an earlier position.
    fn forget(&mut self) {
        (self.first, self.entries, self.keyframe) = (self.end() + 1, VecDeque::new(), None);
    }
}

/// What the spectators need of the feed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Demand {
    /// There are none.
    Nothing,
    Entries,
    /// One of them is waiting for a snapshot.
    Keyframe,
    /// The feed is about to stop, and one of them may yet ask for a snapshot.
    LastKeyframe,
}

pub(super) struct Feed<S: Simulation> {
    pub(super) log: Log,
    batch: Vec<[S::Input; 2]>,
    flushed_at: Duration,
    /// The tick and the checksum of the game that the log and the batch lead to.
    head: Option<(Tick, u64)>,
    is_finished: bool,
    matches_finished: u32,
}

impl<S: Simulation> Feed<S> {
    pub(super) fn new() -> Self {
        let id = (Uuid::new_v4().as_u128() as u32).to_le_bytes();
        let log = Log { id, first: 0, entries: VecDeque::new(), keyframe: None };
        let (batch, flushed_at, head, is_finished, matches_finished) = Default::default();
        Self { log, batch, flushed_at, head, is_finished, matches_finished }
    }

    pub(super) fn tick(&mut self, &ConfirmedTick { inputs, state }: &ConfirmedTick<S>, now: Duration) {
        if let Some(head) = &mut self.head {
            *head = (S::tick(state), S::checksum(state));
            self.batch.push(inputs);
            if self.batch.len() == BATCH_TICKS {
                self.flush(now);
            }
        }
    }

    /// Logs whatever has happened to the confirmed game other than by a tick: a start, a resync or an end.
    pub(super) fn follow(
        &mut self,
        lifecycle: &Lifecycle<S>,
        begins_epoch: bool,
        demand: Demand,
        now: Duration,
    ) {
        let (running, matches) = (lifecycle.confirmed(), lifecycle.network_stats().matches);
        let game = running.or(lifecycle.status().finished).map(|played| &played.state);
        let is_finished = running.is_none() && game.is_some();
        let has_ended = mem::replace(&mut self.matches_finished, matches) != matches;
        // The rematch can begin within the poll in which a match has ended.
        if has_ended && !is_finished {
            self.finish(now);
        }
        let may_make = self.log.keyframe.as_ref().is_none_or(|it| now >= it.made_at + SNAPSHOT_INTERVAL);
        let makes_keyframe = demand == Demand::LastKeyframe || (demand == Demand::Keyframe && may_make);
        let may_differ = begins_epoch
            || has_ended
            || makes_keyframe
            || is_finished != self.is_finished
            || game.map(S::tick) != self.head.map(|(tick, _)| tick);
        let head = if may_differ { game.map(|game| (S::tick(game), S::checksum(game))) } else { self.head };
        if head != self.head || (self.is_finished && !is_finished) {
            self.flush(now);
            (self.head, self.is_finished) = (head, is_finished);
            if demand == Demand::Nothing {
                return self.log.forget();
            }
            let message = self.make_keyframe(game, self.log.end() + 1, now);
            return self.log.push(message);
        }
        if is_finished {
            self.finish(now);
        }
        if makes_keyframe || now >= self.flushed_at + BATCH_TIMEOUT {
            self.flush(now);
        }
        if makes_keyframe {
            self.make_keyframe(game, self.log.end(), now);
        }
    }

    fn finish(&mut self, now: Duration) {
        if self.head.is_some() && !mem::replace(&mut self.is_finished, true) {
            self.flush(now);
            self.log.push(Message::<S::Input>::Finished.framed());
        }
    }

    fn flush(&mut self, now: Duration) {
        self.flushed_at = now;
        if let Some((_, checksum)) = self.head.filter(|_| !self.batch.is_empty()) {
            self.log.push(Message::Ticks { inputs: mem::take(&mut self.batch), checksum }.framed());
        }
    }

    fn make_keyframe(&mut self, game: Option<&S::State>, next_entry: u32, now: Duration) -> Vec<u8> {
        let (position, snapshot) =
            (Position { log: self.log.id, entry: next_entry }, game.map(Snapshot::of::<S>));
        let message =
            Message::<S::Input>::Restart { position, snapshot, is_finished: self.is_finished }.framed();
        self.log.keyframe = Some(Keyframe { next_entry, made_at: now, message: message.clone() });
        message
    }
}
