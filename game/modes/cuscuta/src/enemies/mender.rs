//! The Mender: it stitches the dead back together, unless their bodies are gone.

use serde::{Deserialize, Serialize};

use super::{Act, Character, Enemy, Footwork, Kind, Stats, tactics::Swipe};
use crate::{Cuscuta, terrain::Terrain, tuning::Tiles};
use tandem_core::{
    Ticks,
    geometry::{Distance, Vector},
    scene::ThreatShape,
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Mender {
    stats: Stats,
    swipe: Swipe,
    search_tiles: Tiles,
    mend_ticks: Ticks,
    mended_health_percent: u16,
}

impl Character for Mender {
    fn advice(&self) -> &'static str {
        "A Mender raises the dead. Kill it first, or leave it no bodies."
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        self.swipe.arc(enemy)
    }

    fn footwork(&self, gap: Distance) -> Footwork {
        if gap < self.search_tiles.distance() / 2 { Footwork::Retreat } else { Footwork::Hold }
    }

    fn scheme(&self, enemy: &mut Enemy, game: &mut Cuscuta) -> bool {
        let patient = game.remains.iter().position(|body| {
            body.position.is_within(self.search_tiles.distance(), enemy.position)
                && !matches!(body.kind, Kind::Mender | Kind::Dogbane | Kind::Aegis)
                && game.terrain.is_clear(enemy.position, body.position)
        });
        let Some(index) = patient else { return false };
        enemy.mark = game.remains[index].position;
        let thread = self.stats.attack.range_pixels.distance();
        let goal = if enemy.position.is_within(thread, enemy.mark) { enemy.position } else { enemy.mark };
        if game.walk_to_and(enemy, goal, enemy.search_speed(), Act::Working) && enemy.age >= self.mend_ticks {
            game.raise_body(index, enemy.home, self.mended_health_percent);
            enemy.begin(Act::Recover);
        }
        true
    }
}
