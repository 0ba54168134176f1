//! A boss being struck and ambushed, losing a phase, and dying.

use super::{Boss, Mood};
use crate::{
    Cuscuta, Event,
    blows::{Blow, Culprit},
    cues::{CueKind, Spot},
    enemies::Death,
    news::Notice,
    patches::PatchKind,
    player::Action,
    tuning,
};
use tandem_core::{Outcome, PlayerId, Ticks, geometry::Vector};

impl Boss {
    /// Whether it is dormant, and has not been ambushed too often in this phase.
    pub(crate) fn can_be_ambushed(&self) -> bool {
        self.mood == Mood::Dormant && self.ambushes_left > 0
    }

    /// Whether someone at `position` could ambush it. One that has eyes has to be come at from behind.
    pub(crate) fn is_open_to(&self, position: Vector) -> bool {
        let (tuning, side) = (tuning(), self.position.angle_to(position).gap_to(self.facing));
        self.can_be_ambushed()
            && self.position.is_within(tuning.boss.ambush_reach_pixels.distance(), position)
            && (self.gaze().is_none() || side >= tuning.takedowns.behind_from_degrees.angle())
    }
}

impl Cuscuta {
    pub(crate) fn wound_boss(&mut self, blow: Blow) {
        self.with_boss(|game, boss| {
            game.cue(CueKind::EnemyHit, Spot { facing: blow.direction, ..boss.spot() });
            if !game.is_shut_in() || !boss.can_be_hit() {
                return;
            }
            let points = u32::from(blow.points_from(&game.players[blow.by], boss.mood == Mood::Dormant));
            let times = if boss.mood == Mood::Stunned { tuning().boss.nepenthes.stunned_times } else { 1 };
            boss.heard = Some((game.players[blow.by].position, game.tick));
            game.drain(boss, points * times);
            if boss.mood == Mood::Dormant
                || (boss.mood == Mood::Blinded && boss.age >= tuning().boss.dazed_ticks)
            {
                game.rouse(boss);
            }
        });
    }

    pub(crate) fn ambush_boss(&mut self, seat: PlayerId) {
        self.with_boss(|game, boss| {
            let player = &mut game.players[seat];
            player.facing = player.position.angle_to(boss.position);
            player.begin(Action::Ambush);
            boss.heard = Some((player.position, game.tick));
            boss.ambushes_left = boss.ambushes_left.saturating_sub(1);
            game.cue(CueKind::Ambush, boss.spot());
            game.events.push(Event::BossAmbushed { player: seat });
            game.drain(boss, boss.full_health * boss.kind.stats().ambush_percent / 100);
            if boss.mood == Mood::Dormant {
                game.rouse(boss);
            }
        });
    }

    pub(super) fn drain(&mut self, boss: &mut Boss, points: u32) {
        boss.recoil.flash(self.tick);
        boss.health = boss.health.saturating_sub(points);
        if boss.health > boss.health_at(boss.phase + 1) {
            return;
        }
        self.eruptions.retain(|eruption| eruption.by != Culprit::Boss);
        if boss.health == 0 { self.wither(boss) } else { self.blind(boss) }
    }

    fn blind(&mut self, boss: &mut Boss) {
        boss.phase = (boss.phase + 1).min(super::PHASES - 1);
        boss.begin(Mood::Blinded);
        (boss.heard, boss.sore_spot) = (None, None);
        boss.ambushes_left = boss.kind.stats().ambushes_per_phase;
        boss.regrow_taps(&mut self.combat_random);
        self.party.seats().iter().for_each(|&seat| self.bring_back(seat));
        self.cue(CueKind::BossRoar, boss.spot());
        self.announce(Notice::BossBlinded);
        self.events.push(Event::BossPhase { phase: boss.phase + 1 });
    }

    /// Everything that it grew dies with it, and the fallen get up.
    fn wither(&mut self, boss: &mut Boss) {
        boss.begin(Mood::Dying);
        for index in 0..self.enemies.len() {
            let mut enemy = self.enemies[index];
            if enemy.health > 0 {
                self.fell(&mut enemy, Death::Loud);
                self.enemies[index] = enemy;
            }
        }
        for index in 0..self.pods.len() {
            if self.pods[index].is_swelling() {
                self.burst_pod(index);
            }
        }
        self.patches.retain(|patch| !matches!(patch.kind, PatchKind::Acid(_)));
        self.alarm_until = Ticks::ZERO;
        for &seat in self.party.seats() {
            if !self.players[seat].is_standing() && self.finale.is_none() {
                self.raise(seat);
            }
        }
        self.cue(CueKind::BossDied, boss.spot());
        self.record.edit(|record| record.bosses_killed += 1);
        self.events.push(Event::BossKilled);
        if self.floor.level.below().is_none() {
            self.conclude(Outcome::Won);
        }
    }
}
