//! A boss's tick: it watches or listens while it is dormant, and breeds and fights once it is awake.

mod attacks;

use tandem_core::Ticks;

use crate::actors::{Actors, BOSS, Boss, BossKind, BossState, Culprit, Player, SENSES};
use crate::combat::{Combat, force_pod, rouse};
use crate::cues::CueKind;
use crate::dungeon::is_shut_in;
use crate::journal::{Journal, Notice};
use crate::stealth::Stealth;
use attacks::fight;

pub(crate) fn update_boss(combat: &mut Combat) {
    combat.with_boss(|combat, boss| {
        boss.age += Ticks(1);
        let is_over = boss.state_length().is_some_and(|length| boss.age >= length);
        let is_shut_in = is_shut_in(combat.floor, combat.doors);
        match (boss.state, boss.kind) {
            (BossState::Dormant, _) if watch(&mut combat.stealth(), is_shut_in, boss) => {}
            (BossState::Dormant, BossKind::Haustorium) => boss.sweep(),
            (BossState::Dormant, BossKind::Nepenthes) => boss.prowl(combat.terrain),
            (BossState::Dormant, BossKind::Corolla) if !is_shut_in => boss.heard = None,
            (BossState::Dormant, BossKind::Corolla) if boss.has_lost_its_prey(combat.now) => {}
            (BossState::Dormant, BossKind::Corolla) => rouse(combat.journal, boss),
            (BossState::Blinded, _) if is_over => boss.begin(BossState::Dormant),
            (BossState::Blinded | BossState::Dying, _) => {}
            (BossState::Recover, BossKind::Corolla) if is_over && boss.has_lost_its_prey(combat.now) => {
                boss.begin(BossState::Dormant);
                combat.journal.cue(CueKind::LostInterest, boss.spot());
                combat.journal.announce(Notice::BossClosed);
            }
            _ => {
                boss.drink(combat.now);
                breed(combat.now, combat.actors, combat.journal, boss);
                fight(combat, boss, is_over);
            }
        }
    });
}

/// Says whether its gaze has fallen on someone.
fn watch(stealth: &mut Stealth, is_shut_in: bool, boss: &mut Boss) -> bool {
    let is_seen = |player: &&Player| {
        player.is_in(boss.room) && boss.gaze().is_some_and(|gaze| stealth.sight().is_seen(player, gaze))
    };
    let seen = stealth.actors.players.standing().find(is_seen).map(|player| player.seat);
    let Some(seat) = seen.filter(|_| is_shut_in) else {
        boss.suspicion = boss.suspicion.saturating_sub(1);
        return false;
    };
    if boss.suspicion == 0 {
        stealth.journal.cue(CueKind::Suspicious, boss.spot());
    }
    boss.suspicion =
        boss.suspicion.saturating_add((boss.suspicion == 0 || stealth.is_suspicion_due(seat)).into());
    if boss.suspicion >= SENSES.suspicion_ticks {
        stealth.detect(seat, Culprit::Boss);
        rouse(stealth.journal, boss);
    }
    true
}

fn breed(now: Ticks, actors: &mut Actors, journal: &mut Journal, boss: &Boss) {
    if now.0.is_multiple_of(boss.for_phase(&boss.kind.stats().hatch_every_ticks).0) {
        let brood = actors.enemies.iter().filter(|enemy| enemy.home == boss.room).count();
        let players = actors.players.party.seats().len();
        let room_for = usize::from(BOSS.most_brood[players - 1]).saturating_sub(brood);
        (0..room_for.min(players)).for_each(|_| force_pod(now, &mut actors.pods, journal, boss.room));
    }
}
