//! The matriarch's gift: every few seconds she stops, and jams the towers round her.

use super::Alien;
use crate::{
    Altair,
    events::{CueKind, Source},
    tuning::Shriek,
};
use tandem_core::{Ticks, geometry::Angle};

impl Alien {
    /// The shriek that it is winding up to, and for how long it has been.
    pub(crate) fn winding_up(&self, now: Ticks) -> Option<(&'static Shriek, Ticks)> {
        let shriek = self.kind.tuning().shriek.as_ref()?;
        let into_cycle = now.since(self.born).0 % shriek.every_ticks.0;
        Some((shriek, Ticks(into_cycle.checked_sub(shriek.every_ticks.since(shriek.wind_up_ticks).0)?)))
    }
}

impl Altair {
    pub(super) fn shriek(&mut self, alien: &mut Alien) {
        let Some((shriek, wound)) = alien.winding_up(self.now) else { return };
        alien.still_ticks = alien.still_ticks.max(1);
        if wound + Ticks(1) < shriek.wind_up_ticks {
            return;
        }
        let (position, radius) = (alien.position(), shriek.radius_centitiles.distance());
        for tower in self.towers.iter_mut().filter(|tower| position.is_within(radius, tower.tile.centre())) {
            tower.jammed_until = self.now + shriek.jam_ticks;
        }
        self.shaped_cue(CueKind::BossShriek, Source::Alien(alien.id), position, Angle::default(), radius);
    }
}
