//! The Puffer: a sac of spores that runs at you and bursts. Kill it among its kin, and they sleep.

use serde::{Deserialize, Serialize};

use super::{Character, Death, Enemy, Footwork, Stats};
use crate::{Cuscuta, cues::CueKind, patches::PatchKind, terrain::Terrain, tuning::Pixels};
use tandem_core::{
    Ticks,
    geometry::{Distance, Vector},
    scene::ThreatShape,
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Puffer {
    stats: Stats,
    burst_pixels: Pixels,
}

impl Character for Puffer {
    fn advice(&self) -> &'static str {
        "A Puffer bursts once it swells. Back off, or shoot it where its spores will daze its kin."
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        (enemy.position, ThreatShape::Disc { radius: self.burst_pixels.distance() })
    }

    fn strike(&self, enemy: &mut Enemy, game: &mut Cuscuta) {
        if enemy.age == Ticks::ZERO {
            game.land_attack(enemy, CueKind::Flare);
            self.burst(enemy, game);
            game.fell(enemy, Death::Traceless);
        }
    }

    fn footwork(&self, _gap: Distance) -> Footwork {
        Footwork::Close
    }

    fn burst(&self, enemy: &Enemy, game: &mut Cuscuta) {
        game.spill(PatchKind::Spores, enemy.spot());
    }
}
