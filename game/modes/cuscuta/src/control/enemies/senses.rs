//! What an enemy notices on a tick, what it passes on, and what it forgets.

use tandem_core::Ticks;

use super::{Command, Outlook};
use crate::actors::{Enemy, Mind, Physique, trail_of};

/// How often an enemy looks for bodies.
const BODY_CHECK: u32 = 16;

#[inline(always)]
pub(super) fn look(enemy: &mut Enemy, physique: &Physique, outlook: &mut Outlook) -> Option<Command> {
    let (now, seen) = (outlook.now, outlook.exposure.nearest_seen(enemy, physique));
    match (&mut enemy.mind, seen.map(|seat| trail_of(now, outlook.players, seat))) {
        (Mind::Hunting { trail, .. }, Some(sighting)) => {
            *trail = sighting;
            outlook.players[sighting.quarry].blow_cover();
            None
        }
        (Mind::Hunting { .. }, None) => None,
        (_, Some(sighting)) => Some(Command::Suspect(sighting)),
        (_, None) => {
            enemy.suspicion = enemy.suspicion.saturating_sub(enemy.has_turn(now, 2).into());
            let is_due = enemy.has_turn(now, BODY_CHECK) && outlook.corpses.iter().any(|body| !body.is_known);
            is_due.then_some(Command::LookForBodies)
        }
    }
}

/// What it has to tell the others now, if anything.
#[inline(always)]
pub(super) fn take_due_call(enemy: &mut Enemy, physique: &Physique, now: Ticks) -> Option<Command> {
    let Mind::Hunting { trail, calls_at } = &mut enemy.mind else { return None };
    if calls_at.is_some_and(|at| at > now) {
        return None;
    }
    let again = physique.calls_every.filter(|_| trail.at == now).map(|every| now + every);
    std::mem::replace(calls_at, again).map(|_| Command::Call(*trail))
}

#[inline(always)]
pub(super) fn forget(enemy: &Enemy, physique: &Physique, now: Ticks) -> Option<Command> {
    let (Mind::Hunting { trail, .. } | Mind::Searching { trail, .. }) = &enemy.mind else { return None };
    (now.since(trail.at) >= physique.memory).then_some(Command::LoseInterest)
}
