//! The towers: their kinds, their upgrades, and the bag that they come from.

mod kinds;
mod targeting;
mod weapon;

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Distance, Tile, Vector};
use tandem_core::{PlayerId, Random, Ticks};

pub(crate) use self::kinds::{Shell, Shot, Tables, TowerKind};
pub(crate) use self::targeting::Targeting;
pub(crate) use self::weapon::{Branch, Grade, HITS, HitTuning, Weapon};
use crate::hull::{AlienId, SHIP, Terrain};

/// A smaller turn than this is tracking, which is neither heard nor shown as turning.
const SWING: Angle = Angle::degrees(30);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Towers {
    pub(crate) standing: Vec<Tower>,
    pub(crate) shells: Vec<Shell>,
    pub(crate) bag: Bag,
}

impl Towers {
    pub(crate) fn new(seed: u64) -> Self {
        Self { standing: Vec::new(), shells: Vec::new(), bag: Bag::new(seed) }
    }

    pub(crate) fn on(&self, tile: Tile) -> Option<&Tower> {
        self.standing.iter().find(|tower| tower.tile == tile)
    }

    pub(crate) fn on_mut(&mut self, tile: Tile) -> Option<&mut Tower> {
        self.standing.iter_mut().find(|tower| tower.tile == tile)
    }

    /// Silences those within `radius` of `centre` for at least that long.
    pub(crate) fn jam(&mut self, centre: Vector, radius: Distance, until: Ticks) {
        for tower in self.standing.iter_mut().filter(|tower| centre.is_within(radius, tower.tile.centre())) {
            tower.jammed_until = tower.jammed_until.max(until);
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Tower {
    pub(crate) tile: Tile,
    pub(crate) kind: TowerKind,
    pub(crate) grade: Grade,
    pub(crate) builder: PlayerId,
    /// When a crew last finished with it.
    pub(crate) standing_since: Ticks,
    pub(crate) facing: Angle,
    pub(crate) swinging: bool,
    pub(crate) targeting: Targeting,
    pub(crate) target: Option<AlienId>,
    /// When it last fired, and where that shot ended.
    pub(crate) shot: Option<(Ticks, Vector)>,
    pub(crate) jammed_until: Ticks,
    pub(crate) surged_until: Ticks,
    /// When it goes, now that its builder's partner has scrapped it. Until then it works, and either can undo that.
    pub(crate) scrapped_at: Option<Ticks>,
    pub(crate) dealt: u32,
}

impl Tower {
    pub(crate) fn new(tile: Tile, kind: TowerKind, builder: PlayerId, now: Ticks) -> Self {
        Self {
            tile,
            kind,
            grade: Grade::Base,
            builder,
            standing_since: now,
            facing: Angle::degrees(270),
            swinging: false,
            targeting: Targeting::First,
            target: None,
            shot: None,
            jammed_until: Ticks::ZERO,
            surged_until: Ticks::ZERO,
            scrapped_at: None,
            dealt: 0,
        }
    }

    pub(crate) fn weapon(&self) -> &'static Weapon {
        self.grade.weapon(self.kind)
    }

    pub(crate) fn range(&self) -> Distance {
        self.weapon().range_centitiles.distance()
    }

    /// All that was paid for it.
    pub(crate) fn price(&self) -> u32 {
        SHIP.tower_scrap + SHIP.upgrade_scrap[..self.grade.upgrades()].iter().sum::<u32>()
    }

    pub(crate) fn reaches(&self, point: Vector) -> bool {
        self.tile.centre().is_within(self.range(), point)
    }

    /// Turns for one tick, and says whether that began a swing.
    pub(crate) fn turn_towards(&mut self, bearing: Angle) -> bool {
        let begins_swing = !self.swinging && self.facing.gap_to(bearing) > SWING;
        let turn = Angle::degrees(self.kind.tuning().turn_degrees_per_second / Ticks::PER_SECOND as i32);
        self.facing = self.facing.turned_towards(bearing, turn);
        self.swinging = (self.swinging || begins_swing) && self.facing != bearing;
        begins_swing
    }

    /// The time between its shots, on this ground.
    pub(crate) fn reload(&self, ground: Terrain, now: Ticks) -> Ticks {
        let surge = if now < self.surged_until { HITS.surged_fire_rate_percent.into() } else { 100 };
        let weapon = self.weapon();
        // A shell is known by its mortar, so there is never a second in the air.
        Ticks(weapon.reload_ticks.0 * 100 * 100 / (ground.fire_rate_percent() * surge))
            .max(weapon.flight_ticks)
    }

    pub(crate) fn is_loaded(&self, ground: Terrain, now: Ticks) -> bool {
        self.shot.is_none_or(|(fired, _)| now.since(fired) >= self.reload(ground, now))
    }
}

/// The kinds of the towers to come, shuffled. It is refilled only when empty, so no kind can stay away for long.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Bag {
    random: Random,
    left: Vec<TowerKind>,
}

impl Bag {
    pub(crate) fn new(seed: u64) -> Self {
        Self { random: Random::stream(seed, "bag", 0), left: Vec::new() }
    }

    pub(crate) fn draw(&mut self) -> TowerKind {
        if self.left.is_empty() {
            self.left = TowerKind::ALL.repeat(SHIP.bag_towers_of_each_kind as usize);
            self.random.shuffle(&mut self.left);
        }
        self.left.pop().expect("the tuning puts at least one of each kind in the bag")
    }
}
