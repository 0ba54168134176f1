//! What is kept for the result screen and for measuring balance.

use serde::{Deserialize, Serialize};

use super::{Cuscuta, blows::Culprit, carnage::Carnage};
use crate::{PlayerId, Ticks};

/// The chart is thinned when it has this many samples, so that no run is too long for a snapshot.
const MOST_SAMPLES: usize = 240;

/// Something counted for each player.
#[derive(Clone, Copy, Debug)]
pub(super) enum Count {
    LoudKills,
    SilentKills,
    TimesSpotted,
    UnseenCrossings,
    HalfHeartsLost,
    TimesDowned,
    Revivals,
}

impl Count {
    /// Each with its name among the figures and its label on the result screen.
    pub(super) const ALL: [(Self, &str, &str); 7] = [
        (Self::LoudKills, "loud_kills", "Loud kills"),
        (Self::SilentKills, "silent_kills", "Silent kills"),
        (Self::TimesSpotted, "times_spotted", "Times spotted"),
        (Self::UnseenCrossings, "unseen_crossings", "Rooms crossed unseen"),
        (Self::HalfHeartsLost, "half_hearts_lost", "Half hearts lost"),
        (Self::TimesDowned, "times_downed", "Times downed"),
        (Self::Revivals, "revivals", "Revivals"),
    ];
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Record {
    counts: [[u32; Count::ALL.len()]; 2],
    /// Both seats' bars, at even steps.
    pub(super) bars: Vec<[Carnage; 2]>,
    sample_every: Ticks,
    /// What last brought a player down.
    pub(super) culprit: Option<Culprit>,
}

impl Default for Record {
    fn default() -> Self {
        Self { counts: Default::default(), bars: Vec::new(), sample_every: Ticks(60), culprit: None }
    }
}

impl Record {
    pub(super) fn count(&self, seat: PlayerId, count: Count) -> u32 {
        self.counts[seat.index()][count as usize]
    }
}

impl Cuscuta {
    pub(super) fn tally(&mut self, seat: PlayerId, count: Count, amount: u32) {
        self.record.edit(|record| record.counts[seat.index()][count as usize] += amount);
    }

    pub(super) fn sample_bars(&mut self) {
        if !(self.tick.0 - 1).is_multiple_of(self.record.sample_every.0) {
            return;
        }
        let bars = PlayerId::BOTH.map(|seat| self.players[seat].carnage);
        self.record.edit(|record| {
            record.bars.push(bars);
            if record.bars.len() > MOST_SAMPLES {
                record.bars = record.bars.iter().copied().step_by(2).collect();
                record.sample_every += record.sample_every;
            }
        });
    }

    pub(super) fn count_figures(&self) -> Vec<(&'static str, u32)> {
        let total = |count| PlayerId::BOTH.iter().map(|&seat| self.record.count(seat, count)).sum();
        let mut figures = vec![
            ("seconds", self.tick.seconds()),
            ("rooms_grown", self.grown_rooms().count() as u32),
            ("shared_carnage", self.shared_carnage().percent().0.into()),
            ("boss_reached", self.boss.is_some().into()),
        ];
        figures.extend(Count::ALL.map(|(count, name, _)| (name, total(count))));
        figures
    }
}
