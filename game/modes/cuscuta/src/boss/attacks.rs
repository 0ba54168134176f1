//! The bosses' attacks, each with an answer of its own. The tuning says who has which, and in what phase.

use serde::{Deserialize, Serialize};

use super::{Boss, BossKind, ByPhase, Mood};
use crate::{
    Cuscuta,
    blows::Culprit,
    cues::{CueKind, Spot},
    eruptions::Eruption,
    missiles::Payload,
    tuning,
    tuning::{Degrees, Pixels, PixelsPerSecond, Tiles},
};
use tandem_core::{
    Ticks,
    geometry::{Angle, Distance, Vector},
    scene::ThreatShape,
};

/// How fast it turns after its prey.
const GLANCE: Angle = Angle::degrees(4);

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    reach_tiles: Tiles,
    vine_fan_degrees: Degrees,
    vine_width_pixels: Pixels,
    seed_pixels_per_second: PixelsPerSecond,
    spiral_degrees: Degrees,
    vines: Timing,
    slam: Timing,
    seeds: Timing,
    roots: Timing,
    lob: Timing,
    charge: Timing,
    burrow: Timing,
    wheel: Timing,
    spiral: Timing,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Timing {
    pub(super) wind_up_ticks: Ticks,
    pub(super) strike_ticks: Ticks,
    pub(super) half_hearts: u8,
    /// How many lanes, seeds, discs or arms it has.
    #[serde(default)]
    count: ByPhase<u16>,
    /// The time between them, where they come one after another.
    #[serde(default)]
    every_ticks: Ticks,
    radius_pixels: Option<Pixels>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Move {
    /// Lanes at each player: step between them.
    Vines,
    /// All round itself, and after the first phase with a ring of seeds: get away.
    Slam,
    /// A ring of seeds: take cover, roll through or parry.
    Seeds,
    /// One eruption after another underfoot, whatever one stands behind: keep moving.
    Roots,
    /// Like roots, but each leaves acid: mind where you lead them.
    Lob,
    /// Its whole body, along a lane: stand before a wall, and step aside.
    Charge,
    /// It goes under, and comes up beneath its prey: be elsewhere, and ready.
    Burrow,
    /// Lanes one after another, round the clock: run ahead of them or roll through.
    Wheel,
    /// Turning arms of seeds: circle with them.
    Spiral,
}

impl Move {
    pub(super) fn timing(self) -> &'static Timing {
        let Tuning { vines, slam, seeds, roots, lob, charge, burrow, wheel, spiral, .. } =
            &tuning().boss.attacks;
        [vines, slam, seeds, roots, lob, charge, burrow, wheel, spiral][self as usize]
    }

    fn radius(self) -> Distance {
        self.timing().radius_pixels.map_or(Distance::ZERO, Pixels::distance)
    }

    fn eruption(self, spot: Spot, shape: ThreatShape) -> Eruption {
        let mut eruption =
            Eruption::new(spot, shape, self.timing().wind_up_ticks, self.timing().half_hearts, Culprit::Boss);
        eruption.leaves_acid = self == Self::Lob;
        eruption
    }

    fn disc(self, spot: Spot) -> Eruption {
        self.eruption(spot, ThreatShape::Disc { radius: self.radius() })
    }
}

impl Cuscuta {
    /// One tick of the boss awake. `is_over` says that its mood has run its time.
    pub(super) fn fight(&mut self, boss: &mut Boss, is_over: bool) {
        let marks = self.marks_of(boss);
        let nearest = marks.iter().copied().min_by_key(|&at| at.distance_to(boss.position));
        match (boss.mood, nearest) {
            _ if !is_over => {}
            (Mood::WindUp(attack), _) => boss.begin(Mood::Strike(attack)),
            (Mood::Strike(_), _) => boss.begin(Mood::Recover),
            (_, Some(nearest)) => self.wind_up(boss, nearest, &marks),
            (_, None) => boss.begin(Mood::Recover),
        }
        match boss.mood {
            Mood::WindUp(Move::Charge) | Mood::Stunned => return,
            Mood::Strike(Move::Charge) => return self.charge(boss),
            Mood::WindUp(Move::Burrow) => boss.burrow(),
            Mood::WindUp(attack @ (Move::Roots | Move::Lob)) => {
                let Timing { every_ticks, count, .. } = attack.timing();
                if boss.age.0.is_multiple_of(every_ticks.0)
                    && boss.age.0 / every_ticks.0 < u32::from(*boss.for_phase(count))
                {
                    self.eruptions
                        .extend(marks.iter().map(|&position| attack.disc(Spot { position, ..boss.spot() })));
                }
            }
            Mood::Strike(Move::Spiral) => {
                if boss.age.0.is_multiple_of(Move::Spiral.timing().every_ticks.0) {
                    boss.facing = boss.facing + tuning().boss.attacks.spiral_degrees.angle();
                    self.scatter_seeds(boss, Move::Spiral);
                }
                return;
            }
            Mood::Strike(attack)
                if boss.age == Ticks::ZERO
                    && (attack == Move::Seeds || (attack == Move::Slam && boss.phase > 0)) =>
            {
                self.scatter_seeds(boss, Move::Seeds);
            }
            Mood::Recover if boss.kind == BossKind::Nepenthes => {
                nearest.into_iter().for_each(|prey| boss.close_on(prey, &self.terrain))
            }
            _ => {}
        }
        if let Some(nearest) = nearest {
            boss.facing = boss.facing.turned_towards(boss.position.angle_to(nearest), GLANCE);
        }
    }

