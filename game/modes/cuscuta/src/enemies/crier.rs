//! The Crier: at the sight of you, or of a body, it runs for its room's bell.

use serde::{Deserialize, Serialize};

use super::{Act, Character, Enemy, Footwork, Stats, tactics::Swipe};
use crate::{Cuscuta, fixtures::FixtureKind, terrain::Terrain};
use tandem_core::{
    Ticks,
    geometry::{Distance, Vector},
    scene::ThreatShape,
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Crier {
    stats: Stats,
    swipe: Swipe,
    ring_ticks: Ticks,
}

/// The index of the bell that it is making for.
fn errand(enemy: &Enemy, game: &Cuscuta) -> Option<usize> {
    let home =
        game.floor.plots.get(enemy.home.index()).filter(|_| enemy.trail().is_some() || enemy.is_wary)?;
    game.fixtures.iter().position(|bell| {
        bell.kind == FixtureKind::Bell
            && bell.is_intact(game.tick)
            && home.area.contains(bell.position.tile())
    })
}

impl Character for Crier {
    fn advice(&self) -> &'static str {
        "A Crier runs for the bell. Kill it first, or cut the bell before it sees you."
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        self.swipe.arc(enemy)
    }

    fn footwork(&self, _gap: Distance) -> Footwork {
        Footwork::Close
    }

    fn scheme(&self, enemy: &mut Enemy, game: &mut Cuscuta) -> bool {
        let Some(bell) = errand(enemy, game) else { return false };
        if game.walk_to_and(
            enemy,
            game.fixtures[bell].position,
            self.stats.hunt_pixels_per_second.per_tick(),
            Act::Working,
        ) && enemy.age >= self.ring_ticks
        {
            game.ring_bell(bell, enemy.trail().map_or(enemy.mark, |trail| trail.position));
        }
        true
    }

    fn badge(&self, enemy: &Enemy, game: &Cuscuta) -> Option<&'static str> {
        errand(enemy, game).map(|_| "badge/bell")
    }
}
