//! A map's waves: as they are listed, and as they meet a party.

use serde::{Deserialize, Serialize};
use tandem_core::{Party, Ticks, assets::Asset, geometry::Tile, tables, tuning::positive};

use super::Map;
use crate::aliens::{Alien, AlienKind};
use crate::hull::{AlienId, Heading};
use crate::tuning::{TUNING_FILE, share};

/// Where an endless map's aliens stop growing, long after any defence has fallen.
pub(crate) const MOST_HEALTH_PERCENT: u32 = 1_000_000;

pub(crate) static WAVES: Asset<WaveTuning> = Asset::new(|| TUNING_FILE.table("waves"));

tables! {
    WaveTuning {
        first_countdown_seconds: u32,
        countdown_seconds: u32,
        bounty_scrap: u32,
        rush_scrap_per_minute: u32,
        pair_count_percent: u32,
        #[serde(deserialize_with = "positive")]
        previewed_waves: u16,
        fast_forward_times: u32,
        drop_ticks: u16,
    }
}

/// One line of a map's list of waves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct WaveEntry {
    pub(super) alien: AlienKind,
    pub(super) count: u32,
    pub(super) health_percent: u32,
    pub(super) gap_ms: u32,
    pub(super) countdown_seconds: u32,
    /// Paid out over its aliens as they die.
    pub(super) scrap: u32,
}

/// A wave as it meets this party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Wave {
    /// From 1.
    pub(crate) number: u16,
    pub(crate) alien: AlienKind,
    pub(crate) count: u32,
    pub(crate) health_percent: u32,
    pub(crate) gap: Ticks,
    pub(crate) countdown: Ticks,
    pub(crate) scrap: u32,
}

impl Map {
    /// The wave with this number, unless the map ends before it.
    pub(crate) fn wave(&self, number: u16, party: Party) -> Option<Wave> {
        let index = usize::from(number.checked_sub(1)?);
        let (listed, growth) = (&self.0.waves, self.0.endless_growth_percent);
        let wave = listed.get(if growth.is_some() { index.checked_rem(listed.len())? } else { index })?;
        let grow =
            |health: u32, growth: u32| (health + share(health, growth).max(1)).min(MOST_HEALTH_PERCENT);
        let count_percent = if party == Party::Pair { WAVES.pair_count_percent } else { 100 };
        Some(Wave {
            number,
            alien: wave.alien,
            count: share(wave.count, count_percent),
            health_percent: (0..index).filter_map(|_| growth).fold(wave.health_percent, grow),
            gap: Ticks(wave.gap_ms.saturating_mul(Ticks::PER_SECOND) / 1000),
            countdown: Ticks(wave.countdown_seconds.saturating_mul(Ticks::PER_SECOND)),
            scrap: wave.scrap,
        })
    }

    /// The waves after `latest` that the players are told of, soonest first.
    pub(crate) fn waves_after(&self, latest: u16, party: Party) -> impl Iterator<Item = Wave> {
        (1..=WAVES.previewed_waves).map_while(move |ahead| self.wave(latest.checked_add(ahead)?, party))
    }

    /// The party for which `wave` is this map's, which may not be the one that is playing on.
    pub(crate) fn party_met_by(&self, wave: &Wave) -> Option<Party> {
        [Party::Solo, Party::Pair].into_iter().find(|&party| self.wave(wave.number, party) == Some(*wave))
    }
}

impl Wave {
    pub(crate) fn health(&self) -> u32 {
        share(self.alien.tuning().health, self.health_percent)
    }

    /// The bounty on one alien. The remainders are spread so that the wave pays exactly its scrap.
    pub(crate) fn bounty(&self, index: u32) -> u16 {
        let paid_by = |aliens: u32| u64::from(self.scrap) * u64::from(aliens) / u64::from(self.count.max(1));
        (paid_by(index + 1) - paid_by(index)) as u16
    }

    /// One of its aliens as it lands on `tile`. Spawning gives it an id.
    pub(crate) fn new_alien(&self, bounty: u16, tile: Tile, now: Ticks) -> Alien {
        Alien {
            id: AlienId::default(),
            kind: self.alien,
            tile,
            heading: Heading::DOWN,
            offset: -1,
            health: self.health(),
            full_health: self.health(),
            wave: self.number,
            bounty,
            born: now,
            still_ticks: WAVES.drop_ticks,
            chilled_ticks: 0,
            flash_ticks: 0,
            leaps_left: self.alien.tuning().leaps,
            airborne: false,
            detours: 0,
        }
    }
}
