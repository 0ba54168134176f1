//! A boss choosing its attacks, and carrying them out.

use tandem_core::Ticks;
use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::ThreatShape;

use crate::actors::{BOSS, Boss, BossKind, BossState, Culprit, Move, Players, Timing};
use crate::combat::Combat;
use crate::cues::{CueKind, Spot};
use crate::hazards::{Eruption, Hazards, PatchKind, Payload};
use crate::journal::Journal;
use crate::layout::Terrain;

/// How fast it turns after its prey.
const GLANCE: Angle = Angle::degrees(4);

impl Boss {
    fn eruption(&self, attack: Move, spot: Spot, shape: ThreatShape) -> Eruption {
        let eruption =
            Eruption::new(spot, shape, self.wind_up(attack), attack.timing().half_hearts, Culprit::Boss);
        Eruption { leaves_acid: attack == Move::Lob, ..eruption }
    }

    fn disc(&self, attack: Move, position: Vector) -> Eruption {
        self.eruption(attack, Spot { position, ..self.spot() }, ThreatShape::Disc { radius: attack.radius() })
    }
}

/// One tick of the boss awake. `is_over` says that its state has run its time.
pub(super) fn fight(combat: &mut Combat, boss: &mut Boss, is_over: bool) {
    let marks = marks_of(&combat.actors.players, boss);
    let nearest = marks.iter().copied().min_by_key(|&at| at.distance_to(boss.position));
    match (boss.state, nearest) {
        _ if !is_over => {}
        (BossState::WindUp(attack), _) => boss.begin(BossState::Strike(attack)),
        (BossState::Strike(_), _) => boss.begin(BossState::Recover),
        (_, Some(nearest)) => wind_up(combat, boss, nearest, &marks),
        (_, None) => boss.begin(BossState::Recover),
    }
    match boss.state {
        BossState::WindUp(Move::Charge) | BossState::Stunned => return,
        BossState::Strike(Move::Charge) => return charge(combat, boss),
        BossState::WindUp(Move::Burrow) => boss.burrow(),
        BossState::WindUp(attack @ (Move::Roots | Move::Lob)) => {
            let Timing { every_ticks, count, .. } = attack.timing();
            if boss.age.0.is_multiple_of(every_ticks.0)
                && boss.age.0 / every_ticks.0.max(1) < u32::from(*boss.for_phase(count))
            {
                let discs = marks.iter().map(|&position| boss.disc(attack, position));
                combat.hazards.eruptions.extend(discs);
            }
        }
        BossState::Strike(Move::Spiral) => {
            if boss.age.0.is_multiple_of(Move::Spiral.timing().every_ticks.0) {
                boss.facing = boss.facing + BOSS.attacks.spiral_degrees.angle();
                scatter_seeds(combat.now, combat.hazards, combat.journal, boss, Move::Spiral);
            }
            return;
        }
        BossState::Strike(attack)
            if boss.age == Ticks::ZERO
                && (attack == Move::Seeds || (attack == Move::Slam && boss.phase > 0)) =>
        {
            scatter_seeds(combat.now, combat.hazards, combat.journal, boss, Move::Seeds);
        }
        BossState::Recover if boss.kind == BossKind::Nepenthes => {
            nearest.into_iter().for_each(|prey| boss.close_on(prey, combat.terrain))
        }
        _ => {}
    }
    if let Some(nearest) = nearest {
        boss.facing = boss.facing.turned_towards(boss.position.angle_to(nearest), GLANCE);
    }
}

/// The places that it attacks: where the players are or, if it is blind, where it last heard something.
fn marks_of(players: &Players, boss: &Boss) -> Vec<Vector> {
    match boss.kind {
        BossKind::Corolla => boss.heard.iter().map(|&(place, _)| place).collect(),
        _ => players.standing().map(|player| player.position).collect(),
    }
}

