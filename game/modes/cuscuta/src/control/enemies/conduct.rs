//! What an enemy does with its body on a tick.

use tandem_core::Ticks;
use tandem_core::geometry::{Distance, Vector};

use super::tactics::{engage, may_attack};
use super::{Command, Outlook};
use crate::actors::{Act, Action, Enemy, Mind, Physique, Plan, Planner, SENSES, Surroundings};
use crate::difficulty::pressure;
use crate::hazards::PatchKind;

/// How near it comes to something that it wants a look at.
const INSPECTION: Distance = Distance::pixels(18);

/// One tick of an act that takes up its body. That may be over, and leave it free on the same tick.
#[inline(never)]
pub(super) fn carry_on(enemy: &mut Enemy, physique: &Physique, outlook: &Outlook) -> Option<Command> {
    let is_over = enemy.act_length().is_some_and(|length| enemy.age >= length);
    if is_over {
        enemy.begin(match enemy.act {
            Act::WindUp(quarry) => Act::Strike(quarry),
            Act::Strike(_) => Act::Recover,
            _ => Act::Standing,
        });
    }
    match enemy.act {
        Act::WindUp(_) if enemy.age < enemy.aiming_length() => {
            let target = enemy.trail().map_or(enemy.mark, |trail| trail.position);
            enemy.turn_to(physique, enemy.position.angle_to(target));
        }
        Act::Strike(quarry) => return Some(Command::Strike(quarry)),
        Act::Recover => {
            let rest =
                enemy.kind.stats().attack.cooldown_ticks + pressure(outlook.difficulty).extra_rest_ticks;
            enemy.rested_at = outlook.now + rest;
            return is_over.then_some(Command::MakeWay);
        }
        Act::Seized(by) if !outlook.players.party.seats().contains(&by) => enemy.begin(Act::Staggered),
        Act::Seized(by) if !matches!(outlook.players[by].action, Action::Takedown { .. }) => {
            return Some(Command::BreakFree(by));
        }
        _ => {}
    }
    None
}

/// What it does on a tick when its body is free.
#[inline(always)]
pub(super) fn follow_mind(enemy: &mut Enemy, physique: &Physique, outlook: &mut Outlook) -> Option<Command> {
    let Outlook { now, terrain, .. } = *outlook;
    if let Some(by) = enemy.maddened_by(now) {
        return Some(Command::Rage(by));
    }
    match physique.planner.map_or(Plan::Routine, |planner| plan(enemy, planner, outlook)) {
        Plan::Routine => {}
        Plan::Attack(trail) | Plan::AttackOrWait(trail) if may_attack(enemy, outlook, trail.quarry) => {
            return Some(Command::WindUp(trail));
        }
        Plan::Attack(_) => {}
        Plan::AttackOrWait(_) => {
            enemy.begin(Act::Standing);
            return None;
        }
        Plan::Busy => return None,
        Plan::RingBell(bell) => return Some(Command::RingBell(bell)),
        Plan::RaiseBody { index, health_percent } => {
            return Some(Command::RaiseBody { body: index, health_percent });
        }
    }
    match enemy.mind {
        Mind::Hunting { trail, .. } if trail.at == now => return engage(enemy, physique, outlook, trail),
        Mind::Hunting { trail, .. } => {
            if enemy.walk_to(physique, now, terrain, trail.position, physique.hunt_speed) {
                enemy.resolve(Mind::Searching { trail, place: trail.position });
                enemy.suspicion /= 2;
            }
        }
        Mind::Searching { .. } => enemy.search(physique, now, terrain, outlook.random),
        Mind::Curious { since, .. } if now.since(since) >= SENSES.curious_ticks => {
            return Some(Command::LoseInterest);
        }
        Mind::Curious { place, since } => investigate(enemy, physique, outlook, place, since),
        Mind::Calm if enemy.suspicion > 0 => enemy.begin(Act::Standing),
        Mind::Calm => enemy.patrol(physique, now, terrain),
    }
    None
}

/// What its own kind wants done.
#[inline(never)]
fn plan(enemy: &mut Enemy, planner: &dyn Planner, outlook: &Outlook) -> Plan {
    let Outlook { now, floor, terrain, hazards, corpses, ref players, .. } = *outlook;
    let is_in_smoke = &|point| hazards.patches_at(terrain, point).any(|patch| patch == PatchKind::Smoke);
    let fixtures = &hazards.fixtures;
    planner.plan(enemy, &Surroundings { now, floor, terrain, players, corpses, fixtures, is_in_smoke })
}

#[inline(never)]
fn investigate(enemy: &mut Enemy, physique: &Physique, outlook: &Outlook, place: Vector, since: Ticks) {
    if outlook.now.since(since) < SENSES.startle_ticks {
        enemy.begin(Act::Standing);
    } else if enemy.position.is_within(INSPECTION, place)
        || enemy.walk_to(physique, outlook.now, outlook.terrain, place, physique.search_speed)
    {
        enemy.begin(Act::Standing);
        enemy.turn_to(physique, enemy.position.angle_to(place));
    }
}
