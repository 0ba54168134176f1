//! What an enemy's file has to say, and the attacks and plans that it can choose from.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::ThreatShape;
use tandem_core::tuning::{Degrees, DegreesPerSecond, Pixels, PixelsPerSecond, Tiles};
use tandem_core::{Ticks, tables};

use super::{Corpse, Enemy, Gap, Trail};
use crate::actors::{Blow, Players};
use crate::cues::CueKind;
use crate::layout::{Fixture, Floor, Terrain};

/// Where one kind of enemy departs from the rest. It is implemented by the tuning of that kind.
pub(crate) trait EnemyDef: Sync {
    /// What the defeat screen says of it.
    fn advice(&self) -> &'static str;

    /// Where its attack starts and what it covers, if it lands as it is aimed now.
    fn threat(&self, enemy: &Enemy, terrain: &Terrain) -> (Vector, ThreatShape);

    /// What it does once it has wound up.
    fn strike(&self) -> Strike {
        Strike::Plain(CueKind::Strike)
    }

    /// Unless it knows better, it comes well within the range of its attack and stays there.
    fn footwork(&self, gap: Gap, range: Distance) -> Footwork {
        if gap > range * 2 / 3 { Footwork::Close } else { Footwork::Hold }
    }

    /// Itself, if it ever does anything but patrol, hunt and search.
    fn planner(&self) -> Option<&dyn Planner> {
        None
    }

    /// Called on each tick that it stands at an end of its beat.
    fn keep_watch(&self, _enemy: &mut Enemy) {}

    /// Whether it leaves spores when a blow kills it, as opposed to a takedown.
    fn bursts(&self) -> bool {
        false
    }

    /// Whether a blow glances off it.
    fn blocks(&self, _enemy: &Enemy, _blow: &Blow) -> bool {
        false
    }

    /// A sign over its head that matters more than how alert it is.
    fn badge(&self, _: &Enemy, _now: Ticks, _: &Floor, _: &[Fixture]) -> Option<&'static str> {
        None
    }

    /// Its letter on maps, if another kind has its initial.
    fn sign(&self) -> Option<char> {
        None
    }

    /// How often it calls again while it sees its quarry, if it does.
    fn calls_every(&self) -> Option<Ticks> {
        None
    }

    /// How fast it turns, if that is slower than the others.
    fn turn_rate(&self) -> Option<DegreesPerSecond> {
        None
    }

    /// How far it hears, in percent of what others do, if it hunts by ear.
    fn hearing_percent(&self) -> Option<i32> {
        None
    }

    /// How far its light reaches, if it carries one.
    fn lantern(&self) -> Option<Tiles> {
        None
    }

    /// Whether it waits in disguise, misses whoever crouches, and needs no time to be sure of the rest.
    fn lurks(&self) -> bool {
        false
    }

    /// Whether it is ever off its guard, short of being dazed.
    fn can_be_surprised(&self) -> bool {
        !self.is_unwavering()
    }

    /// Whether nothing dazes or surprises it, and it keeps to one quarry until the other hurts it.
    fn is_unwavering(&self) -> bool {
        false
    }
}

/// A kind of enemy that has a trade of its own.
pub(crate) trait Planner: Sync {
    /// Called on each tick that its body is free, before it patrols, hunts or searches.
    fn plan(&self, enemy: &mut Enemy, around: &Surroundings) -> Plan;
}

/// How a hunter moves while it sees its quarry and is not attacking.
#[derive(PartialEq, Eq)]
pub(crate) enum Footwork {
    Close,
    Hold,
    Circle,
    Retreat,
}

/// What follows a wind-up. All but the lunges happen once, as the strike starts.
pub(crate) enum Strike {
    /// It lands on what it has shown.
    Plain(CueKind),
    /// The same, and it is heard this far off.
    Loud(CueKind, Tiles),
    /// The same, and it leaves acid there.
    Acid,
    /// The same, and it dies in a cloud of spores.
    Burst,
    /// A fan of missiles.
    Seeds { count: u16, fan: Angle, speed: PixelsPerSecond, range: Distance },
    /// It throws itself along the line that it has shown.
    Lunge(Lunge),
    /// A lunge that tramples its kin, and ends in a daze if it meets a wall.
    Charge { lunge: Lunge, trample_points: u16, daze: Ticks },
}

/// What it does with a tick on which its body is free.
pub(crate) enum Plan {
    /// What any enemy would: patrol, hunt or search.
    Routine,
    /// Nothing more.
    Busy,
    /// It winds up at the end of a trail if it may, and otherwise follows the routine.
    Attack(Trail),
    AttackOrWait(Trail),
    /// The one with this index among the fixtures.
    RingBell(usize),
    RaiseBody {
        index: usize,
        health_percent: u16,
    },
}

/// What an enemy may go by when it plans.
pub(crate) struct Surroundings<'a> {
    pub(crate) now: Ticks,
    pub(crate) floor: &'a Floor,
    pub(crate) terrain: &'a Terrain,
    pub(crate) players: &'a Players,
    pub(crate) corpses: &'a [Corpse],
    pub(crate) fixtures: &'a [Fixture],
    pub(crate) is_in_smoke: &'a dyn Fn(Vector) -> bool,
}

tables! {
    /// A blow at a slice of the ground ahead.
    Swipe {
        reach_pixels: Pixels,
        spread_degrees: Degrees,
    }
}

impl Swipe {
    pub(super) fn arc(&self, enemy: &Enemy) -> (Vector, ThreatShape) {
        let (radius, spread) = (self.reach_pixels.distance(), self.spread_degrees.angle());
        (enemy.position, ThreatShape::Arc { radius, spread })
    }
}

/// An attack that carries the attacker along a line that it has shown.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lunge {
    pub(crate) pixels_per_second: PixelsPerSecond,
    pub(crate) width_pixels: Pixels,
}

impl Lunge {
    pub(super) fn lane(&self, enemy: &Enemy, terrain: &Terrain) -> (Vector, ThreatShape) {
        let full = self.pixels_per_second.per_tick() * enemy.kind.stats().attack.strike_ticks.0 as i32;
        let length = terrain.reach(enemy.position, enemy.facing, full);
        (enemy.position, ThreatShape::Lane { length, width: self.width_pixels.distance() })
    }
}
