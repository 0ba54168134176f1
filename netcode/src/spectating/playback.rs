//! Playing what has arrived at an even pace, behind a jitter buffer that grows when it runs dry.

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use crate::protocol::Snapshot;
use crate::{Failure, Simulation, TICKS_PER_SECOND};

/// The buffer's depth, in ticks: two batches at least.
const MIN_DEPTH: usize = 12;
const MAX_DEPTH: usize = 90;
const DEPTH_STEP: usize = 9;
/// After so many ticks with no underrun, the buffer shrinks by one.
const TICKS_TO_SHRINK: u32 = 2 * TICKS_PER_SECOND;
/// A minute. A host sends less at once, so only a frozen screen or a hostile host comes to it.
const MAX_QUEUED: usize = 60 * TICKS_PER_SECOND as usize;
const MAX_QUEUED_SNAPSHOTS: usize = 8;
/// Bounds the ticks of one frame. What a longer freeze leaves behind is caught up with over the next ones.
const MAX_FRAME_TIME: Duration = Duration::from_millis(100);

/// What has just happened to a spectator's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// It has been replaced: by a new match, or after a resync.
    Started,
    /// It has advanced one tick.
    Stepped,
    /// It is the match's result.
    Finished,
}

pub(super) enum Step<Input> {
    Restart(Option<Snapshot>),
    /// The last of a batch has the checksum.
    Tick([Input; 2], Option<u64>),
    Finish,
}

pub(super) struct Playback<S: Simulation> {
    queue: VecDeque<Step<S::Input>>,
    /// It stays, to be looked at, until the next.
    pub(super) game: Option<S::State>,
    /// Whether more ticks of that game are expected.
    pub(super) is_live: bool,
    /// Whether what arrives is of no use until a snapshot does.
    pub(super) needs_snapshot: bool,
    /// The checksum of the last result, which a reconnect brings again.
    result: Option<u64>,
    depth: usize,
    smooth_ticks: u32,
    /// While the buffer refills, how long its first tick has waited.
    refilling_for: Option<Duration>,
    /// Time that has passed, and has yet to be played.
    credit: Duration,
    played_at: Duration,
}

impl<S: Simulation> Playback<S> {
    pub(super) fn new() -> Self {
        Self {
            queue: VecDeque::new(),
            game: None,
            is_live: false,
            needs_snapshot: true,
            result: None,
            depth: MIN_DEPTH,
            smooth_ticks: 0,
            refilling_for: None,
            credit: Duration::ZERO,
            played_at: Duration::ZERO,
        }
    }

    pub(super) fn is_drained(&self) -> bool {
        self.queue.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.queue.clear();
        self.needs_snapshot = true;
    }

    pub(super) fn push(&mut self, step: Step<S::Input>) {
        let is_restart = |step: &Step<S::Input>| matches!(step, Step::Restart(_));
        if self.queue.len() == MAX_QUEUED
            || (is_restart(&step)
                && self.queue.iter().filter(|it| is_restart(it)).count() == MAX_QUEUED_SNAPSHOTS)
        {
            self.clear();
        }
        self.needs_snapshot &= !is_restart(&step);
        if !self.needs_snapshot {
            self.queue.push_back(step);
        }
    }

    /// Plays the ticks that are due. A start or a finish ends the frame, so that a caller sees each.
    pub(super) fn play(
        &mut self,
        now: Duration,
        tick_duration: Duration,
        show: &mut dyn FnMut(Shown, &S::State),
    ) -> Result<(), Failure> {
        let elapsed = now.saturating_sub(mem::replace(&mut self.played_at, now)).min(MAX_FRAME_TIME);
        if matches!(self.queue.front(), Some(Step::Tick(..)))
            && let Some(waited) = &mut self.refilling_for
        {
            *waited += elapsed;
            if self.queue.len() < self.depth && *waited < tick_duration * self.depth as u32 {
                return Ok(());
            }
            self.refilling_for = None;
        }
        self.credit += elapsed * self.pace_percent() / 100;
        while self.credit >= tick_duration || !matches!(self.queue.front(), Some(Step::Tick(..)) | None) {
            match self.queue.pop_front() {
                Some(Step::Tick(inputs, checksum)) => {
                    self.credit -= tick_duration;
                    self.step(inputs, checksum, show);
                }
                Some(Step::Restart(snapshot)) => return self.restart(snapshot, show),
                Some(Step::Finish) => {
                    self.finish(show);
                    break;
                }
                None => {
                    if self.refilling_for.replace(Duration::ZERO).is_none() && self.is_live {
                        (self.depth, self.smooth_ticks) = (MAX_DEPTH.min(self.depth + DEPTH_STEP), 0);
                    }
                    self.credit = Duration::ZERO;
                }
            }
        }
        Ok(())
    }

    /// A little off the players' pace, which nobody sees, keeps the buffer at its depth.
    fn pace_percent(&self) -> u32 {
        let is_ending = !matches!(self.queue.back(), Some(Step::Tick(..)));
        match self.queue.len().saturating_sub(self.depth) {
            120.. => 800,
            45.. => 150,
            9.. => 105,
            _ if self.queue.len() < self.depth / 3 && !is_ending => 95,
            _ => 100,
        }
    }

    fn step(&mut self, inputs: [S::Input; 2], checksum: Option<u64>, show: &mut dyn FnMut(Shown, &S::State)) {
        let Some(game) = self.game.as_mut().filter(|_| self.is_live) else { return };
        S::step(game, inputs);
        show(Shown::Stepped, game);
        if checksum.is_some_and(|checksum| checksum != S::checksum(game)) {
            while self.queue.pop_front_if(|step| !matches!(step, Step::Restart(_))).is_some() {}
            self.needs_snapshot = self.queue.is_empty();
        }
        self.smooth_ticks += 1;
        if self.smooth_ticks == TICKS_TO_SHRINK {
            (self.depth, self.smooth_ticks) = (MIN_DEPTH.max(self.depth - 1), 0);
        }
    }

    fn restart(
        &mut self,
        snapshot: Option<Snapshot>,
        show: &mut dyn FnMut(Shown, &S::State),
    ) -> Result<(), Failure> {
        (self.refilling_for, self.credit) = (Some(Duration::ZERO), Duration::ZERO);
        self.is_live = false;
        let Some(snapshot) = snapshot else { return Ok(()) };
        let game = snapshot.restore::<S>()?;
        let is_last_result = self.result == Some(S::checksum(&game));
        if !is_last_result {
            (self.result, self.is_live) = (None, true);
            show(Shown::Started, self.game.insert(game));
        }
        Ok(())
    }

    fn finish(&mut self, show: &mut dyn FnMut(Shown, &S::State)) {
        if let Some(game) = self.game.as_ref().filter(|_| mem::take(&mut self.is_live)) {
            self.result = Some(S::checksum(game));
            show(Shown::Finished, game);
        }
    }
}
