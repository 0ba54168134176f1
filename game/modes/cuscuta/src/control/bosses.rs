//! A boss's tick: it watches or listens while it is dormant, and breeds and fights once it is awake.

mod attacks;

use tandem_core::Ticks;

use crate::actors::{BOSS, Boss, BossKind, BossState, Culprit, Player, SENSES};
use crate::combat::{Combat, force_pod, rouse};
use crate::cues::CueKind;
use crate::dungeon::{Door, is_shut_in};
use crate::journal::{Journal, Notice};
use crate::layout::Floor;
use attacks::fight;

pub(crate) fn update_boss(combat: &mut Combat) {
    combat.with_boss(|combat, boss| {
        boss.age += Ticks(1);
        let is_over = boss.state_length().is_some_and(|length| boss.age >= length);
        match (boss.state, boss.kind) {
            (BossState::Dormant, _) if watch(combat, boss) => {}
            (BossState::Dormant, BossKind::Haustorium) => boss.sweep(),
            (BossState::Dormant, BossKind::Nepenthes) => boss.prowl(combat.terrain),
            (BossState::Dormant, BossKind::Corolla) => {
                listen_for_prey(combat.now, combat.floor, combat.doors, combat.journal, boss)
            }
            (BossState::Blinded, _) if is_over => boss.begin(BossState::Dormant),
            (BossState::Blinded | BossState::Dying, _) => {}
            (BossState::Recover, BossKind::Corolla) if is_over && boss.has_lost_its_prey(combat.now) => {
                close_up(combat.journal, boss)
            }
            _ => {
                boss.drink(combat.now);
                breed(combat, boss);
                fight(combat, boss, is_over);
            }
        }
    });
}

/// Says whether its gaze has fallen on someone.
fn watch(combat: &mut Combat, boss: &mut Boss) -> bool {
    let is_seen = |player: &&Player| {
        player.is_in(boss.room) && boss.gaze().is_some_and(|gaze| combat.sight().is_seen(player, gaze))
    };
    let seen = combat.actors.players.standing().find(is_seen).map(|player| player.seat);
    let Some(seat) = seen.filter(|_| is_shut_in(combat.floor, combat.doors)) else {
        boss.suspicion = boss.suspicion.saturating_sub(1);
        return false;
    };
    if boss.suspicion == 0 {
        combat.journal.cue(CueKind::Suspicious, boss.spot());
    }
    boss.suspicion = boss.suspicion.saturating_add(1);
    if boss.suspicion >= SENSES.suspicion_ticks {
        combat.stealth().detect(seat, Culprit::Boss);
        rouse(combat.journal, boss);
    }
    true
}

fn listen_for_prey(now: Ticks, floor: &Floor, doors: &[Door], journal: &mut Journal, boss: &mut Boss) {
    if !is_shut_in(floor, doors) {
        boss.heard = None;
    } else if !boss.has_lost_its_prey(now) {
        rouse(journal, boss);
    }
}

fn close_up(journal: &mut Journal, boss: &mut Boss) {
    boss.begin(BossState::Dormant);
    journal.cue(CueKind::LostInterest, boss.spot());
    journal.announce(Notice::BossClosed);
}

fn breed(combat: &mut Combat, boss: &Boss) {
    if combat.now.0.is_multiple_of(boss.for_phase(&boss.kind.stats().hatch_every_ticks).0) {
        let brood = combat.actors.enemies.iter().filter(|enemy| enemy.home == boss.room).count();
        let players = combat.party.seats().len();
        let room_for = usize::from(BOSS.most_brood[players - 1]).saturating_sub(brood);
        (0..room_for.min(players))
            .for_each(|_| force_pod(combat.now, &mut combat.actors.pods, combat.journal, boss.room));
    }
}
