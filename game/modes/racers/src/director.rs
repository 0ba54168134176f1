//! The course of a game: each round's traffic light, laps and wreck, its record, and the tutorial.

mod record;
pub(crate) mod tutorial;

use serde::{Deserialize, Serialize};
use tandem_core::{Outcome, PlayerId, Ticks};

pub(crate) use self::record::{Record, SAMPLE_EVERY};
pub(crate) use self::tutorial::Lesson;
use crate::events::{CueKind, Event, Log, Source};
use crate::{campus::Campus, cars::Car, settings::Side, tuning::tuning};

const AMBER_AT: Ticks = Ticks(2 * Ticks::PER_SECOND);
pub(crate) const GREEN_AT: Ticks = Ticks(3 * Ticks::PER_SECOND);
/// How long the wreck is watched.
pub(crate) const AFTERMATH: Ticks = Ticks(150);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Director {
    pub(crate) record: Record,
    /// Once two players have swapped sides.
    pub(crate) first_round: Option<Record>,
    pub(crate) lesson: Option<Lesson>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Phase {
    Lights { since: Ticks },
    Chase,
    Wrecked { since: Ticks },
    Over(Outcome),
}

/// What the traffic light shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Signal {
    /// Wait.
    Red,
    /// One second to go.
    Amber,
    /// The chase is on.
    Green,
}

impl Phase {
    pub(crate) fn signal(self, now: Ticks) -> Signal {
        match self {
            Self::Lights { since } if now.since(since) < AMBER_AT => Signal::Red,
            Self::Lights { .. } => Signal::Amber,
            _ => Signal::Green,
        }
    }
}

/// Returns whether the light has turned green.
pub(crate) fn count_down(waited: Ticks, buggy: &Car, driver: Option<PlayerId>, log: &mut Log) -> bool {
    if waited >= GREEN_AT {
        buggy.cue(CueKind::GreenLight, Side::Buggy, log);
        log.events.push(Event::ChaseStarted { driver });
    } else if waited.0.is_multiple_of(Ticks::PER_SECOND) {
        buggy.cue(CueKind::RedLight, Side::Buggy, log);
    }
    waited >= GREEN_AT
}

/// Checkpoints count only in their order.
pub(crate) fn pass_checkpoint(record: &mut Record, buggy: &Car, campus: &Campus, log: &mut Log) {
    let next = campus.checkpoint(record.checkpoints);
    if !next.is_within(tuning().score.checkpoint_reach.distance(), buggy.position) {
        return;
    }
    record.checkpoints += 1;
    let ends_a_lap = record.checkpoints.is_multiple_of(campus.lap_length());
    if ends_a_lap {
        record.laps += 1;
        log.events.push(Event::Lap { laps: record.laps, score: record.score() });
    }
    let kind = if ends_a_lap { CueKind::Lap } else { CueKind::Checkpoint };
    log.cue(kind, Source::Car(Side::Buggy), next, buggy.facing);
}

pub(crate) fn end_if_wrecked(phase: &mut Phase, buggy: &Car, record: &Record, now: Ticks, log: &mut Log) {
    if buggy.is_wrecked() {
        *phase = Phase::Wrecked { since: now };
        log.events.push(Event::BuggyWrecked { ticks: record.escape, score: record.score() });
    }
}
