//! The Gall: a mortar that lobs acid over cover, at you or at where you last were.

use serde::{Deserialize, Serialize};

use super::{Act, Character, Enemy, Footwork, Stats};
use crate::{
    Cuscuta,
    blows::Culprit,
    cues::CueKind,
    patches::PatchKind,
    terrain::Terrain,
    tuning::{Pixels, Tiles},
};
use tandem_core::{
    Ticks,
    geometry::{Distance, Vector},
    scene::ThreatShape,
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Gall {
    stats: Stats,
    splash_pixels: Pixels,
    shy_tiles: Tiles,
}

impl Character for Gall {
    fn advice(&self) -> &'static str {
        "A Gall shells the place where it last saw you, cover or no cover. Keep moving, and close in."
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        (enemy.mark, ThreatShape::Disc { radius: self.splash_pixels.distance() })
    }

    fn strike(&self, enemy: &mut Enemy, game: &mut Cuscuta) {
        if enemy.age == Ticks::ZERO {
            let spot = game.land_attack(enemy, CueKind::AcidSplash);
            game.spill(PatchKind::Acid(Culprit::Enemy(enemy.kind)), spot);
        }
    }

    fn footwork(&self, gap: Distance) -> Footwork {
        match gap {
            _ if gap < self.shy_tiles.distance() => Footwork::Retreat,
            _ if gap > self.stats.attack.range_pixels.distance() => Footwork::Close,
            _ => Footwork::Hold,
        }
    }

    fn scheme(&self, enemy: &mut Enemy, game: &mut Cuscuta) -> bool {
        let range = self.stats.attack.range_pixels.distance();
        let lost = enemy
            .trail()
            .filter(|trail| trail.at < game.tick && trail.position.is_within(range, enemy.position));
        let Some(trail) = lost.filter(|_| enemy.is_hunting()) else { return false };
        if !game.wind_up_at(enemy, trail) {
            enemy.begin(Act::Standing);
        }
        true
    }
}
