//! The Ram: it charges the length of a room, through its own kin, and knocks itself out on a wall.

use serde::{Deserialize, Serialize};

use super::{Act, Character, Enemy, Stats, lunges::Lunge};
use crate::{
    Cuscuta,
    blows::{Blow, Manner, covers},
    cues::CueKind,
    terrain::Terrain,
};
use tandem_core::{Ticks, geometry::Vector, scene::ThreatShape};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ram {
    stats: Stats,
    lunge: Lunge,
    trample_points: u16,
    daze_ticks: Ticks,
}

impl Character for Ram {
    fn advice(&self) -> &'static str {
        "A Ram cannot stop. Stand before a wall or its kin, step aside, and take it down while it reels."
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn threat(&self, enemy: &Enemy, terrain: &Terrain) -> (Vector, ThreatShape) {
        self.lunge.lane(enemy, terrain)
    }

    fn strike(&self, enemy: &mut Enemy, game: &mut Cuscuta) {
        let Act::Strike(quarry) = enemy.act else { return };
        let Some(swept) = game.lunge(enemy, &self.lunge, CueKind::Charge) else {
            enemy.begin(Act::Dazed(self.daze_ticks));
            return game.cue_reaching(CueKind::Slam, enemy.spot(), enemy.radius() * 2);
        };
        let (trample, now) = (Blow::indirect(quarry, self.trample_points, Manner::Stray), game.tick);
        // One that is still flashing has just been trampled.
        game.wound_all(Blow { direction: enemy.facing, knock: enemy.radius() * 3, ..trample }, |other| {
            other.id != enemy.id
                && covers(&swept, other.position, other.radius())
                && !other.recoil.is_flashing(now)
        });
    }
}
