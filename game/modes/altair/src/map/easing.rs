//! A map as it is played at a difficulty. Its file describes `hard`.

use std::ops::RangeInclusive;

use tandem_core::{Difficulty, snapshot::Shared};

use super::{Map, MapData, limits};
use crate::difficulty::{CHALLENGES, Challenge, Easing};
use crate::tuning::share;

impl Map {
    /// It stays within the limits of a map, so that a snapshot of it passes the same check.
    pub(crate) fn at(&self, difficulty: Difficulty) -> Self {
        let mut map = MapData::clone(&self.0);
        let countdown_percent = Challenge::ShortNotice.percent(difficulty, CHALLENGES.countdown_percent);
        // The first countdown is the time to read the briefing, and to put up anything at all.
        for wave in map.waves.iter_mut().skip(1) {
            scale(&mut wave.countdown_seconds, countdown_percent, limits::COUNTDOWN_SECONDS);
        }
        if let Some(easing) = Easing::of(difficulty) {
            let own = match difficulty {
                Difficulty::Easy => map.easy_toughness_percent,
                _ => map.normal_toughness_percent,
            };
            map.ease(easing, own.unwrap_or(easing.toughness_percent));
        }
        Self(Shared::new(map))
    }
}

impl MapData {
    /// A wave pays the same however few it has, so the players can afford the same defence at every difficulty.
    fn ease(&mut self, easing: &Easing, toughness_percent: u32) {
        for wave in &mut self.waves {
            scale(&mut wave.count, easing.count_percent, limits::COUNT);
            scale(&mut wave.gap_ms, easing.gap_percent, limits::GAP_MS);
            scale(&mut wave.countdown_seconds, easing.countdown_percent, limits::COUNTDOWN_SECONDS);
            let extra = wave.health_percent.saturating_sub(100);
            wave.health_percent -= extra - share(extra, toughness_percent).min(extra);
        }
        if let Some(growth) = &mut self.endless_growth_percent {
            scale(growth, toughness_percent, limits::PERCENT);
        } else {
            self.soften_opening(easing);
        }
    }

    /// A beginner's first few towers leave whole routes bare, and a game lost then has taught nothing. An endless
    /// list comes round again, so it has no opening.
    fn soften_opening(&mut self, easing: &Easing) {
        for (left, wave) in (1..=easing.opening_waves).rev().zip(&mut self.waves) {
            let faded =
                |first: u32| 100 - 100_u32.saturating_sub(first).saturating_mul(left) / easing.opening_waves;
            scale(&mut wave.count, faded(easing.opening_count_percent), limits::COUNT);
            scale(&mut wave.health_percent, faded(easing.opening_health_percent), limits::HEALTH_PERCENT);
        }
    }
}

fn scale(value: &mut u32, percent: u32, limits: RangeInclusive<u32>) {
    *value = share(*value, percent).clamp(*limits.start(), *limits.end());
}
