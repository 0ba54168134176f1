//! What the systems tell: cues for the scene, events for logs and later systems, notices for the players, and the
//! record of the run.

mod events;
mod met;
mod record;

use serde::{Deserialize, Serialize};
use tandem_core::geometry::Distance;
use tandem_core::scene::{Cue, CueLog};
use tandem_core::snapshot::Shared;
use tandem_core::{Outcome, PlayerId, Ticks};

use crate::actors::Players;
use crate::cues::{CueKind, Spot};
pub(crate) use events::{Event, GrownRoom, Notice};
pub(crate) use met::{Met, Specimen};
pub(crate) use record::{Count, Record};

/// How long the last death plays before the game is decided.
const FINALE: Ticks = Ticks(150);
const SAMPLE_EVERY: Ticks = Ticks(Ticks::PER_SECOND);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Journal {
    pub(crate) cues: CueLog<CueKind>,
    pub(crate) notice: Option<(Notice, Ticks)>,
    pub(crate) record: Shared<Record>,
    /// How the run ends, and when that became certain.
    pub(crate) finale: Option<(Outcome, Ticks)>,
    /// What has happened in this tick. No rule reads those of an earlier one.
    #[serde(skip)]
    pub(crate) events: Vec<Event>,
    /// What entries are dated with.
    #[serde(skip)]
    now: Ticks,
}

impl Journal {
    pub(crate) fn new(now: Ticks) -> Self {
        let record = Shared::new(Record::default());
        Self { cues: CueLog::default(), notice: None, record, finale: None, events: Vec::new(), now }
    }

    pub(crate) fn begin_tick(&mut self, now: Ticks) {
        self.now = now;
        self.events.clear();
        self.cues.forget_old(now);
    }

    pub(crate) fn cue(&mut self, kind: CueKind, spot: Spot) {
        self.cue_reaching(kind, spot, Distance::ZERO);
    }

    pub(crate) fn cue_reaching(&mut self, kind: CueKind, spot: Spot, radius: Distance) {
        let Spot { id, position, facing } = spot;
        self.cues.push(Cue { tick: self.now, kind, source: id, position, direction: facing, radius });
    }

    pub(crate) fn announce(&mut self, notice: Notice) {
        self.notice = Some((notice, self.now));
    }

    pub(crate) fn count_up(&mut self, seat: PlayerId, count: Count, amount: u32) {
        self.record.edit(|record| record.counts[seat][count as usize] += amount);
    }

    /// Once a second, notes the bars and whether the players are together.
    pub(crate) fn sample(&mut self, players: &Players) {
        let (step, rest) = ((self.now.0 - 1) / SAMPLE_EVERY.0, (self.now.0 - 1) % SAMPLE_EVERY.0);
        if rest == 0 && players.are_apart() {
            PlayerId::BOTH.into_iter().for_each(|seat| self.count_up(seat, Count::SecondsApart, 1));
        }
        if rest == 0 && self.record.bars.wants(step) {
            let bars = PlayerId::BOTH.map(|seat| players[seat].carnage);
            self.record.edit(|record| record.bars.offer(step, bars));
        }
    }

    /// Starts the last seconds of the run, unless they have started.
    pub(crate) fn conclude(&mut self, outcome: Outcome) {
        self.finale.get_or_insert((outcome, self.now));
    }

    pub(crate) fn outcome(&self, now: Ticks) -> Option<Outcome> {
        self.finale.filter(|&(_, since)| now.since(since) >= FINALE).map(|(outcome, _)| outcome)
    }
}
