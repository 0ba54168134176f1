//! What the three bosses have in common: their moods, their phases and their death.
//!
//! Each starts dormant, with an opening for those who keep it so. Each third of its life that it loses blinds it,
//! and it loses the players with it.

mod attacks;
mod corolla;
mod haustorium;
mod nepenthes;
mod wounds;

use serde::{Deserialize, Serialize};

pub(crate) use attacks::Move;

use super::{
    Cuscuta,
    blows::{Culprit, Recoil},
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
use haustorium::Tap;
use tandem_core::{
    Party, Ticks,
    geometry::{Angle, Distance, Vector},
    scene::Percent,
};

const PHASES: u8 = 3;
type ByPhase<T> = [T; PHASES as usize];

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    pair_health_percent: u32,
    pub(crate) radius_pixels: Pixels,
    swing_degrees_per_second: DegreesPerSecond,
    roar_ticks: Ticks,
    dazed_ticks: Ticks,
    pub(crate) dying_ticks: Ticks,
    pub(crate) tap_cut_ticks: Ticks,
    pub(crate) ambush_ticks: Ticks,
    ambush_reach_pixels: Pixels,
    most_brood: [u8; 2],
    attacks: attacks::Tuning,
    haustorium: haustorium::Tuning,
    nepenthes: nepenthes::Tuning,
    corolla: corolla::Tuning,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stats {
    pub(crate) health_points: u32,
    sight_tiles: Tiles,
    sight_degrees: Degrees,
    hearing_percent: i32,
    blinded_ticks: Ticks,
    ambushes_per_phase: u8,
    ambush_percent: u32,
    recover_ticks: ByPhase<Ticks>,
    hatch_every_ticks: ByPhase<Ticks>,
    moves: ByPhase<Vec<Move>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BossKind {
    Haustorium,
    Nepenthes,
    Corolla,
}

impl BossKind {
    pub(crate) const ALL: [Self; 3] = [Self::Haustorium, Self::Nepenthes, Self::Corolla];

    pub(crate) fn name(self) -> &'static str {
        ["Haustorium", "Nepenthes", "Corolla"][self as usize]
    }

    pub(crate) fn look(self) -> &'static str {
        ["cuscuta/haustorium", "cuscuta/nepenthes", "cuscuta/corolla"][self as usize]
    }

    pub(crate) fn killer_figure(self) -> &'static str {
        ["killed_by_haustorium", "killed_by_nepenthes", "killed_by_corolla"][self as usize]
    }

    /// What the defeat screen says of it.
    pub(crate) fn advice(self) -> &'static str {
        match self {
            Self::Haustorium => "Cut its taps while its eye is turned away, and again when it is blinded.",
            Self::Nepenthes => "Stab it from behind while it prowls, and let it charge into walls.",
            Self::Corolla => {
                "It strikes at what it hears. Crouch until it closes, then creep up and pluck it."
            }
        }
    }

    fn full_health(self, party: Party) -> u32 {
        self.stats().health_points
            * if party == Party::Pair { tuning().boss.pair_health_percent } else { 100 }
            / 100
    }

    pub(crate) fn stats(self) -> &'static Stats {
        let tuning = &tuning().boss;
        [&tuning.haustorium.stats, &tuning.nepenthes.stats, &tuning.corolla.stats][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mood {
    /// It sweeps, prowls or listens.
    Dormant,
    Roaring,
    WindUp(Move),
    Strike(Move),
    Recover,
    /// It has charged into a wall.
    Stunned,
    Blinded,
    Dying,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Boss {
    pub(crate) kind: BossKind,
    pub(crate) room: RoomId,
    /// The middle of its arena.
    pub(crate) home: Vector,
    pub(crate) position: Vector,
    facing: Angle,
    pub(crate) health: u32,
    full_health: u32,
    /// How many thirds of its life it has lost.
    pub(crate) phase: u8,
    pub(crate) mood: Mood,
    pub(crate) age: Ticks,
    suspicion: u8,
    /// What it has just felt or heard, until it has turned to look.
    sore_spot: Option<Vector>,
    /// The last noise that it heard, and when.
    heard: Option<(Vector, Ticks)>,
    /// Where it is burrowing to.
    goal: Vector,
    last_move: Option<Move>,
    ambushes_left: u8,
    pub(crate) taps: Vec<Tap>,
    pub(crate) recoil: Recoil,
}

impl Boss {
    pub(crate) fn rooted(kind: BossKind, room: RoomId, arena: &Blueprint, party: Party) -> Self {
        let (stats, home) = (kind.stats(), arena.area.middle());
        let health = kind.full_health(party);
        let door = arena.terrain.bounds().tiles().find(|&tile| arena.terrain.at(tile) == Cell::Shut);
        Self {
            kind,
            room,
            home,
            position: home,
            // Its gaze has just passed the door, which gives the players most of a turn to take it in.
            facing: door.map_or(Angle::default(), |door| home.angle_to(door.centre())) + Angle::degrees(75),
            health,
            full_health: health,
            phase: 0,
            mood: Mood::Dormant,
            age: Ticks::ZERO,
            suspicion: 0,
            sore_spot: None,
            heard: None,
            goal: home,
            last_move: None,
            ambushes_left: stats.ambushes_per_phase,
            taps: arena.taps.iter().map(|tile| Tap { position: tile.centre(), is_cut: false }).collect(),
            recoil: Recoil::default(),
        }
    }

    pub(crate) fn spot(&self) -> Spot {
        Spot { id: Part::Boss.of(self.room, 0), position: self.position, facing: self.facing }
    }

    pub(crate) fn is_sound(&self) -> bool {
        [Party::Solo, Party::Pair].map(|party| self.kind.full_health(party)).contains(&self.full_health)
            && self.health <= self.full_health
            && self.phase < PHASES
            && self.taps.len() <= 4
    }

    /// Has the same share of the life that it would have against `party`. It rounds up for two and down
    /// for one, so that changing back gives the life that it had.
    pub(crate) fn scale_to(&mut self, party: Party) {
        let full_health = self.kind.full_health(party);
        if full_health != self.full_health {
            let rounding = if party == Party::Pair { self.full_health - 1 } else { 0 };
            let least = self.health.min(1);
            self.health = ((self.health * full_health + rounding) / self.full_health).max(least);
            self.full_health = full_health;
        }
    }

    pub(crate) fn life(&self) -> Percent {
        Percent::of(self.health, self.full_health)
    }

    pub(crate) fn is_awake(&self) -> bool {
        !matches!(self.mood, Mood::Dormant | Mood::Blinded | Mood::Dying)
    }

    pub(crate) fn can_be_hit(&self) -> bool {
        self.health > 0 && self.mood != Mood::WindUp(Move::Burrow)
    }

    /// Where it looks while it is dormant. Crouching does not shorten this gaze; only cover stops it.
    pub(crate) fn gaze(&self) -> Option<Gaze> {
        let stats = self.kind.stats();
        let (reach, spread) = (stats.sight_tiles.distance(), stats.sight_degrees.angle());
        let gaze = Gaze { position: self.position, facing: self.facing, reach, spread };
        (self.mood == Mood::Dormant && reach > Distance::ZERO).then_some(gaze)
    }

    pub(crate) fn suspicion(&self) -> Percent {
        Percent::of(self.suspicion.into(), tuning().senses.suspicion_ticks.into())
    }

    /// How long its mood lasts, unless something else has to end it.
    pub(crate) fn mood_length(&self) -> Option<Ticks> {
        let (tuning, stats) = (&tuning().boss, self.kind.stats());
        match self.mood {
            Mood::Dormant | Mood::Dying => None,
            Mood::Roaring => Some(tuning.roar_ticks),
            Mood::WindUp(attack) => Some(attack.timing().wind_up_ticks),
            Mood::Strike(attack) => Some(attack.timing().strike_ticks),
            Mood::Recover => Some(*self.for_phase(&stats.recover_ticks)),
            Mood::Stunned => Some(tuning.nepenthes.stunned_ticks),
            Mood::Blinded => Some(stats.blinded_ticks),
        }
    }

    /// The step that takes a body at `position` out of its bulk.
    pub(crate) fn push_on(&self, position: Vector) -> Vector {
        let clear = tuning().boss.radius_pixels.distance() + tuning().player.radius_pixels.distance();
        if !self.position.is_within(clear, position) || !self.can_be_hit() {
            return Vector::ZERO;
        }
        Vector::polar(self.position.angle_to(position), clear - self.position.distance_to(position))
    }

    /// Turns towards its sore spot, and says whether it has one.
    fn turn_to_sore_spot(&mut self) -> bool {
        let Some(sore) = self.sore_spot.map(|spot| self.position.angle_to(spot)) else { return false };
        self.facing = self.facing.turned_towards(sore, tuning().boss.swing_degrees_per_second.per_tick());
        self.sore_spot = self.sore_spot.filter(|_| sore != self.facing);
        true
    }

    fn for_phase<'a, T>(&self, values: &'a ByPhase<T>) -> &'a T {
        &values[usize::from(self.phase.min(PHASES - 1))]
    }

    /// Its life at the start of a phase, counted from 0.
    fn health_at(&self, phase: u8) -> u32 {
        self.full_health * u32::from(PHASES.saturating_sub(phase)) / u32::from(PHASES)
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

    /// Until the arena's door is barred the boss keeps to itself, or it could be fought from the hallway.
    fn is_shut_in(&self) -> bool {
        self.doors.iter().all(|door| !self.is_boss_door(door) || door.state == DoorState::Barred)
    }

    pub(crate) fn run_boss(&mut self) {
        self.with_boss(|game, boss| {
            boss.age += Ticks(1);
            let is_over = boss.mood_length().is_some_and(|length| boss.age >= length);
            match (boss.mood, boss.kind) {
                (Mood::Dormant, _) if game.watch(boss) => {}
                (Mood::Dormant, BossKind::Haustorium) => boss.sweep(),
                (Mood::Dormant, BossKind::Nepenthes) => boss.prowl(&game.terrain),
                (Mood::Dormant, BossKind::Corolla) => game.listen_for_prey(boss),
                (Mood::Blinded, _) if is_over => boss.begin(Mood::Dormant),
                (Mood::Blinded | Mood::Dying, _) => {}
                (Mood::Recover, BossKind::Corolla) if is_over && boss.has_lost_its_prey(game.tick) => {
                    game.close_up(boss)
                }
                _ => {
                    boss.drink(game.tick);
                    game.breed(boss);
                    game.fight(boss, is_over);
                }
            }
        });
    }

    /// Says whether its gaze has fallen on someone.
    fn watch(&mut self, boss: &mut Boss) -> bool {
        let is_seen = |player: &&Player| {
            player.is_in(boss.room) && boss.gaze().is_some_and(|gaze| self.is_seen(player, gaze))
        };
        let seen = self.players.standing().find(is_seen).map(|player| player.seat);
        let Some(seat) = seen.filter(|_| self.is_shut_in()) else {
            boss.suspicion = boss.suspicion.saturating_sub(1);
            return false;
        };
        if boss.suspicion == 0 {
            self.cue(CueKind::Suspicious, boss.spot());
        }
        boss.suspicion = boss.suspicion.saturating_add(1);
        if boss.suspicion >= tuning().senses.suspicion_ticks {
            self.spot(seat, Culprit::Boss);
            self.rouse(boss);
        }
        true
    }

    pub(crate) fn boss_hears(&mut self, place: Vector, radius: Distance) {
        let Some(boss) = &mut self.boss else { return };
        let is_in_arena = self.floor.plot_at(place.tile()).is_some_and(|plot| plot.id == boss.room);
        let reach = radius.percent(boss.kind.stats().hearing_percent);
        if is_in_arena && reach > Distance::ZERO && boss.position.is_within(reach, place) {
            (boss.heard, boss.sore_spot) = (Some((place, self.tick)), Some(place));
        }
    }

    fn rouse(&mut self, boss: &mut Boss) {
        boss.begin(Mood::Roaring);
        boss.suspicion = 0;
        self.cue(CueKind::BossRoar, boss.spot());
        self.announce(Notice::BossWoke);
    }

    fn breed(&mut self, boss: &Boss) {
        if self.tick.0.is_multiple_of(boss.for_phase(&boss.kind.stats().hatch_every_ticks).0) {
            let (brood, players) = (
                self.enemies.iter().filter(|enemy| enemy.home == boss.room).count(),
                self.party.seats().len(),
            );
            let room_for = usize::from(tuning().boss.most_brood[players - 1]).saturating_sub(brood);
            (0..room_for.min(players)).for_each(|_| self.force_pod(boss.room));
        }
    }
}
