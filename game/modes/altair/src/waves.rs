//! The waves: the countdown, the landing, and what each brings.

use serde::{Deserialize, Serialize};

use super::{
    Altair,
    aliens::{Alien, AlienKind},
    events::{CueKind, Event, Source},
    map::Chart,
    tuning::tuning,
};
use tandem_core::{Party, Ticks};

/// A wave waits to land while this many aliens live, which bounds a snapshot.
pub(crate) const MOST_ALIENS: usize = 4000;
/// Where an endless map's aliens stop growing, long after any defence has fallen.
const MOST_HEALTH_PERCENT: u32 = 1_000_000;

/// A wave as it meets this party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Assault {
    /// From 1.
    pub(crate) number: u16,
    pub(crate) alien: AlienKind,
    pub(crate) count: u32,
    pub(crate) health_percent: u32,
    pub(crate) gap: Ticks,
    pub(crate) countdown: Ticks,
    pub(crate) scrap: u32,
}

impl Assault {
    /// The wave with this number, unless the map ends before it.
    pub(crate) fn numbered(number: u16, chart: &Chart, party: Party) -> Option<Self> {
        let index = usize::from(number.checked_sub(1)?);
        let growth = chart.endless_growth_percent;
        let wave =
            chart.waves.get(if growth.is_some() { index.checked_rem(chart.waves.len())? } else { index })?;
        let grow =
            |health: u32, growth: u32| (health + share(health, growth).max(1)).min(MOST_HEALTH_PERCENT);
        let count_percent = if party == Party::Pair { tuning().waves.pair_count_percent } else { 100 };
        Some(Self {
            number,
            alien: wave.alien,
            count: share(wave.count, count_percent),
            health_percent: (0..index).filter_map(|_| growth).fold(wave.health_percent, grow),
            gap: Ticks(wave.gap_ms.saturating_mul(Ticks::PER_SECOND) / 1000),
            countdown: Ticks(wave.countdown_seconds.saturating_mul(Ticks::PER_SECOND)),
            scrap: wave.scrap,
        })
    }

    pub(crate) fn health(&self) -> u32 {
        share(self.alien.tuning().health, self.health_percent)
    }

    /// The bounty on one alien. The remainders are spread so that the wave pays exactly its scrap.
    fn bounty(&self, index: u32) -> u16 {
        let paid_by = |aliens: u32| u64::from(self.scrap) * u64::from(aliens) / u64::from(self.count.max(1));
        (paid_by(index + 1) - paid_by(index)) as u16
    }
}

/// `percent` of `whole`, to the nearest.
pub(crate) fn share(whole: u32, percent: u32) -> u32 {
    ((u64::from(whole) * u64::from(percent) + 50) / 100) as u32
}

/// Where a game has got to, in a few words.
pub(crate) fn place(waves_survived: u16) -> String {
    format!("Wave {}", u32::from(waves_survived) + 1)
}

/// Where the list of waves has got to.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Tide {
    Countdown {
        next: Assault,
        ends: Ticks,
    },
    /// It lasts one gap past the last alien, so that two players who rush together call one wave.
    Landing {
        wave: Assault,
        landed: u32,
        next_at: Ticks,
    },
    Over,
}

impl Tide {
    pub(crate) fn before(wave: Option<Assault>, now: Ticks) -> Self {
        wave.map_or(Self::Over, |next| Self::Countdown { next, ends: now + next.countdown })
    }
}

impl Altair {
    pub(crate) fn assault(&self, number: u16) -> Option<Assault> {
        Assault::numbered(number, &self.map.0, self.party)
    }

    /// The party for which `wave` is the map's, which may not be the one that is playing on.
    pub(crate) fn party_met_by(&self, wave: &Assault) -> Option<Party> {
        let is_met =
            |&party: &Party| Assault::numbered(self.record.wave(), &self.map.0, party) == Some(*wave);
        [Party::Solo, Party::Pair].into_iter().find(is_met)
    }

    /// The waves that the players are told of, soonest first.
    pub(crate) fn coming(&self) -> impl Iterator<Item = Assault> {
        (1..=tuning().waves.previewed_waves)
            .map_while(|ahead| self.assault(self.record.wave().checked_add(ahead)?))
    }

    /// The waves before the one that is being fought, or waited for on a clear hull.
    pub(crate) fn waves_survived(&self) -> u16 {
        let is_fighting = !self.aliens.is_empty() || self.countdown_left().is_none();
        self.record.wave().saturating_sub(is_fighting.into())
    }

    pub(crate) fn countdown_left(&self) -> Option<Ticks> {
        if let Tide::Countdown { ends, .. } = self.tide { Some(ends.since(self.now)) } else { None }
    }

    pub(crate) fn rush_bonus(&self) -> u32 {
        self.countdown_left().unwrap_or_default().seconds() * tuning().waves.rush_scrap_per_minute / 60
    }

    pub(crate) fn start_wave(&mut self) {
        if let Tide::Countdown { next: wave, .. } = self.tide {
            self.tide = Tide::Landing { wave, landed: 0, next_at: self.now };
            self.record.open_wave(self.predicted_capacity(&wave), self.scrap);
            self.cue_at(CueKind::WaveStart, Source::Landing, self.routes.landing);
            self.events.push(Event::WaveStarted { wave: wave.number, alien: wave.alien, count: wave.count });
        }
    }

    pub(crate) fn advance_waves(&mut self) {
        if self.countdown_left() == Some(Ticks::ZERO) {
            self.start_wave();
        }
        let Tide::Landing { wave, landed, next_at } = self.tide else { return };
        if self.now < next_at || self.aliens.len() >= MOST_ALIENS {
            return;
        }
        if landed < wave.count {
            self.land(&wave, wave.bounty(landed));
            self.tide = Tide::Landing { wave, landed: landed + 1, next_at: self.now + wave.gap };
        } else {
            let next = self.coming().next();
            self.tide = Tide::before(next, self.now);
        }
    }

    pub(crate) fn land(&mut self, wave: &Assault, bounty: u16) {
        let alien = Alien::landing(self.next_alien.take(), wave, bounty, self.routes.landing, self.now);
        let cue = if wave.alien.tuning().boss { CueKind::BossLanded } else { CueKind::AlienLanded };
        self.cue_at(cue, Source::Alien(alien.id), alien.tile);
        self.aliens.push(alien);
    }
}
