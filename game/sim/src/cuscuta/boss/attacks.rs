//! The Haustorium's four attacks, each with an answer of its own.

use serde::{Deserialize, Serialize};

use super::{Boss, Mood, PHASES};
use crate::{
    Ticks,
    cuscuta::{
        Cuscuta,
        blows::Culprit,
        cues::{CueKind, Part, Spot},
        missiles::Payload,
        tuning,
        tuning::{Degrees, Pixels, PixelsPerSecond},
    },
    geometry::{Angle, Distance, Vector},
    scene::{Percent, Threat, ThreatShape},
};

/// How fast its eye follows a player.
const GLANCE: Angle = Angle::degrees(4);

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    pub(super) recover_ticks: [Ticks; PHASES as usize],
    pub(super) strike_ticks: Ticks,
    vine_wind_up_ticks: Ticks,
    vine_half_hearts: u8,
    vine_lanes: [i32; PHASES as usize],
    vine_fan_degrees: Degrees,
    vine_width_pixels: Pixels,
    slam_wind_up_ticks: Ticks,
    slam_half_hearts: u8,
    slam_pixels: Pixels,
    seed_wind_up_ticks: Ticks,
    seed_half_hearts: u8,
    seeds: [i32; PHASES as usize],
    seed_pixels_per_second: PixelsPerSecond,
    root_wind_up_ticks: Ticks,
    root_half_hearts: u8,
    root_pixels: Pixels,
    roots: [u32; PHASES as usize],
    root_every_ticks: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::cuscuta) enum Move {
    /// Lanes at each player: step between them.
    Vines,
    /// All round itself, and after the first phase with a ring of seeds: get away.
    Slam,
    /// A ring of seeds: take cover, roll through or parry.
    Seeds,
    /// One eruption after another under each player, whatever they stand behind: keep moving.
    Roots,
}

impl Move {
    pub(super) fn wind_up(self) -> Ticks {
        let tuning = &tuning().boss.attacks;
        match self {
            Self::Vines => tuning.vine_wind_up_ticks,
            Self::Slam => tuning.slam_wind_up_ticks,
            Self::Seeds => tuning.seed_wind_up_ticks,
            Self::Roots => tuning.root_wind_up_ticks,
        }
    }
}

/// A patch of ground that is about to be struck.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::cuscuta) struct Hazard {
    attack: Move,
    position: Vector,
    facing: Angle,
    shape: ThreatShape,
    half_hearts: u8,
    age: Ticks,
}

impl Hazard {
    pub(in crate::cuscuta) fn threat(&self) -> Threat {
        let progress = Percent::of(self.age.0, self.attack.wind_up().0);
        Threat { position: self.position, facing: self.facing, shape: self.shape, progress }
    }

    pub(in crate::cuscuta) fn time_left(&self) -> Ticks {
        self.attack.wind_up().since(self.age)
    }
}

impl Cuscuta {
    /// One tick of the boss awake. `is_over` says that its mood has run its time.
    pub(super) fn fight(&mut self, boss: &mut Boss, is_over: bool) {
        self.land_hazards(boss);
        let nearest = self
            .players
            .standing()
            .map(|player| player.position)
            .min_by_key(|&at| at.distance_to(boss.position));
        if let Some(nearest) = nearest {
            boss.facing = boss.facing.turned_towards(boss.position.angle_to(nearest), GLANCE);
        }
        match (boss.mood, nearest) {
            _ if !is_over => {}
            (Mood::WindUp(attack), _) => {
                boss.begin(Mood::Strike);
                if attack == Move::Seeds || (attack == Move::Slam && boss.phase > 0) {
                    self.scatter_seeds(boss);
                }
            }
            (Mood::Strike, _) => boss.begin(Mood::Recover),
            (_, Some(nearest)) => self.wind_up(boss, nearest),
            (_, None) => {}
        }
        if boss.last_move == Some(Move::Roots) {
            self.send_roots(boss);
        }
    }

