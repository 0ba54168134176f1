//! What the three bosses have in common: their states, their phases and their death.
//!
//! Each starts dormant, with an opening for those who keep it so. Each third of its life that it loses blinds it,
//! and it loses the players with it.

mod corolla;
mod haustorium;
mod kinds;
mod moves;
mod nepenthes;

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Distance, Tile, TileRect, Vector};
use tandem_core::scene::Percent;
use tandem_core::{Difficulty, Party, Ticks};

use super::{Gaze, PLAYER, SENSES, TAKEDOWNS, blows::Recoil};
use crate::cues::{Part, Spot};
use crate::difficulty::pressure;
use crate::layout::{Cell, Floor, RoomId, Terrain};
use haustorium::Tap;
pub(crate) use kinds::{BOSS, BossKind, BossTuning};
pub(crate) use moves::{Move, Timing};

pub(crate) const PHASES: u8 = 3;

type ByPhase<T> = [T; PHASES as usize];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum BossState {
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
    pub(crate) difficulty: Difficulty,
    pub(crate) room: RoomId,
    /// The middle of its arena.
    pub(crate) home: Vector,
    pub(crate) position: Vector,
    pub(crate) facing: Angle,
    pub(crate) health: u32,
    pub(crate) full_health: u32,
    /// How many thirds of its life it has lost.
    pub(crate) phase: u8,
    pub(crate) state: BossState,
    pub(crate) age: Ticks,
    pub(crate) suspicion: u8,
    /// What it has just felt or heard, until it has turned to look.
    pub(crate) sore_spot: Option<Vector>,
    /// The last noise that it heard, and when.
    pub(crate) heard: Option<(Vector, Ticks)>,
    /// Where it is burrowing to.
    pub(crate) goal: Vector,
    pub(crate) last_move: Option<Move>,
    pub(crate) ambushes_left: u8,
    pub(crate) taps: Vec<Tap>,
    pub(crate) recoil: Recoil,
}

/// The ground that a boss keeps others off.
pub(crate) struct Bulk {
    position: Vector,
    clearance: Distance,
}

impl Bulk {
    /// The step that takes a body at `position` out of it, if it is inside.
    #[inline(always)]
    pub(crate) fn push_on(&self, position: Vector) -> Option<Vector> {
        self.position.is_as_near_as(self.clearance, position).then(|| self.way_out(position))
    }

    #[cold]
    #[inline(never)]
    fn way_out(&self, position: Vector) -> Vector {
        Vector::polar(self.position.angle_to(position), self.clearance - self.position.distance_to(position))
    }
}

impl Boss {
    pub(crate) fn rooted(
        kind: BossKind,
        room: RoomId,
        area: TileRect,
        terrain: &Terrain,
        taps: &[Tile],
        party: Party,
        difficulty: Difficulty,
    ) -> Self {
        let (stats, home) = (kind.stats(), area.middle());
        let health = kind.full_health(party, difficulty);
        let door = terrain.bounds().tiles().find(|&tile| terrain.at(tile) == Cell::Shut);
        Self {
            kind,
            difficulty,
            room,
            home,
            position: home,
            // Its gaze has just passed the door, which gives the players most of a turn to take it in.
            facing: door.map_or(Angle::default(), |door| home.angle_to(door.centre())) + Angle::degrees(75),
            health,
            full_health: health,
            phase: 0,
            state: BossState::Dormant,
            age: Ticks::ZERO,
            suspicion: 0,
            sore_spot: None,
            heard: None,
            goal: home,
            last_move: None,
            ambushes_left: stats.ambushes_per_phase,
            taps: taps.iter().map(|tile| Tap { position: tile.centre(), is_cut: false }).collect(),
            recoil: Recoil::default(),
        }
    }

    pub(crate) fn spot(&self) -> Spot {
        Spot { id: Part::Boss.of(self.room, 0), position: self.position, facing: self.facing }
    }

    pub(crate) fn is_sound(&self) -> bool {
        [Party::Solo, Party::Pair]
            .map(|party| self.kind.full_health(party, self.difficulty))
            .contains(&self.full_health)
            && self.health <= self.full_health
            && self.phase < PHASES
            && self.taps.len() <= 4
    }

