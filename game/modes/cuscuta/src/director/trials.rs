//! The teamwork room's trial: setting it, one tick of each of the four, and the reward.

use tandem_core::PlayerId;
use tandem_core::geometry::{Angle, Distance, Tile, Vector};
use tandem_core::scene::{Percent, Threat, ThreatShape};

use super::{Director, Pacing, offer_mutations};
use crate::actors::{Action, Actors, Blow, BlowKind, Enemy, EnemyKind, Guard, Players, Task, covers};
use crate::combat::{Combat, force_pod};
use crate::cues::{CueKind, Part};
use crate::dungeon::{Lock, TEAMWORK, Teamwork, open_trial};
use crate::items::Origin;
use crate::journal::{Event, Journal, Notice};
use crate::layout::{Cell, RoomId, Trial};

/// The winch's gate does not close on a body this near its middle, which takes in the whole vault.
const GATEWAY: Distance = Distance::pixels(30);

pub(crate) fn set_trial(actors: &mut Actors, director: &mut Director, room: RoomId, lock: Lock) {
    director.teamwork = Some(Teamwork { room, lock, in_use: [false; 4], work: [0; 4], done_at: None });
    if lock.trial == Trial::Bait {
        let guard = Guard { kind: EnemyKind::Aegis, beat: [lock.posts[0]; 2], facing: Angle::degrees(90) };
        actors.enemies.push(Enemy::hatched(Part::Plate.of(room, 0), room, guard));
    }
}

/// One tick of the trial, and what has become of it.
pub(crate) fn next_trial_state(combat: &mut Combat, seed: u64, pacing: &mut Pacing) -> Option<Teamwork> {
    let Some(mut teamwork) = open_trial(combat.party, combat.teamwork).copied() else {
        return combat.teamwork.copied();
    };
    let before = teamwork.work_done();
    match teamwork.lock.trial {
        Trial::Plates => hold_plates(&combat.actors.players, combat.journal, &mut teamwork),
        Trial::Winch => wind_winch(combat, &mut teamwork),
        Trial::Bait => bait_aegis(combat.actors, &mut teamwork),
        Trial::Arc => burn_knots(combat, &mut teamwork),
    }
    if teamwork.work_done() > before {
        pacing.note_progress();
        // The room fights back for as long as the work goes on.
        if before.is_multiple_of(TEAMWORK.hatch_every_ticks.0) {
            force_pod(combat.now, &mut combat.actors.pods, combat.journal, teamwork.room);
            combat.stealth().make_noise(teamwork.gate(), TEAMWORK.noise_tiles.distance());
        }
    }
    if teamwork.work_done() >= teamwork.lock.trial.work() {
        teamwork.done_at = Some(combat.now);
        combat.terrain.edit(|terrain| terrain.fill(teamwork.lock.gate, Cell::Floor));
        let offer = (teamwork.lock.gate.corner + Tile::new(1, 1), Origin::Gift);
        let Combat { floor, actors, pickups, party, .. } = combat;
        offer_mutations(seed, floor, &actors.players, pickups, teamwork.room, offer, *party);
        combat.journal.cue(CueKind::GateOpen, teamwork.gate());
        combat.journal.announce(Notice::Unsealed);
        combat.journal.events.push(Event::TeamworkDone);
    }
    Some(teamwork)
}

fn hold_plates(players: &Players, journal: &mut Journal, teamwork: &mut Teamwork) {
    if weigh_plate(players, journal, teamwork, 0) & weigh_plate(players, journal, teamwork, 1) {
        teamwork.work[0] += 1;
    }
}

fn wind_winch(Combat { terrain, actors, journal, .. }: &mut Combat, teamwork: &mut Teamwork) {
    let is_held = weigh_plate(&actors.players, journal, teamwork, 0);
    teamwork.in_use[1] =
        is_held && actors.players.iter().any(|player| player.action == Action::Work(Task::Wind));
    teamwork.work[0] += u16::from(teamwork.in_use[1]);

    let (gate, was_open) = (teamwork.gate(), !terrain.is_solid(teamwork.lock.gate.corner));
    let inside = gate.position - Vector { x: 0, y: Distance::TILE.0 };
    let players = actors.players.iter().map(|player| player.position);
    let mut bodies = players.chain(actors.enemies.iter().map(|enemy| enemy.position));
    let is_in_the_way = |body| [gate.position, inside].iter().any(|at| at.is_within(GATEWAY, body));
    let is_open = is_held || (was_open && bodies.any(is_in_the_way));
    if is_open != was_open {
        let cell = if is_open { Cell::Floor } else { Cell::Shut };
        terrain.edit(|terrain| terrain.fill(teamwork.lock.gate, cell));
        journal.cue(CueKind::DoorOpen, gate);
    }
}

fn bait_aegis(actors: &Actors, teamwork: &mut Teamwork) {
    let aegis =
        actors.enemies.iter().chain(actors.sleepers.iter()).find(|enemy| enemy.kind == EnemyKind::Aegis);
    teamwork.work[0] =
        EnemyKind::Aegis.stats().health_points.saturating_sub(aegis.map_or(0, |aegis| aegis.health));
}

fn burn_knots(combat: &mut Combat, teamwork: &mut Teamwork) {
    teamwork.in_use = [false; 4];
    let Some([from, to]) = teamwork.arc_ends(combat.terrain, &combat.actors.players) else { return };
    let shape =
        ThreatShape::Lane { length: from.distance_to(to), width: TEAMWORK.arc_width_pixels.distance() };
    let arc = Threat { position: from, facing: from.angle_to(to), shape, progress: Percent(100) };
    for index in 0..Trial::Arc.parts() {
        let knot = teamwork.part(index);
        if !teamwork.is_burnt(index) && covers(&arc, knot.position, Distance::ZERO) {
            teamwork.in_use[index] = true;
            teamwork.work[index] += 1;
            if teamwork.is_burnt(index) {
                combat.journal.cue(CueKind::KnotBurnt, knot);
            }
        }
    }
    if combat.now.0.is_multiple_of(TEAMWORK.arc_every_ticks.0) {
        let shock = Blow::indirect(PlayerId::One, TEAMWORK.arc_points, BlowKind::Stray);
        combat.wound_all(shock, |enemy| covers(&arc, enemy.position, enemy.radius()));
    }
}

/// Says whether someone stands on a plate.
fn weigh_plate(players: &Players, journal: &mut Journal, teamwork: &mut Teamwork, index: usize) -> bool {
    let (plate, reach) = (teamwork.part(index), TEAMWORK.plate_reach_pixels.distance());
    let is_down = players.standing().any(|player| player.position.is_within(reach, plate.position));
    if is_down && !teamwork.in_use[index] {
        journal.cue(CueKind::PlateDown, plate);
    }
    teamwork.in_use[index] = is_down;
    is_down
}
