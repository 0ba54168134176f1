//! The matriarch's shriek: every few seconds she stops, and jams the towers round her.

use tandem_core::{Ticks, tables, tuning::positive};

use super::{Alien, kinds::Special};
use crate::cues::{CueKind, Cues, Source};
use crate::towers::Towers;
use crate::tuning::Centitiles;

tables! {
    Shriek {
        #[serde(deserialize_with = "positive")]
        every_ticks: Ticks,
        wind_up_ticks: Ticks,
        radius_centitiles: Centitiles,
        jam_ticks: Ticks,
    }
}

impl Alien {
    /// The shriek that it is winding up to, and for how long it has been.
    pub(crate) fn winding_up(&self, now: Ticks) -> Option<(&'static Shriek, Ticks)> {
        let shriek = self.kind.tuning().shriek.as_ref()?;
        let into_cycle = now.since(self.born).0 % shriek.every_ticks.0;
        Some((shriek, Ticks(into_cycle.checked_sub(shriek.every_ticks.since(shriek.wind_up_ticks).0)?)))
    }
}

impl Special for Shriek {
    fn on_tick(&self, alien: &mut Alien, towers: &mut Towers, cues: &mut Cues, now: Ticks) {
        let Some((_, wound)) = alien.winding_up(now) else { return };
        alien.still_ticks = alien.still_ticks.max(1);
        if wound + Ticks(1) < self.wind_up_ticks {
            return;
        }
        let (position, radius) = (alien.position(), self.radius_centitiles.distance());
        towers.jam(position, radius, now + self.jam_ticks);
        cues.around(CueKind::BossShriek, Source::Alien(alien.id), position, radius);
    }
}
