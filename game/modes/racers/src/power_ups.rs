//! Power-ups: where they appear, and what each does for the buggy.

use serde::{Deserialize, Serialize};

use super::{
    Racers,
    campus::{PLOT, middle_of, plot_at},
    car::FULL_HEALTH,
    conditions::Condition,
    events::{CueKind, Event},
    hud::{PowerUp, Side},
    tuning::tuning,
};
use tandem_core::{
    Random, Ticks,
    geometry::{Tile, Vector},
};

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
pub(crate) struct Supplies {
    random: Random,
    pub(crate) pickups: Vec<Pickup>,
    /// On the back of the buggy.
    pub(crate) computers: u8,
}

impl Supplies {
    pub(crate) fn new(random: Random) -> Self {
        Self { random, pickups: Vec::new(), computers: 0 }
    }
}

impl PowerUp {
    /// The condition that it brings and for how long, if it is one of those that wear off.
    pub(crate) fn spell(self) -> Option<(Condition, Ticks)> {
        let tuning = &tuning().power_ups;
        match self {
            Self::Turbo => Some((Condition::Turbo, tuning.turbo_ticks)),
            Self::Stealth => Some((Condition::Stealth, tuning.stealth_ticks)),
            Self::Immunity => Some((Condition::Immunity, tuning.immunity_ticks)),
            Self::Computers | Self::Health => None,
        }
    }
}

impl Racers {
    pub(crate) fn supply_power_ups(&mut self) {
        let (tuning, now, buggy) = (&tuning().power_ups, self.now, self.buggy.position);
        let pickups = &mut self.supplies.pickups;
        pickups.retain(|pickup| now.since(pickup.since) < tuning.lasts_ticks);
        if let Some(index) =
            pickups.iter().position(|it| it.position.is_within(tuning.reach.distance(), buggy))
        {
            let kind = pickups.remove(index).kind;
            self.take(kind);
        }
        if !self.terms.is_tutorial
            && self.record.escape.0.is_multiple_of(self.campus().power_up_every_ticks.0)
        {
            let odds = &self.campus().power_up_odds;
            let draws: Vec<PowerUp> =
                odds.iter().flat_map(|(&kind, &odds)| (0..odds).map(move |_| kind)).collect();
            if let Some(&kind) = self.supplies.random.pick(&draws) {
                self.drop_pickup(kind);
            }
        }
    }

    /// Puts one on the stretch after the next checkpoint, in place of the oldest if there are too many.
    pub(crate) fn drop_pickup(&mut self, kind: PowerUp) {
        let (campus, random) = (self.campus(), &mut self.supplies.random);
        let [from, to] = [0, 1].map(|later| campus.checkpoint(self.record.checkpoints + later));
        let mut places = (0..TRIES).map(|_| {
            let on_the_way = plot_at(from + (to - from) * random.within(10..=90) / 100);
            let [x, y] = [(); 2].map(|()| random.within(-STRAY_PLOTS..=STRAY_PLOTS));
            middle_of(on_the_way + Tile::new(x, y))
        });
        let is_free = |&place: &Vector| {
            let pickups = self.supplies.pickups.iter().map(|pickup| pickup.position);
            let mut taken = self.obstacles.iter().map(|obstacle| obstacle.position).chain(pickups);
            campus.under(place).is_drivable() && !taken.any(|other| other.is_within(PLOT, place))
        };
        let Some(position) = places.find(is_free) else { return };
        let pickups = &mut self.supplies.pickups;
        pickups.push(Pickup { kind, position, since: self.now });
        pickups.drain(..pickups.len().saturating_sub(tuning().power_ups.most.into()));
    }

    pub(crate) fn take(&mut self, kind: PowerUp) {
        let (tuning, mut buggy) = (&tuning().power_ups, self.buggy);
        if let Some((condition, length)) = kind.spell() {
            buggy.conditions.set(condition, length);
        } else if kind == PowerUp::Computers {
            self.supplies.computers = (self.supplies.computers + tuning.computers).min(tuning.most_computers);
        } else if !buggy.is_wrecked() {
            buggy.health = (buggy.health + tuning.health).min(FULL_HEALTH);
        }
        self.buggy = buggy;
        self.record.power_ups += 1;
        self.cue(CueKind::taking(kind), Side::Buggy, &buggy);
        self.events.push(Event::PowerUpTaken { kind });
    }
}
