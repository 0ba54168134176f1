//! What one escape has come to: its length, its score, and what did the damage.

use serde::{Deserialize, Serialize};

use super::{obstacles::Kind, tuning::tuning};
use tandem_core::{Outcome, Samples, Tally, Ticks, scene::Percent};

pub(crate) const SAMPLE_EVERY: Ticks = Ticks(Ticks::PER_SECOND / 2);
/// Weeks of checkpoints, with room left to multiply them by their worth.
const MOST_COUNTED: u32 = 1 << 20;
/// The escape that the balance bands ask about.
const LONG_ESCAPE_SECONDS: u32 = 120;

/// What damaged a car.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    Cop,
    Wall,
    Traffic,
    Computer,
    Obstacle(Kind),
}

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

    pub(crate) fn suffer(&mut self, cause: Cause, amount: u32) {
        *if cause == Cause::Cop { &mut self.damage_from_cop } else { &mut self.damage_from_crashes } +=
            amount;
        self.last_blow = Some(cause);
    }

    pub(crate) fn tick(&mut self, health: Percent) {
        if self.escape.0.is_multiple_of(SAMPLE_EVERY.0) {
            self.health.offer(self.escape.0 / SAMPLE_EVERY.0, health);
        }
        self.escape += Ticks(1);
    }

    pub(crate) fn figures(&self) -> Vec<(&'static str, u32)> {
        vec![
            ("escape_seconds", self.escape.seconds()),
            ("lasted_120_s", u32::from(self.escape.seconds() >= LONG_ESCAPE_SECONDS)),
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