    /// Has the same share of the life that it would have against `party`. It rounds up for two and down
    /// for one, so that changing back gives the life that it had.
    pub(crate) fn scale_to(&mut self, party: Party) {
        let full_health = self.kind.full_health(party, self.difficulty);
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
        !matches!(self.state, BossState::Dormant | BossState::Blinded | BossState::Dying)
    }

    pub(crate) fn can_be_hit(&self) -> bool {
        self.health > 0 && self.state != BossState::WindUp(Move::Burrow)
    }

    /// Where it looks while it is dormant. Crouching does not shorten this gaze; only cover stops it.
    pub(crate) fn gaze(&self) -> Option<Gaze> {
        let stats = self.kind.stats();
        let (reach, spread) = (stats.sight_tiles.distance(), stats.sight_degrees.angle());
        let gaze = Gaze { position: self.position, facing: self.facing, reach, spread };
        (self.state == BossState::Dormant && reach > Distance::ZERO).then_some(gaze)
    }

    pub(crate) fn suspicion(&self) -> Percent {
        Percent::of(self.suspicion.into(), SENSES.suspicion_ticks.into())
    }

    /// How long its state lasts, unless something else has to end it.
    pub(crate) fn state_length(&self) -> Option<Ticks> {
        let stats = self.kind.stats();
        match self.state {
            BossState::Dormant | BossState::Dying => None,
            BossState::Roaring => Some(BOSS.roar_ticks),
            BossState::WindUp(attack) => Some(self.wind_up(attack)),
            BossState::Strike(attack) => Some(attack.timing().strike_ticks),
            BossState::Recover => {
                Some(*self.for_phase(&stats.recover_ticks) + pressure(self.difficulty).extra_rest_ticks)
            }
            BossState::Stunned => Some(BOSS.nepenthes.stunned_ticks),
            BossState::Blinded => Some(stats.blinded_ticks),
        }
    }

    /// How long an attack is announced for.
    pub(crate) fn wind_up(&self, attack: Move) -> Ticks {
        attack.timing().wind_up_ticks + pressure(self.difficulty).extra_warning_ticks
    }

    pub(crate) fn bulk(&self) -> Option<Bulk> {
        let clearance = BOSS.radius_pixels.distance() + PLAYER.radius_pixels.distance();
        self.can_be_hit().then_some(Bulk { position: self.position, clearance })
    }

    /// Turns towards its sore spot, and says whether it has one.
    fn turn_to_sore_spot(&mut self) -> bool {
        let Some(sore) = self.sore_spot.map(|spot| self.position.angle_to(spot)) else { return false };
        self.facing = self.facing.turned_towards(sore, BOSS.swing_degrees_per_second.per_tick());
        self.sore_spot = self.sore_spot.filter(|_| sore != self.facing);
        true
    }

    pub(crate) fn for_phase<'a, T>(&self, values: &'a ByPhase<T>) -> &'a T {
        &values[usize::from(self.phase.min(PHASES - 1))]
    }

    /// Its life at the start of a phase, counted from 0.
    pub(crate) fn health_at(&self, phase: u8) -> u32 {
        self.full_health * u32::from(PHASES.saturating_sub(phase)) / u32::from(PHASES)
    }

    pub(crate) fn begin(&mut self, state: BossState) {
        (self.state, self.age) = (state, Ticks::ZERO);
    }

    /// Whether it is dormant, and has not been ambushed too often in this phase.
    pub(crate) fn can_be_ambushed(&self) -> bool {
        self.state == BossState::Dormant && self.ambushes_left > 0
    }

    /// Whether someone at `position` could ambush it. One that has eyes has to be come at from behind.
    pub(crate) fn is_open_to(&self, position: Vector) -> bool {
        let side = self.position.angle_to(position).gap_to(self.facing);
        self.can_be_ambushed()
            && self.position.is_within(BOSS.ambush_reach_pixels.distance(), position)
            && (self.gaze().is_none() || side >= TAKEDOWNS.behind_from_degrees.angle())
    }
}

/// They open where the boss was rooted, once its death has played.
pub(crate) fn stairs(floor: &Floor, boss: Option<&Boss>) -> Option<Spot> {
    let boss = boss.filter(|_| floor.level.below().is_some())?;
    (boss.state == BossState::Dying && boss.age >= BOSS.dying_ticks)
        .then(|| Spot::at(Part::Stairs.of(boss.room, 0), boss.home))
}
