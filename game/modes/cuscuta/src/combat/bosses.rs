//! A boss being struck and ambushed, losing a phase, and dying.

use tandem_core::{Outcome, PlayerId, Ticks, geometry::Vector};

use super::{Combat, Death, bring_back, pods::burst_pod, raise};
use crate::actors::{Action, BOSS, Blow, Boss, BossState, Culprit, PHASES};
use crate::cues::{CueKind, Part, Spot};
use crate::dungeon::is_shut_in;
use crate::hazards::PatchKind;
use crate::journal::{Event, Journal, Notice};

impl Combat<'_> {
    /// Lends out the boss, so that it can act on the game while it changes itself.
    pub(crate) fn with_boss(&mut self, act: impl FnOnce(&mut Self, &mut Boss)) {
        if let Some(mut boss) = self.boss.take() {
            act(self, &mut boss);
            *self.boss = Some(boss);
        }
    }

    pub(crate) fn wound_boss(&mut self, blow: Blow) {
        self.with_boss(|combat, boss| {
            combat.journal.cue(CueKind::EnemyHit, boss.spot().turned(blow.direction));
            if !is_shut_in(combat.floor, combat.doors) || !boss.can_be_hit() {
                return;
            }
            let striker = &combat.actors.players[blow.by];
            let points = u32::from(blow.points_from(striker, boss.state == BossState::Dormant));
            let times = if boss.state == BossState::Stunned { BOSS.nepenthes.stunned_times } else { 1 };
            boss.heard = Some((striker.position, combat.now));
            combat.drain(boss, points * times);
            let has_its_wits = boss.state == BossState::Blinded && boss.age >= BOSS.dazed_ticks;
            if boss.state == BossState::Dormant || has_its_wits {
                rouse(combat.journal, boss);
            }
        });
    }

    pub(crate) fn ambush_boss(&mut self, seat: PlayerId) {
        self.with_boss(|combat, boss| {
            let player = &mut combat.actors.players[seat];
            player.facing = player.position.angle_to(boss.position);
            player.begin(Action::Ambush);
            boss.heard = Some((player.position, combat.now));
            boss.ambushes_left = boss.ambushes_left.saturating_sub(1);
            combat.journal.cue(CueKind::Ambush, boss.spot());
            combat.journal.events.push(Event::BossAmbushed { player: seat });
            combat.drain(boss, boss.full_health * boss.kind.stats().ambush_percent / 100);
            if boss.state == BossState::Dormant {
                rouse(combat.journal, boss);
            }
        });
    }

    pub(crate) fn cut_tap(&mut self, seat: PlayerId, position: Vector) {
        self.with_boss(|combat, boss| {
            let Some(index) = boss.taps.iter().position(|tap| tap.position == position) else { return };
            let (tuning, unseen) = (&BOSS.haustorium, !boss.is_awake());
            boss.taps[index].is_cut = true;
            boss.sore_spot = Some(position);
            combat.journal.cue(CueKind::TapCut, Spot::at(Part::Tap.of(boss.room, index), position));
            combat.journal.events.push(Event::TapCut { player: seat, unseen });
            if unseen {
                combat.journal.announce(Notice::TapCutUnseen);
            }
            let percent = if unseen { tuning.unseen_cut_percent } else { tuning.seen_cut_percent };
            combat.drain(boss, boss.full_health * percent / 100);
            if boss.state == BossState::Dormant && boss.uncut_taps().next().is_none() {
                rouse(combat.journal, boss);
            }
        });
    }

    fn drain(&mut self, boss: &mut Boss, points: u32) {
        boss.recoil.flash(self.now);
        boss.health = boss.health.saturating_sub(points);
        if boss.health > boss.health_at(boss.phase + 1) {
            return;
        }
        self.hazards.eruptions.retain(|eruption| eruption.by != Culprit::Boss);
        if boss.health == 0 { self.kill_boss(boss) } else { self.blind(boss) }
    }

    fn blind(&mut self, boss: &mut Boss) {
        boss.phase = (boss.phase + 1).min(PHASES - 1);
        boss.begin(BossState::Blinded);
        (boss.heard, boss.sore_spot) = (None, None);
        boss.ambushes_left = boss.kind.stats().ambushes_per_phase;
        boss.regrow_taps(self.random);
        for &seat in self.party.seats() {
            bring_back(self.now, &mut self.actors.players, self.journal, seat);
        }
        self.journal.cue(CueKind::BossRoar, boss.spot());
        self.journal.announce(Notice::BossBlinded);
        self.journal.events.push(Event::BossPhase { phase: boss.phase + 1 });
    }

    /// Everything that it grew dies with it, and the fallen get up.
    fn kill_boss(&mut self, boss: &mut Boss) {
        boss.begin(BossState::Dying);
        for index in 0..self.actors.enemies.len() {
            let mut enemy = self.actors.enemies[index];
            if enemy.health > 0 {
                self.destroy(&mut enemy, Death::Loud);
                self.actors.enemies[index] = enemy;
            }
        }
        for index in 0..self.actors.pods.len() {
            if self.actors.pods[index].is_swelling() {
                burst_pod(self.now, &mut self.actors.pods, self.journal, index);
            }
        }
        self.hazards.patches.retain(|patch| !matches!(patch.kind, PatchKind::Acid(_)));
        self.alarm.until = Ticks::ZERO;
        for &seat in self.party.seats() {
            if !self.actors.players[seat].is_standing() && self.journal.finale.is_none() {
                raise(self.now, self.journal, &mut self.actors.players[seat]);
            }
        }
        self.journal.cue(CueKind::BossDied, boss.spot());
        self.journal.record.edit(|record| record.bosses_killed += 1);
        self.journal.events.push(Event::BossKilled);
        if self.floor.level.below().is_none() {
            self.journal.conclude(Outcome::Won);
        }
    }
}

pub(crate) fn rouse(journal: &mut Journal, boss: &mut Boss) {
    boss.begin(BossState::Roaring);
    boss.suspicion = 0;
    journal.cue(CueKind::BossRoar, boss.spot());
    journal.announce(Notice::BossWoke);
}
