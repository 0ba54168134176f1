//! Power-ups: where they appear, and what each does for the buggy.

pub(crate) mod computers;

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Tile, Vector};
use tandem_core::{Random, Ticks};

use self::computers::Computer;
use crate::campus::{PLOT, PowerUp, middle_of, plot_at};
use crate::cars::{Car, Condition, FULL_HEALTH};
use crate::events::{CueKind, Event, Log};
use crate::hazards::Hazards;
use crate::settings::{Env, Side};
use crate::tuning::tuning;

/// One appears within this many plots of the straight line between two checkpoints, so that it tempts a detour.
const STRAY_PLOTS: i32 = 2;
const TRIES: u8 = 12;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Pickup {
    pub(crate) kind: PowerUp,
    pub(crate) position: Vector,
    pub(crate) since: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PowerUps {
    pub(crate) random: Random,
    pub(crate) pickups: Vec<Pickup>,
    /// On the back of the buggy.
    pub(crate) computers: u8,
    pub(crate) thrown: Vec<Computer>,
}

impl PowerUp {
    /// The condition that it brings and for how long, if it is one of those that wear off.
    pub(crate) fn effect(self) -> Option<(Condition, Ticks)> {
        let tuning = &tuning().power_ups;
        match self {
            Self::Turbo => Some((Condition::Turbo, tuning.turbo_ticks)),
            Self::Stealth => Some((Condition::Stealth, tuning.stealth_ticks)),
            Self::Immunity => Some((Condition::Immunity, tuning.immunity_ticks)),
            Self::Computers | Self::Health => None,
        }
    }
}

impl PowerUps {
    /// Takes away those that have lain too long, and gives the buggy one that it has reached.
    pub(crate) fn collect(&mut self, buggy: &mut Car, now: Ticks, log: &mut Log) {
        let tuning = &tuning().power_ups;
        self.pickups.retain(|pickup| now.since(pickup.since) < tuning.lasts_ticks);
        let is_reached = |pickup: &Pickup| pickup.position.is_within(tuning.reach.distance(), buggy.position);
        let Some(index) = self.pickups.iter().position(is_reached) else { return };
        let kind = self.pickups.remove(index).kind;
        if let Some((condition, length)) = kind.effect() {
            buggy.conditions.set(condition, length);
        } else if kind == PowerUp::Computers {
            self.computers = (self.computers + tuning.computers).min(tuning.most_computers);
        } else if !buggy.is_wrecked() {
            buggy.health = (buggy.health + tuning.health).min(FULL_HEALTH);
        }
        buggy.cue(CueKind::taking(kind), Side::Buggy, log);
        log.events.push(Event::PowerUpTaken { kind });
    }

    /// A tutorial lays out its own.
    pub(crate) fn spawn_if_due(&mut self, checkpoints_passed: u32, hazards: &Hazards, env: &Env) {
        if env.is_tutorial || !env.escape.0.is_multiple_of(env.campus.power_up_every_ticks.0) {
            return;
        }
        let odds = env.campus.power_up_odds.iter();
        let draws = Vec::from_iter(odds.flat_map(|(&kind, &odds)| (0..odds).map(move |_| kind)));
        if let Some(&kind) = self.random.pick(&draws) {
            self.spawn(kind, checkpoints_passed, hazards, env);
        }
    }

    /// Puts one on the stretch after the next checkpoint, in place of the oldest if there are too many.
    pub(crate) fn spawn(&mut self, kind: PowerUp, checkpoints_passed: u32, hazards: &Hazards, env: &Env) {
        let [from, to] = [0, 1].map(|later| env.campus.checkpoint(checkpoints_passed + later));
        let mut places = (0..TRIES).map(|_| {
            let on_the_way = plot_at(from + (to - from) * self.random.within(10..=90) / 100);
            let [x, y] = [(); 2].map(|()| self.random.within(-STRAY_PLOTS..=STRAY_PLOTS));
            middle_of(on_the_way + Tile::new(x, y))
        });
        let is_free = |&place: &Vector| {
            let pickups = self.pickups.iter().map(|pickup| pickup.position);
            let mut taken = hazards.obstacles.iter().map(|obstacle| obstacle.position).chain(pickups);
            env.campus.under(place).is_drivable() && !taken.any(|other| other.is_within(PLOT, place))
        };
        let Some(position) = places.find(is_free) else { return };
        self.pickups.push(Pickup { kind, position, since: env.now });
        self.pickups.drain(..self.pickups.len().saturating_sub(tuning().power_ups.most.into()));
    }
}