    /// Never the same attack twice running, and the slam only at someone near.
    fn wind_up(&mut self, boss: &mut Boss, nearest: Vector) {
        let tuning = &tuning().boss.attacks;
        let radius = tuning.slam_pixels.distance();
        let slams = if boss.position.is_within(radius, nearest) { 3 } else { 0 };
        let all = [Move::Vines, Move::Vines, Move::Seeds, Move::Roots]
            .into_iter()
            .chain(std::iter::repeat_n(Move::Slam, slams));
        let choice: Vec<Move> = all.filter(|&attack| Some(attack) != boss.last_move).collect();
        let Some(&attack) = self.combat_random.pick(&choice) else { return };
        boss.begin(Mood::WindUp(attack));
        boss.last_move = Some(attack);
        self.cue(CueKind::WindUp, boss.spot());
        match attack {
            Move::Vines => self.aim_vines(boss),
            Move::Slam => {
                boss.threaten(attack, boss.spot(), ThreatShape::Disc { radius }, tuning.slam_half_hearts)
            }
            Move::Seeds | Move::Roots => {}
        }
    }

    fn aim_vines(&self, boss: &mut Boss) {
        let tuning = &tuning().boss.attacks;
        let each_side = boss.for_phase(tuning.vine_lanes) / 2;
        let mut taken: Option<Angle> = None;
        for player in self.players.standing() {
            let middle = boss.position.angle_to(player.position);
            let fan = |lane: i32| Angle((i32::from(tuning.vine_fan_degrees.angle().0) * lane) as u16);
            // A second fan across the first would fill the gaps that are the way out of it.
            if taken.replace(middle).is_some_and(|first| first.gap_to(middle) < fan(2 * each_side + 1))
                && each_side > 0
            {
                continue;
            }
            for facing in (-each_side..=each_side).map(|lane| middle + fan(lane)) {
                let length = self.terrain.reach(boss.position, facing, boss.reach());
                let shape = ThreatShape::Lane { length, width: tuning.vine_width_pixels.distance() };
                boss.threaten(Move::Vines, Spot { facing, ..boss.spot() }, shape, tuning.vine_half_hearts);
            }
        }
    }

    fn send_roots(&self, boss: &mut Boss) {
        let tuning = &tuning().boss.attacks;
        let elapsed = match boss.mood {
            Mood::WindUp(_) => boss.age,
            Mood::Strike => tuning.root_wind_up_ticks + boss.age,
            Mood::Recover => tuning.root_wind_up_ticks + tuning.strike_ticks + boss.age,
            _ => return,
        };
        let every = tuning.root_every_ticks.0;
        if elapsed.0.is_multiple_of(every) && elapsed.0 / every < boss.for_phase(tuning.roots) {
            let shape = ThreatShape::Disc { radius: tuning.root_pixels.distance() };
            for player in self.players.standing() {
                boss.threaten(Move::Roots, player.spot(), shape, tuning.root_half_hearts);
            }
        }
    }

    fn scatter_seeds(&mut self, boss: &Boss) {
        let tuning = &tuning().boss.attacks;
        let count = boss.for_phase(tuning.seeds);
        let seed = Payload::Seed { half_hearts: tuning.seed_half_hearts, by: Culprit::Boss };
        self.cue(CueKind::Spit, boss.spot());
        for facing in (0..count).map(|index| boss.facing + Angle::degrees(360 * index / count)) {
            self.launch(seed, Spot { facing, ..boss.spot() }, tuning.seed_pixels_per_second, boss.reach());
        }
    }

    fn land_hazards(&mut self, boss: &mut Boss) {
        let id = boss.spot().id;
        boss.hazards.iter_mut().for_each(|hazard| hazard.age += Ticks(1));
        for (index, hazard) in
            boss.hazards.extract_if(.., |hazard| hazard.time_left() == Ticks::ZERO).enumerate()
        {
            let spot = Spot {
                id: Part::Hazard.born(id, self.tick, index),
                position: hazard.position,
                facing: hazard.facing,
            };
            match hazard.shape {
                ThreatShape::Lane { length, .. } => self.cue_reaching(CueKind::VineBurst, spot, length),
                ThreatShape::Disc { radius } | ThreatShape::Arc { radius, .. } => {
                    self.cue_reaching(CueKind::Slam, spot, radius)
                }
            }
            self.land(&hazard.threat(), hazard.half_hearts, Culprit::Boss);
        }
    }
}

impl Boss {
    fn reach(&self) -> Distance {
        tuning().boss.sight_tiles.distance()
    }

    fn threaten(
        &mut self,
        attack: Move,
        Spot { position, facing, .. }: Spot,
        shape: ThreatShape,
        half_hearts: u8,
    ) {
        self.hazards.push(Hazard { attack, position, facing, shape, half_hearts, age: Ticks::ZERO });
    }
}
