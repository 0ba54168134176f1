//! A blow finding its target, and an attack finding a player.

use tandem_core::PlayerId;
use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::Threat;

use super::{Combat, pods::burst_pod, rescue::down};
use crate::actors::{Action, BOSS, Blow, Culprit, PLAYER, PODS, covers};
use crate::cues::CueKind;
use crate::difficulty::{CHALLENGES, Challenge, pressure};
use crate::hazards::Force;
use crate::items::{MUTATIONS, Mutation};
use crate::journal::{Count, Event};

/// What a player can hit. An index holds for the rest of the tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Enemy(usize),
    Pod(usize),
    Boss,
}

impl Combat<'_> {
    /// Everything that can be hit, with its place and its radius.
    pub(super) fn targets(&self) -> impl Iterator<Item = (Target, Vector, Distance)> {
        let enemies = self.actors.enemies.iter().enumerate().filter(|(_, enemy)| enemy.health > 0);
        let pods = self.actors.pods.iter().enumerate().filter(|(_, pod)| pod.is_swelling());
        let boss = self.boss.iter().filter(|boss| boss.can_be_hit());
        (enemies.map(|(index, enemy)| (Target::Enemy(index), enemy.position, enemy.radius())))
            .chain(pods.map(|(index, pod)| (Target::Pod(index), pod.position, PODS.radius_pixels.distance())))
            .chain(boss.map(|boss| (Target::Boss, boss.position, BOSS.radius_pixels.distance())))
    }

    pub(super) fn strike(&mut self, target: Target, blow: Blow) {
        match target {
            _ if self.actors.players.is_sheltered(self.floor, blow.by) => {}
            Target::Enemy(index) => self.wound_enemy(index, blow),
            Target::Pod(index) => burst_pod(self.now, &mut self.actors.pods, self.journal, index),
            Target::Boss => self.wound_boss(blow),
        }
    }

    /// Hurts a player, unless they cannot be hurt just now, and says whether it did.
    pub(crate) fn hurt(&mut self, seat: PlayerId, half_hearts: u8, direction: Angle, by: Culprit) -> bool {
        let is_spared = self.actors.players.is_sheltered(self.floor, seat)
            || self.journal.finale.is_some()
            || self.is_leaving;
        let (tuning, player) = (&*PLAYER, &mut self.actors.players[seat]);
        if player.is_tumbling() && player.has(Mutation::AdrenalGland) {
            player.buff_until(self.now + MUTATIONS.adrenal_gland_ticks);
        }
        if is_spared || !player.is_standing() || player.is_invulnerable(self.now) {
            return false;
        }
        if player.shield > 0 {
            player.shield -= 1;
            player.invulnerable_until = self.now + tuning.hit_invulnerable_ticks;
            self.journal.cue(CueKind::ShieldHit, player.spot().turned(direction));
            return true;
        }
        let half_hearts = player.soften(half_hearts, pressure(self.difficulty).harm_percent);
        // No blow brings anyone down in the tutorial.
        let half_hearts = half_hearts.min(player.health.saturating_sub(self.is_tutorial.into()));
        player.health -= half_hearts;
        player.invulnerable_until = self.now + tuning.hit_invulnerable_ticks;
        player.begin(Action::Hurt);
        player.recoil.stop_for(tuning.hit_stop_ticks);
        player.recoil.knock(direction, tuning.hit_knock_pixels.distance());
        player.recoil.flash(self.now);
        self.journal.cue(CueKind::PlayerHit, self.actors.players[seat].spot().turned(direction));
        self.journal.count_up(seat, Count::HalfHeartsLost, half_hearts.into());
        if self.boss.as_ref().is_some_and(|boss| self.actors.players[seat].is_in(boss.room)) {
            self.journal.count_up(seat, Count::LostInArenas, half_hearts.into());
        }
        self.journal.events.push(Event::PlayerHit { player: seat, by, half_hearts });

        if self.actors.players[seat].has(Mutation::NettleSkin) && by != Culprit::Acid {
            let (tuning, spot) = (&*MUTATIONS, self.actors.players[seat].spot());
            let force = Force::Daze(tuning.nettle_skin_ticks);
            self.hazards.prime_blast(self.now, spot, tuning.nettle_skin_pixels, force, seat);
        }
        if self.actors.players[seat].health == 0 {
            down(&mut self.actors.players, self.journal, seat, by);
            if Challenge::BleedingOut.holds_at(self.difficulty) {
                self.actors.players[seat].crawl_length = CHALLENGES.bleeding_out_ticks;
            }
        }
        true
    }

    /// Lands an announced attack on every player that it covers and no wall shields.
    pub(crate) fn land(&mut self, threat: &Threat, half_hearts: u8, by: Culprit) {
        for &seat in self.party.seats() {
            let position = self.actors.players[seat].position;
            // Only a player's middle counts, so that a near miss is a miss.
            if covers(threat, position, Distance::ZERO) && self.terrain.is_in_sight(threat.position, position)
            {
                self.hurt(seat, half_hearts, threat.position.angle_to(position), by);
            }
        }
    }
}
