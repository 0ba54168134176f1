//! The Haustorium: a rooted heart with one eye, fed by four taps.
//!
//! Until it sees someone its eye sweeps the arena, and every tap cut meanwhile costs it dearly, though it
//! turns to look. Each third of its life that it loses blinds it, and it loses the players with it.

mod attacks;

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta, Event,
    blows::{Blow, Culprit, Recoil},
    cues::{CueKind, Part, Spot},
    doors::DoorState,
    enemies::senses::Gaze,
    floor::RoomId,
    news::Notice,
    player::Player,
    room::Blueprint,
    terrain::Cell,
    tuning,
    tuning::{Degrees, DegreesPerSecond, Pixels, Tiles},
};
use crate::{
    Outcome, Party, PlayerId, Ticks,
    geometry::{Angle, Distance, Vector},
    scene::Percent,
};
use attacks::{Hazard, Move};

const PHASES: u32 = 3;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    pub(super) health_points: u32,
    pair_health_percent: u32,
    pub(super) radius_pixels: Pixels,
    sight_tiles: Tiles,
    sight_degrees: Degrees,
    sweep_degrees_per_second: [DegreesPerSecond; PHASES as usize],
    swing_degrees_per_second: DegreesPerSecond,
    roar_ticks: Ticks,
    blinded_ticks: Ticks,
    dazed_ticks: Ticks,
    pub(super) dying_ticks: Ticks,
    tap_reach_pixels: Pixels,
    pub(super) tap_cut_ticks: Ticks,
    unseen_cut_percent: u32,
    seen_cut_percent: u32,
    taps_regrown: u8,
    drink_every_ticks: Ticks,
    hatch_every_ticks: [Ticks; PHASES as usize],
    most_brood: [u8; 2],
    attacks: attacks::Tuning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Mood {
    /// Its eye sweeps the arena.
    Dormant,
    Roaring,
    WindUp(Move),
    Strike,
    Recover,
    Blinded,
    Dying,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Tap {
    pub(super) position: Vector,
    pub(super) is_cut: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Boss {
    pub(super) room: RoomId,
    pub(super) position: Vector,
    facing: Angle,
    pub(super) health: u32,
    full_health: u32,
    /// How many thirds of its life it has lost.
    phase: u8,
    pub(super) mood: Mood,
    pub(super) age: Ticks,
    suspicion: u8,
    /// The tap that it has felt being cut, until its eye has swung there.
    sore_spot: Option<Vector>,
    last_move: Option<Move>,
    pub(super) taps: Vec<Tap>,
    pub(super) hazards: Vec<Hazard>,
    pub(super) recoil: Recoil,
}

impl Boss {
    pub(super) const NAME: &str = "The Haustorium";
    pub(super) const LOOK: &str = "cuscuta/haustorium";

    pub(super) fn rooted(room: RoomId, arena: &Blueprint, party: Party) -> Self {
        let (tuning, position) = (&tuning().boss, arena.area.middle());
        let health =
            tuning.health_points * if party == Party::Pair { tuning.pair_health_percent } else { 100 } / 100;
        let door = arena.terrain.bounds().tiles().find(|&tile| arena.terrain.at(tile) == Cell::Shut);
        Self {
            room,
            position,
            // Its eye has just passed the door, which gives the players most of a turn to take it in.
            facing: door.map_or(Angle::default(), |door| position.angle_to(door.centre()))
                + Angle::degrees(75),
            health,
            full_health: health,
            phase: 0,
            mood: Mood::Dormant,
            age: Ticks::ZERO,
            suspicion: 0,
            sore_spot: None,
            last_move: None,
            taps: arena.taps.iter().map(|tile| Tap { position: tile.centre(), is_cut: false }).collect(),
            hazards: Vec::new(),
            recoil: Recoil::default(),
        }
    }

    pub(super) fn spot(&self) -> Spot {
        Spot { id: Part::Boss.of(self.room, 0), position: self.position, facing: self.facing }
    }

    pub(super) fn life(&self) -> Percent {
        Percent::of(self.health, self.full_health)
    }

    pub(super) fn is_awake(&self) -> bool {
        !matches!(self.mood, Mood::Dormant | Mood::Blinded | Mood::Dying)
    }

    /// Where it looks while it is dormant. Crouching does not shorten this gaze; only cover stops it.
    pub(super) fn gaze(&self) -> Option<Gaze> {
        let tuning = &tuning().boss;
        let (reach, spread) = (tuning.sight_tiles.distance(), tuning.sight_degrees.angle());
        (self.mood == Mood::Dormant).then_some(Gaze {
            position: self.position,
            facing: self.facing,
            reach,
            spread,
        })
    }

    pub(super) fn suspicion(&self) -> Percent {
        Percent::of(self.suspicion.into(), tuning().senses.suspicion_ticks.into())
    }

    /// How long its mood lasts, unless something else has to end it.
    pub(super) fn mood_length(&self) -> Option<Ticks> {
        let tuning = &tuning().boss;
        match self.mood {
            Mood::Dormant | Mood::Dying => None,
            Mood::Roaring => Some(tuning.roar_ticks),
            Mood::WindUp(attack) => Some(attack.wind_up()),
            Mood::Strike => Some(tuning.attacks.strike_ticks),
            Mood::Recover => Some(self.for_phase(tuning.attacks.recover_ticks)),
            Mood::Blinded => Some(tuning.blinded_ticks),
        }
    }

    /// The step that takes a body at `position` out of its bulk.
    pub(super) fn push_on(&self, position: Vector) -> Vector {
        let clear = tuning().boss.radius_pixels.distance() + tuning().player.radius_pixels.distance();
        if !self.position.is_within(clear, position) {
            return Vector::ZERO;
        }
        Vector::polar(self.position.angle_to(position), clear - self.position.distance_to(position))
    }

    /// The uncut tap within reach of `position`.
    pub(super) fn tap_near(&self, position: Vector) -> Option<Vector> {
        let reach: Distance = tuning().boss.tap_reach_pixels.distance();
        self.uncut_taps().find(|tap| tap.is_within(reach, position)).filter(|_| self.health > 0)
    }

    pub(super) fn uncut_taps(&self) -> impl Iterator<Item = Vector> {
        self.taps.iter().filter(|tap| !tap.is_cut).map(|tap| tap.position)
    }

    fn turn_eye(&mut self) {
        let tuning = &tuning().boss;
        let sore = self.sore_spot.map(|tap| self.position.angle_to(tap));
        self.facing = match sore {
            Some(sore) => self.facing.turned_towards(sore, tuning.swing_degrees_per_second.per_tick()),
            None => self.facing + self.for_phase(tuning.sweep_degrees_per_second).per_tick(),
        };
        self.sore_spot = self.sore_spot.filter(|_| sore != Some(self.facing));
    }

    fn for_phase<T: Copy>(&self, values: [T; PHASES as usize]) -> T {
        values[usize::from(self.phase).min(values.len() - 1)]
    }

    /// Its life at the start of a phase, counted from 0.
    fn health_at(&self, phase: u8) -> u32 {
        self.full_health * PHASES.saturating_sub(phase.into()) / PHASES
    }

    fn begin(&mut self, mood: Mood) {
        (self.mood, self.age) = (mood, Ticks::ZERO);
    }
}

impl Cuscuta {
    /// Lends out the boss, so that it can act on the game while it changes itself.
    fn with_boss(&mut self, act: impl FnOnce(&mut Self, &mut Boss)) {
        if let Some(mut boss) = self.boss.take() {
            act(self, &mut boss);
            self.boss = Some(boss);
        }
    }

    pub(super) fn run_boss(&mut self) {
        self.with_boss(|game, boss| {
            boss.age += Ticks(1);
            let is_over = boss.mood_length().is_some_and(|length| boss.age >= length);
            match boss.mood {
                Mood::Dormant => game.sweep(boss),
                Mood::Blinded if is_over => boss.begin(Mood::Dormant),
                Mood::Blinded | Mood::Dying => {}
                _ => {
                    game.feed(boss);
                    game.fight(boss, is_over);
                }
            }
        });
    }

    fn sweep(&mut self, boss: &mut Boss) {
        let is_seen = |player: &&Player| {
            player.visit.is_some_and(|visit| visit.room == boss.room)
                && boss.gaze().is_some_and(|gaze| self.is_seen(player, gaze))
        };
        let seen = self.players.standing().find(is_seen).map(|player| player.seat);
        let Some(seat) = seen else {
            boss.suspicion = boss.suspicion.saturating_sub(1);
            return boss.turn_eye();
        };
        if boss.suspicion == 0 {
            self.cue(CueKind::Suspicious, boss.spot());
        }
        boss.suspicion = boss.suspicion.saturating_add(1);
        if boss.suspicion >= tuning().senses.suspicion_ticks {
            self.spot(seat, Culprit::Boss);
            self.rouse(boss);
        }
    }

    fn rouse(&mut self, boss: &mut Boss) {
        boss.begin(Mood::Roaring);
        boss.suspicion = 0;
        self.cue(CueKind::BossRoar, boss.spot());
        self.announce(Notice::BossWoke);
    }

    /// While it is awake it drinks through its taps, though never back into an earlier phase, and breeds.
    fn feed(&mut self, boss: &mut Boss) {
        let tuning = &tuning().boss;
        if self.tick.0.is_multiple_of(tuning.drink_every_ticks.0) {
            boss.health = (boss.health + boss.uncut_taps().count() as u32).min(boss.health_at(boss.phase));
        }
        let brood = self.enemies.iter().filter(|enemy| enemy.home == boss.room).count();
        if self.tick.0.is_multiple_of(boss.for_phase(tuning.hatch_every_ticks).0) {
            let room_for = usize::from(tuning.most_brood[self.party.seats().len() - 1]).saturating_sub(brood);
            (0..room_for.min(self.party.seats().len())).for_each(|_| self.force_pod(boss.room));
        }
    }

    pub(super) fn wound_boss(&mut self, blow: Blow) {
        self.with_boss(|game, boss| {
            game.cue(CueKind::EnemyHit, Spot { facing: blow.direction, ..boss.spot() });
            // Until its door is barred nothing harms it, or it could be shot from the hallway.
            let is_inside =
                game.doors.iter().all(|door| !game.is_boss_door(door) || door.state == DoorState::Barred);
            game.drain(boss, if is_inside { blow.points.into() } else { 0 });
            let has_come_round = boss.mood == Mood::Blinded && boss.age >= tuning().boss.dazed_ticks;
            if is_inside && (boss.mood == Mood::Dormant || has_come_round) {
                game.rouse(boss);
            }
        });
    }

    pub(super) fn cut_tap(&mut self, seat: PlayerId, position: Vector) {
        self.with_boss(|game, boss| {
            let Some(index) = boss.taps.iter().position(|tap| tap.position == position) else { return };
            let (tuning, unseen) = (&tuning().boss, !boss.is_awake());
            boss.taps[index].is_cut = true;
            boss.sore_spot = Some(position);
            game.cue(CueKind::TapCut, Spot::at(Part::Tap.of(boss.room, index), position));
            game.events.push(Event::TapCut { player: seat, unseen });
            if unseen {
                game.announce(Notice::TapCutUnseen);
            }
            let percent = if unseen { tuning.unseen_cut_percent } else { tuning.seen_cut_percent };
            game.drain(boss, boss.full_health * percent / 100);
            if boss.mood == Mood::Dormant && boss.uncut_taps().next().is_none() {
                game.rouse(boss);
            }
        });
    }

    fn drain(&mut self, boss: &mut Boss, points: u32) {
        boss.recoil.flash(self.tick);
        boss.health = boss.health.saturating_sub(points);
        if boss.health == 0 {
            self.wither(boss);
        } else if boss.health <= boss.health_at(boss.phase + 1) {
            self.blind(boss);
        }
    }

    fn blind(&mut self, boss: &mut Boss) {
        boss.phase += 1;
        boss.begin(Mood::Blinded);
        boss.hazards.clear();
        let mut cut: Vec<&mut Tap> = boss.taps.iter_mut().filter(|tap| tap.is_cut).collect();
        self.combat_random.shuffle(&mut cut);
        cut.into_iter().take(tuning().boss.taps_regrown.into()).for_each(|tap| tap.is_cut = false);
        self.party.seats().iter().for_each(|&seat| self.bring_back(seat));
        self.cue(CueKind::BossRoar, boss.spot());
        self.announce(Notice::BossBlinded);
        self.events.push(Event::BossPhase { phase: boss.phase + 1 });
    }

    /// Everything that it grew dies with it.
    fn wither(&mut self, boss: &mut Boss) {
        boss.begin(Mood::Dying);
        boss.hazards.clear();
        for index in 0..self.enemies.len() {
            if self.enemies[index].health > 0 {
                self.fell(index, true);
            }
        }
        for index in 0..self.pods.len() {
            if self.pods[index].is_swelling() {
                self.burst_pod(index);
            }
        }
        self.cue(CueKind::BossDied, boss.spot());
        self.events.push(Event::BossKilled);
        self.conclude(Outcome::Won);
    }
}
