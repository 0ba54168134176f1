//! The Ear: blind. One noise turns it, a second sets it on you, and it screams at the place.

use serde::{Deserialize, Serialize};

use super::{Character, Enemy, Stats, tactics::Swipe};
use crate::{Cuscuta, cues::CueKind, terrain::Terrain, tuning::Tiles};
use tandem_core::{Ticks, geometry::Vector, scene::ThreatShape};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ear {
    stats: Stats,
    swipe: Swipe,
    hearing_percent: i32,
    scream_noise_tiles: Tiles,
}

impl Character for Ear {
    fn advice(&self) -> &'static str {
        "An Ear is blind. Crouch and you can walk right past it, and a decoy will lead it anywhere."
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        self.swipe.arc(enemy)
    }

    fn strike(&self, enemy: &mut Enemy, game: &mut Cuscuta) {
        if enemy.age == Ticks::ZERO {
            let spot = game.land_attack(enemy, CueKind::Scream);
            game.make_noise(spot, self.scream_noise_tiles.distance());
        }
    }

    fn scheme(&self, enemy: &mut Enemy, game: &mut Cuscuta) -> bool {
        let range = self.stats.attack.range_pixels.distance();
        enemy.trail().is_some_and(|trail| {
            // Once for each noise, so that someone who keeps still is let be.
            trail.at
                >= enemy.rested_at.since(self.stats.attack.recover_ticks + self.stats.attack.cooldown_ticks)
                && trail.position.is_within(range, enemy.position)
                && game.terrain.is_in_sight(enemy.position, trail.position)
                && game.wind_up_at(enemy, trail)
        })
    }

    fn hearing_percent(&self) -> Option<i32> {
        Some(self.hearing_percent)
    }
}
