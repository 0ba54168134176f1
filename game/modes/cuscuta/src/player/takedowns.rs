//! Takedowns: from behind, from any side of something helpless, or out of a locker.

use serde::{Deserialize, Serialize};

use super::Action;
use crate::{
    Cuscuta,
    cues::CueKind,
    enemies::{Death, Enemy},
    mutations::Mutation,
    patches::PatchKind,
    tuning,
    tuning::{Degrees, Pixels},
};
use tandem_core::{PlayerId, scene::SpriteId};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    reach_pixels: Pixels,
    pub(crate) behind_from_degrees: Degrees,
    from_locker_pixels: Pixels,
}

impl Cuscuta {
    /// The index of the nearest unaware enemy that is open to a player.
    pub(crate) fn takedown_victim(&self, seat: PlayerId) -> Option<usize> {
        let (tuning, player) = (tuning(), &self.players[seat]);
        let (from, is_in_locker) = (player.position, player.action == Action::Hide);
        let reach = match (player.has(Mutation::Tendril), is_in_locker) {
            (true, _) => tuning.mutations.tendril_pixels,
            (false, true) => tuning.takedowns.from_locker_pixels,
            (false, false) => tuning.takedowns.reach_pixels,
        };
        let is_open = |enemy: &Enemy| {
            let is_behind = enemy.position.angle_to(from).gap_to(enemy.facing)
                >= tuning.takedowns.behind_from_degrees.angle();
            is_behind || is_in_locker || enemy.is_dazed() || enemy.is_lurking()
        };
        let exposed = self.enemies.iter().enumerate().filter(|(_, enemy)| {
            enemy.position.is_within(reach.distance() + enemy.radius(), from)
                && enemy.is_unaware()
                && is_open(enemy)
                && self.terrain.is_in_sight(from, enemy.position)
        });
        let nearest = exposed.min_by_key(|(_, enemy)| enemy.position.distance_to(from));
        nearest.map(|(index, _)| index).filter(|_| player.is_standing() && !self.is_sheltered(seat))
    }

    pub(crate) fn start_takedown(&mut self, seat: PlayerId, victim: usize) {
        let (victim, player) = (&mut self.enemies[victim], &mut self.players[seat]);
        let from_locker = player.action == Action::Hide;
        victim.seize(seat);
        player.facing = player.position.angle_to(victim.position);
        let gap = player.position.distance_to(victim.position)
            - victim.radius()
            - tuning().player.radius_pixels.distance();
        if from_locker {
            victim.recoil.knock(victim.position.angle_to(player.position), gap);
        } else {
            player.recoil.knock(player.facing, gap);
        }
        player.begin(Action::Takedown {
            victim: victim.id,
            length: victim.kind.stats().takedown_ticks,
            from_locker,
        });
        self.cue(CueKind::Stab, self.players[seat].spot());
    }

    pub(super) fn finish_takedown(&mut self, seat: PlayerId, victim: SpriteId, from_locker: bool) {
        if from_locker {
            self.players[seat].begin(Action::Hide);
        }
        let Some(index) = self.enemies.iter().position(|enemy| enemy.id == victim && enemy.health > 0) else {
            return;
        };
        let spot = self.enemies[index].spot();
        self.cue(CueKind::Takedown, spot);
        // Finishing off a hunter that was only dazed is part of the fight.
        let death = match (self.enemies[index].is_hunting(), from_locker) {
            (true, _) => Death::Loud,
            (false, true) => Death::Traceless,
            (false, false) => Death::Silent,
        };
        self.kill(index, seat, death);
        if self.players[seat].has(Mutation::SmokeGland) {
            self.spill(PatchKind::Smoke, spot);
        }
    }
}
