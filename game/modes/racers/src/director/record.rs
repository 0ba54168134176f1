//! What one escape has come to: its length, its score, and what did the damage.

use serde::{Deserialize, Serialize};
use tandem_core::{Outcome, Samples, Tally, Ticks, scene::Percent};

use crate::cars::Car;
use crate::events::{Cause, Event, Log, Stunt};
use crate::settings::Side;
use crate::tuning::tuning;

pub(crate) const SAMPLE_EVERY: Ticks = Ticks(Ticks::PER_SECOND / 2);
/// Weeks of checkpoints, with room left to multiply them by their worth.
const MOST_COUNTED: u32 = 1 << 20;

/// Checkpoints store it, so its fields keep their names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    /// From the green light to the wreck.
    pub(crate) escape: Ticks,
    pub(crate) checkpoints: u32,
    pub(crate) laps: u32,
    pub(crate) drifts: u32,
    pub(crate) tents: u32,
    pub(crate) power_ups: u32,
    pub(crate) computer_hits: u32,
    pub(crate) cops_wrecked: u32,
    pub(crate) damage_from_cop: u32,
    pub(crate) damage_from_crashes: u32,
    pub(crate) last_blow: Option<Cause>,
    /// The buggy's health, every [`SAMPLE_EVERY`].
    pub(crate) health: Samples<Percent>,
}

impl Record {
    /// The same, with nothing in it larger than a game can hold.
    pub(crate) fn within_limits(&self) -> Self {
        let held = |count: u32| count.min(MOST_COUNTED);
        Self {
            escape: self.escape.min(Ticks::MOST_RESUMED),
            checkpoints: held(self.checkpoints),
            laps: held(self.laps),
            drifts: held(self.drifts),
            tents: held(self.tents),
            power_ups: held(self.power_ups),
            computer_hits: held(self.computer_hits),
            cops_wrecked: held(self.cops_wrecked),
            damage_from_cop: held(self.damage_from_cop),
            damage_from_crashes: held(self.damage_from_crashes),
            last_blow: self.last_blow,
            health: self.health.map(|health| health),
        }
    }

    pub(crate) fn multiplier(&self) -> u32 {
        self.laps + 1
    }

    pub(crate) fn score(&self) -> u32 {
        let worth = &tuning().score;
        let earned = [
            (self.escape.seconds(), worth.second),
            (self.checkpoints, worth.checkpoint),
            (self.tents, worth.tent),
            (self.cops_wrecked, worth.cop_wrecked),
        ];
        earned.iter().map(|(count, each)| count * each).sum::<u32>().saturating_mul(self.multiplier())
    }

    /// Counts what the systems before it have done in this tick.
    pub(crate) fn count(&mut self, log: &Log) {
        for stunt in &log.stunts {
            match stunt {
                Stunt::Drift => self.drifts += 1,
                Stunt::Tent => self.tents += 1,
                Stunt::ComputerHit => self.computer_hits += 1,
            }
        }
        for event in &log.events {
            match *event {
                Event::PowerUpTaken { .. } => self.power_ups += 1,
                Event::CopWrecked => self.cops_wrecked += 1,
                Event::Damaged { side: Side::Buggy, cause, amount, .. } => {
                    self.last_blow = Some(cause);
                    match cause {
                        Cause::Cop => self.damage_from_cop += amount,
                        _ => self.damage_from_crashes += amount,
                    }
                }
                _ => {}
            }
        }
    }

    pub(crate) fn keep_time(&mut self, buggy: &Car) {
        if self.escape.0.is_multiple_of(SAMPLE_EVERY.0) {
            self.health.offer(self.escape.0 / SAMPLE_EVERY.0, buggy.health_left());
        }
        self.escape += Ticks(1);
    }

    pub(crate) fn figures(&self) -> Vec<(&'static str, u32)> {
        vec![
            ("escape_seconds", self.escape.seconds()),
            ("lasted_60_s", u32::from(self.escape.seconds() >= 60)),
            ("lasted_120_s", u32::from(self.escape.seconds() >= 120)),
            ("laps", self.laps),
            ("score", self.score()),
            ("power_ups", self.power_ups),
            ("cops_wrecked", self.cops_wrecked),
            ("damage_from_cop", self.damage_from_cop),
            ("damage_from_crashes", self.damage_from_crashes),
        ]
    }

    pub(crate) fn tally(&self, outcome: Outcome) -> Tally {
        let counts =
            vec![("laps", self.laps), ("cops_wrecked", self.cops_wrecked), ("tents_flattened", self.tents)];
        Tally { score: Some(self.score()), counts, ..Tally::new(outcome) }
    }
}
