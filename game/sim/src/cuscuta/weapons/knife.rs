//! The knife: quick silent stabs, and takedowns from behind whatever else is wielded.

use serde::{Deserialize, Serialize};

use super::{Arm, Stats};
use crate::{
    PlayerId,
    cuscuta::{
        Cuscuta,
        blows::Blow,
        cues::CueKind,
        player::Action,
        tuning,
        tuning::{Degrees, Pixels},
    },
    scene::SpriteId,
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Knife {
    stats: Stats,
    spread_degrees: Degrees,
    takedown_reach_pixels: Pixels,
    takedown_from_degrees: Degrees,
}

impl Arm for Knife {
    fn look(&self) -> &'static str {
        "cuscuta/knife"
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn ready(&self, game: &mut Cuscuta, seat: PlayerId) {
        if let Some(victim) = game.takedown_victim(seat) {
            game.start_takedown(seat, victim);
        }
    }

    fn release(&self, game: &mut Cuscuta, blow: Blow, _chain: u8) {
        game.cue_reaching(CueKind::Stab, game.players[blow.by].spot(), self.stats.reach_pixels.distance());
        game.cut(&game.arc_of(blow.by, &self.stats, self.spread_degrees.angle()), blow);
    }
}

impl Cuscuta {
    /// The index of the nearest unaware enemy whose back is within a player's reach.
    pub(in crate::cuscuta) fn takedown_victim(&self, seat: PlayerId) -> Option<usize> {
        let (knife, from) = (&tuning().weapons.knife, self.players[seat].position);
        let exposed = self.enemies.iter().enumerate().filter(|(_, enemy)| {
            enemy.position.is_within(knife.takedown_reach_pixels.distance() + enemy.radius(), from)
                && enemy.is_unaware()
                && enemy.position.angle_to(from).gap_to(enemy.facing) >= knife.takedown_from_degrees.angle()
                && self.terrain.is_in_sight(from, enemy.position)
        });
        let nearest = exposed.min_by_key(|(_, enemy)| enemy.position.distance_to(from));
        nearest
            .map(|(index, _)| index)
            .filter(|_| self.players[seat].is_standing() && !self.is_sheltered(seat))
    }

    pub(in crate::cuscuta) fn start_takedown(&mut self, seat: PlayerId, victim: usize) {
        let (victim, player) = (&mut self.enemies[victim], &mut self.players[seat]);
        victim.seize(seat);
        player.facing = player.position.angle_to(victim.position);
        let gap = player.position.distance_to(victim.position) - victim.radius();
        player.recoil.knock(player.facing, gap - tuning().player.radius_pixels.distance());
        player.begin(Action::Takedown { victim: victim.id, length: victim.kind.stats().takedown_ticks });
        self.cue(CueKind::Stab, self.players[seat].spot());
    }

    pub(in crate::cuscuta) fn finish_takedown(&mut self, seat: PlayerId, victim: SpriteId) {
        if let Some(index) = self.enemies.iter().position(|enemy| enemy.id == victim && enemy.health > 0) {
            self.cue(CueKind::Takedown, self.enemies[index].spot());
            self.kill(index, seat, true);
        }
    }
}
