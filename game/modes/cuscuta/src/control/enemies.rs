//! An enemy's tick: it senses, acts on what it believes, and is jostled.

mod senses;
mod tactics;

use tandem_core::geometry::{Distance, Vector};
use tandem_core::{PlayerId, Ticks};

use crate::actors::{
    Act, Action, Actors, Blow, BlowKind, Enemy, Mind, PHYSIQUES, Physique, Plan, Planner, SENSES,
    Surroundings, TACTICS, WAKE_CHECK, shoves,
};
use crate::combat::{Combat, raise_body};
use crate::cues::CueKind;
use crate::difficulty::pressure;
use crate::hazards::PatchKind;
use crate::stealth::Stealth;
use senses::sense;
use tactics::{engage, strike, touch_players, wind_up_at};

/// How near it comes to something that it wants a look at.
const INSPECTION: Distance = Distance::pixels(18);
/// A maddened enemy strikes from this far beyond touching.
const MAD_REACH: Distance = Distance::pixels(8);

#[inline(never)]
pub(crate) fn update_enemies(combat: &mut Combat) {
    if combat.now.0.is_multiple_of(WAKE_CHECK) {
        combat.actors.sleep_and_wake();
    }
    let Actors { enemies, attackers, .. } = combat.actors;
    for (index, enemy) in enemies.iter().enumerate() {
        if let Some(seat) = enemy.victim() {
            attackers[seat].push(index);
        }
    }
    let physiques = &*PHYSIQUES;
    for (index, shove) in shoves(&combat.actors.enemies).into_iter().enumerate() {
        let original = &mut combat.actors.enemies[index];
        if original.health == 0 || original.recoil.is_stopped_this_tick() {
            continue;
        }
        // It thinks as a copy, so that it can act on the game while it changes itself.
        // Copying field by field avoids `memcpy`, whose wide stores stall the first read.
        let mut enemy = Enemy { age: original.age + Ticks(1), ..*original };
        let physique = &physiques[enemy.kind as usize];
        sense(combat, &mut enemy, physique);
        act(combat, &mut enemy, physique);
        enemy.jostle(combat.terrain, combat.boss.as_ref(), shove);
        if let Some(seat) = enemy.victim()
            && !combat.actors.attackers[seat].contains(&index)
        {
            combat.actors.attackers[seat].push(index);
        }
        combat.actors.enemies[index] = enemy;
    }
    combat.actors.attackers.iter_mut().for_each(Vec::clear);
}

fn act(combat: &mut Combat, enemy: &mut Enemy, physique: &Physique) {
    if enemy.act_length().is_some_and(|length| enemy.age >= length) {
        enemy.begin(match enemy.act {
            Act::WindUp(quarry) => Act::Strike(quarry),
            Act::Strike(_) => Act::Recover,
            _ => Act::Standing,
        });
    }
    match enemy.act {
        Act::Standing | Act::Moving | Act::Working => follow_mind(combat, enemy, physique),
        Act::WindUp(_) if enemy.age < enemy.aiming_length() => {
            enemy.turn_to(enemy.position.angle_to(enemy.trail().map_or(enemy.mark, |trail| trail.position)));
        }
        Act::Strike(quarry) => strike(combat, enemy, quarry),
        Act::Recover => {
            let rest =
                enemy.kind.stats().attack.cooldown_ticks + pressure(combat.difficulty).extra_rest_ticks;
            enemy.rested_at = combat.now + rest;
        }
        Act::Seized(by) if !combat.party.seats().contains(&by) => enemy.begin(Act::Staggered),
        Act::Seized(by) if !matches!(combat.actors.players[by].action, Action::Takedown { .. }) => {
            enemy.begin(Act::Staggered);
            combat.stealth().alert(enemy, by);
        }
        Act::WindUp(_) | Act::Hatching | Act::Staggered | Act::Dazed(_) | Act::Seized(_) => {}
    }
    touch_players(combat, enemy, physique);
}

