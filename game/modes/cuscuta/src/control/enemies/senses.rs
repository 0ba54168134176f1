//! What an enemy notices on a tick.

use tandem_core::Ticks;

use crate::actors::{Enemy, Mind, Physique, Trail, trail_of};
use crate::combat::Combat;

/// How often an enemy looks for bodies.
const BODY_CHECK: u32 = 16;

pub(super) fn sense(combat: &mut Combat, enemy: &mut Enemy, physique: &Physique) {
    let now = combat.now;
    if !enemy.has_eyes_open(now) {
        return;
    }
    let seen = combat.sight().nearest_seen(enemy, physique);
    match (&mut enemy.mind, seen.map(|seat| trail_of(now, &combat.actors.players, seat))) {
        (Mind::Hunting { trail, .. }, Some(sighting)) => {
            *trail = sighting;
            combat.actors.players[sighting.quarry].blow_cover();
        }
        (Mind::Hunting { .. }, None) => {}
        (_, Some(sighting)) => combat.stealth().grow_suspicious(enemy, sighting),
        (_, None) => {
            enemy.suspicion = enemy.suspicion.saturating_sub(enemy.has_turn(now, 2).into());
            if enemy.has_turn(now, BODY_CHECK) {
                combat.stealth().look_for_bodies(enemy);
            }
        }
    }
    if let Some(trail) = take_due_call(now, enemy, physique) {
        combat.stealth().call(enemy, trail);
    }
}

/// What it has to tell the others now, if anything.
fn take_due_call(now: Ticks, enemy: &mut Enemy, physique: &Physique) -> Option<Trail> {
    let Mind::Hunting { trail, calls_at } = &mut enemy.mind else { return None };
    if calls_at.is_some_and(|at| at > now) {
        return None;
    }
    let again = physique.calls_every.filter(|_| trail.at == now).map(|every| now + every);
    std::mem::replace(calls_at, again).map(|_| *trail)
}