/// Never the same attack twice running, and the slam only at something near.
fn wind_up(combat: &mut Combat, boss: &mut Boss, nearest: Vector, marks: &[Vector]) {
    let Combat { terrain, hazards, random, journal, .. } = combat;
    let is_apt = |&attack: &Move| {
        Some(attack) != boss.last_move
            && (attack != Move::Slam || boss.position.is_within(attack.radius(), nearest))
    };
    let choice: Vec<Move> = boss.for_phase(&boss.kind.stats().moves).iter().copied().filter(is_apt).collect();
    let Some(&attack) = random.pick(&choice) else { return };
    boss.begin(BossState::WindUp(attack));
    boss.last_move = Some(attack);
    journal.cue(if attack == Move::Burrow { CueKind::Burrow } else { CueKind::WindUp }, boss.spot());
    let (towards, count) = (boss.position.angle_to(nearest), *boss.for_phase(&attack.timing().count));
    match attack {
        Move::Vines => aim_vines(terrain, hazards, boss, marks, count),
        Move::Slam => hazards.eruptions.push(boss.disc(attack, boss.position)),
        Move::Charge => {
            boss.facing = towards;
            // This only shows the lane. The harm is done by the body that comes down it.
            let lane = boss.charge_lane(attack.timing().strike_ticks, terrain);
            hazards.eruptions.push(Eruption { half_hearts: 0, ..boss.eruption(attack, boss.spot(), lane) });
        }
        Move::Burrow => {
            boss.goal = nearest;
            hazards.eruptions.push(boss.disc(attack, nearest));
        }
        Move::Wheel => {
            for (index, facing) in (0..).zip(round_the_clock(towards - Angle::degrees(60), count)) {
                let mut spoke = vine(terrain, boss, attack, facing);
                spoke.lands_in += Ticks(index * attack.timing().every_ticks.0);
                hazards.eruptions.push(spoke);
            }
        }
        Move::Seeds | Move::Roots | Move::Lob | Move::Spiral => {}
    }
}

fn aim_vines(terrain: &Terrain, hazards: &mut Hazards, boss: &Boss, marks: &[Vector], lanes: u16) {
    let step = BOSS.attacks.vine_fan_degrees.angle().0;
    let mut taken: Option<Angle> = None;
    for middle in marks.iter().map(|&mark| boss.position.angle_to(mark)) {
        // A second fan across the first would fill the gaps that are the way out of it.
        if taken.replace(middle).is_some_and(|first| first.gap_to(middle) < Angle(step * lanes)) && lanes > 1
        {
            continue;
        }
        for facing in middle.fan(Angle(step * lanes.saturating_sub(1)), lanes) {
            hazards.eruptions.push(vine(terrain, boss, Move::Vines, facing));
        }
    }
}

fn vine(terrain: &Terrain, boss: &Boss, attack: Move, facing: Angle) -> Eruption {
    let tuning = &BOSS.attacks;
    let length = terrain.reach(boss.position, facing, tuning.reach_tiles.distance());
    let width = tuning.vine_width_pixels.distance();
    boss.eruption(attack, boss.spot().turned(facing), ThreatShape::Lane { length, width })
}

fn scatter_seeds(now: Ticks, hazards: &mut Hazards, journal: &mut Journal, boss: &Boss, attack: Move) {
    let (tuning, timing) = (&BOSS.attacks, attack.timing());
    let (speed, range) = (tuning.seed_pixels_per_second, tuning.reach_tiles.distance());
    let seed = Payload::Seed { half_hearts: timing.half_hearts, by: Culprit::Boss };
    journal.cue(CueKind::Spit, boss.spot());
    for facing in round_the_clock(boss.facing, *boss.for_phase(&timing.count)) {
        hazards.launch(now, seed, boss.spot().turned(facing), speed, range);
    }
}

fn round_the_clock(first: Angle, count: u16) -> impl Iterator<Item = Angle> {
    (0..count).map(move |index| first + Angle::degrees(360 * i32::from(index) / i32::from(count)))
}

/// One tick of its charge.
fn charge(combat: &mut Combat, boss: &mut Boss) {
    let (tuning, radius) = (&BOSS.nepenthes, BOSS.radius_pixels.distance());
    let (speed, shape) =
        (tuning.charge_pixels_per_second.per_tick(), boss.charge_lane(Ticks(1), combat.terrain));
    let swept = boss.spot().threat(shape);
    combat.land(&swept, Move::Charge.timing().half_hearts, Culprit::Boss);
    if boss.age == Ticks::ZERO {
        combat.journal.cue_reaching(CueKind::Charge, boss.spot(), radius);
    }
    if boss.phase + 1 >= tuning.spills_from_phase && boss.age.0.is_multiple_of(tuning.spill_every_ticks.0) {
        combat.spill(PatchKind::Acid(Culprit::Boss), boss.spot());
    }
    if combat.terrain.reach(boss.position, boss.facing, speed + radius) + Distance::PIXEL < speed + radius {
        boss.begin(BossState::Stunned);
        combat.journal.cue_reaching(CueKind::Slam, boss.spot(), radius * 2);
    } else {
        boss.position += Vector::polar(boss.facing, speed);
    }
}