    /// The places that it attacks: where the players are or, if it is blind, where it last heard something.
    fn marks_of(&self, boss: &Boss) -> Vec<Vector> {
        match boss.kind {
            BossKind::Corolla => boss.heard.iter().map(|&(place, _)| place).collect(),
            _ => self.players.standing().map(|player| player.position).collect(),
        }
    }

    /// Never the same attack twice running, and the slam only at something near.
    fn wind_up(&mut self, boss: &mut Boss, nearest: Vector, marks: &[Vector]) {
        let is_apt = |&attack: &Move| {
            Some(attack) != boss.last_move
                && (attack != Move::Slam || boss.position.is_within(attack.radius(), nearest))
        };
        let choice: Vec<Move> =
            boss.for_phase(&boss.kind.stats().moves).iter().copied().filter(is_apt).collect();
        let Some(&attack) = self.combat_random.pick(&choice) else { return };
        boss.begin(Mood::WindUp(attack));
        boss.last_move = Some(attack);
        self.cue(if attack == Move::Burrow { CueKind::Burrow } else { CueKind::WindUp }, boss.spot());
        let (towards, count) = (boss.position.angle_to(nearest), *boss.for_phase(&attack.timing().count));
        match attack {
            Move::Vines => self.aim_vines(boss, marks, count),
            Move::Slam => self.eruptions.push(attack.disc(boss.spot())),
            Move::Charge => {
                boss.facing = towards;
                // This only shows the lane. The harm is done by the body that comes down it.
                let lane = boss.charge_lane(attack.timing().strike_ticks, &self.terrain);
                self.eruptions.push(Eruption::new(
                    boss.spot(),
                    lane,
                    attack.timing().wind_up_ticks,
                    0,
                    Culprit::Boss,
                ));
            }
            Move::Burrow => {
                boss.goal = nearest;
                self.eruptions.push(attack.disc(Spot { position: nearest, ..boss.spot() }));
            }
            Move::Wheel => {
                for (index, facing) in (0..).zip(round_the_clock(towards - Angle::degrees(60), count)) {
                    let mut spoke = self.vine(boss, attack, facing);
                    spoke.lands_in += Ticks(index * attack.timing().every_ticks.0);
                    self.eruptions.push(spoke);
                }
            }
            Move::Seeds | Move::Roots | Move::Lob | Move::Spiral => {}
        }
    }

    fn aim_vines(&mut self, boss: &Boss, marks: &[Vector], lanes: u16) {
        let step = tuning().boss.attacks.vine_fan_degrees.angle().0;
        let mut taken: Option<Angle> = None;
        for middle in marks.iter().map(|&mark| boss.position.angle_to(mark)) {
            // A second fan across the first would fill the gaps that are the way out of it.
            if taken.replace(middle).is_some_and(|first| first.gap_to(middle) < Angle(step * lanes))
                && lanes > 1
            {
                continue;
            }
            for facing in middle.fan(Angle(step * (lanes - 1)), lanes) {
                self.eruptions.push(self.vine(boss, Move::Vines, facing));
            }
        }
    }

    fn vine(&self, boss: &Boss, attack: Move, facing: Angle) -> Eruption {
        let tuning = &tuning().boss.attacks;
        let length = self.terrain.reach(boss.position, facing, tuning.reach_tiles.distance());
        attack.eruption(
            Spot { facing, ..boss.spot() },
            ThreatShape::Lane { length, width: tuning.vine_width_pixels.distance() },
        )
    }

    fn scatter_seeds(&mut self, boss: &Boss, attack: Move) {
        let (tuning, timing) = (&tuning().boss.attacks, attack.timing());
        let seed = Payload::Seed { half_hearts: timing.half_hearts, by: Culprit::Boss };
        self.cue(CueKind::Spit, boss.spot());
        for facing in round_the_clock(boss.facing, *boss.for_phase(&timing.count)) {
            self.launch(
                seed,
                Spot { facing, ..boss.spot() },
                tuning.seed_pixels_per_second,
                tuning.reach_tiles.distance(),
            );
        }
    }
}

fn round_the_clock(first: Angle, count: u16) -> impl Iterator<Item = Angle> {
    (0..count).map(move |index| first + Angle::degrees(360 * i32::from(index) / i32::from(count)))
}
