//! The whole state of a game: a struct for each group.

use serde::{Deserialize, Serialize};
use tandem_core::{Difficulty, Outcome, Party, Ticks};

use crate::aliens::Aliens;
use crate::crews::Crews;
use crate::events::Log;
use crate::forecast::Forecast;
use crate::hull::Ship;
use crate::lessons::Tutorial;
use crate::map::{Map, Wave};
use crate::players::{Loadout, Players};
use crate::record::Record;
use crate::towers::Towers;
use crate::waves::WavePhase;

/// The whole state of a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Altair {
    /// As the difficulty has changed it.
    pub(crate) map: Map,
    pub(crate) party: Party,
    /// The players' clock, which cues, pings and scenes go by.
    pub(crate) frame: Ticks,
    /// The hull's clock, which fast-forward hurries.
    pub(crate) now: Ticks,
    pub(crate) ship: Ship,
    pub(crate) waves: WavePhase,
    pub(crate) aliens: Aliens,
    pub(crate) towers: Towers,
    pub(crate) crews: Crews,
    pub(crate) players: Players,
    pub(crate) record: Record,
    pub(crate) log: Log,
    pub(crate) tutorial: Option<Tutorial>,
    /// Whether a player holds the pause, so that an order would be planned.
    pub(crate) is_paused: bool,
    pub(crate) forecast: Forecast,
}

impl Altair {
    pub(crate) fn on(
        map: &Map,
        party: Party,
        seed: u64,
        difficulty: Difficulty,
        loadouts: [Loadout; 2],
    ) -> Self {
        let map = map.at(difficulty);
        Self {
            party,
            frame: Ticks::ZERO,
            now: Ticks::ZERO,
            ship: Ship::new(map.hull(), difficulty),
            waves: WavePhase::before(map.wave(1, party), Ticks::ZERO),
            aliens: Aliens::default(),
            towers: Towers::new(seed),
            crews: Crews::default(),
            players: Players::new(loadouts),
            record: Record::default(),
            log: Log::default(),
            tutorial: None,
            is_paused: false,
            forecast: Forecast::default(),
            map,
        }
    }

    pub(crate) fn decided(&self) -> Option<Outcome> {
        let is_won = matches!(self.waves, WavePhase::Over) && self.aliens.living.is_empty();
        if self.ship.is_lost() { Some(Outcome::Lost) } else { is_won.then_some(Outcome::Won) }
    }

    /// Whether the hull is clear, with the next wave still to come.
    pub(crate) fn is_quiet(&self) -> bool {
        self.aliens.living.is_empty() && matches!(self.waves, WavePhase::Countdown { .. })
    }

    /// The waves before the one that is being fought, or waited for on a clear hull.
    pub(crate) fn waves_survived(&self) -> u16 {
        self.record.wave().saturating_sub((!self.is_quiet()).into())
    }

    /// The waves that the players are told of, soonest first.
    pub(crate) fn coming(&self) -> impl Iterator<Item = Wave> {
        self.map.waves_after(self.record.wave(), self.party)
    }
}