/// What an enemy does on a tick when its body is free.
fn follow_mind(combat: &mut Combat, enemy: &mut Enemy, physique: &Physique) {
    if enemy.trail().is_some_and(|trail| combat.now.since(trail.at) >= physique.memory) {
        combat.stealth().lose_interest(enemy);
    }
    if let Some((by, _)) = enemy.madness.filter(|_| enemy.is_maddened(combat.now)) {
        return rage(combat, enemy, by);
    }
    if physique.planner.is_some_and(|planner| follow_plan(combat, enemy, planner)) {
        return;
    }
    match enemy.mind {
        Mind::Hunting { trail, .. } if trail.at == combat.now => engage(combat, enemy, physique, trail),
        Mind::Hunting { trail, .. } => {
            if enemy.walk_to(combat.now, combat.terrain, trail.position, physique.hunt_speed) {
                enemy.resolve(Mind::Searching { trail, place: trail.position });
                enemy.suspicion /= 2;
            }
        }
        Mind::Searching { .. } => enemy.search(combat.now, combat.terrain, combat.random),
        Mind::Curious { place, since } => investigate(&mut combat.stealth(), enemy, place, since),
        Mind::Calm if enemy.suspicion > 0 => enemy.begin(Act::Standing),
        Mind::Calm => enemy.patrol(combat.now, combat.terrain),
    }
}

/// Does what an enemy's own kind wants done, and says whether that has used its tick.
#[inline(never)]
fn follow_plan(combat: &mut Combat, enemy: &mut Enemy, planner: &dyn Planner) -> bool {
    let Combat { now, floor, terrain, actors, hazards, .. } = &*combat;
    let is_in_smoke = &|point| hazards.patches_at(terrain, point).any(|patch| patch == PatchKind::Smoke);
    let now = *now;
    let (players, corpses, fixtures) = (&actors.players, &actors.corpses, &hazards.fixtures);
    match planner.plan(enemy, &Surroundings { now, floor, terrain, players, corpses, fixtures, is_in_smoke })
    {
        Plan::Routine => return false,
        Plan::Busy => {}
        Plan::Attack(trail) => return wind_up_at(combat, enemy, trail),
        Plan::AttackOrWait(trail) => {
            if !wind_up_at(combat, enemy, trail) {
                enemy.begin(Act::Standing);
            }
        }
        Plan::RingBell(bell) => {
            combat.ring_bell(bell, enemy.trail().map_or(enemy.mark, |trail| trail.position))
        }
        Plan::RaiseBody { index, health_percent } => {
            raise_body(now, combat.actors, combat.journal, index, enemy.home, health_percent);
            enemy.begin(Act::Recover);
        }
    }
    true
}

fn investigate(stealth: &mut Stealth, enemy: &mut Enemy, place: Vector, since: Ticks) {
    let spent = stealth.now.since(since);
    if spent >= SENSES.curious_ticks {
        stealth.lose_interest(enemy);
    } else if spent < SENSES.startle_ticks {
        enemy.begin(Act::Standing);
    } else if enemy.position.is_within(INSPECTION, place)
        || enemy.walk_to(stealth.now, stealth.terrain, place, enemy.search_speed())
    {
        enemy.begin(Act::Standing);
        enemy.turn_to(enemy.position.angle_to(place));
    }
}

/// One tick of a maddened enemy going for the nearest of its kin.
#[cold]
fn rage(combat: &mut Combat, enemy: &mut Enemy, by: PlayerId) {
    let kin = combat.actors.enemies.iter().enumerate().filter(|(_, other)| {
        other.id != enemy.id
            && other.health > 0
            && other.position.is_within(TACTICS.madness_tiles.distance(), enemy.position)
    });
    let Some((index, &victim)) = kin.min_by_key(|(_, other)| other.position.distance_to(enemy.position))
    else {
        enemy.begin(Act::Standing);
        return;
    };
    if !victim.position.is_within(victim.radius() + enemy.radius() + MAD_REACH, enemy.position) {
        enemy.walk_to(combat.now, combat.terrain, victim.position, enemy.hunt_speed());
        return;
    }
    enemy.begin(Act::Working);
    enemy.facing = enemy.position.angle_to(victim.position);
    if enemy.age >= TACTICS.madness_every_ticks {
        // The harder it hits players, the harder it hits its kin.
        let points = TACTICS.madness_points * u16::from(enemy.kind.stats().attack.half_hearts);
        combat.journal.cue_reaching(CueKind::Strike, enemy.spot(), enemy.radius() + MAD_REACH);
        let blow =
            Blow { direction: enemy.facing, knock: MAD_REACH, ..Blow::indirect(by, points, BlowKind::Stray) };
        combat.wound_enemy(index, blow);
        enemy.begin(Act::Standing);
    }
}
