//! The numbers that an enemy needs on every tick, worked out once for each kind in the units that the rules count in.

use std::ops::RangeInclusive;

use tandem_core::Ticks;
use tandem_core::assets::Asset;
use tandem_core::geometry::{Angle, Distance};

use super::{EnemyDef, EnemyKind, Planner, SENSES, TACTICS};
use crate::actors::PLAYER;

/// Even the thinnest keeps this much room round it, since it is drawn wider than it can be hit.
const ELBOW: Distance = Distance::pixels(8);

pub(crate) static PHYSIQUES: Asset<[Physique; EnemyKind::ALL.len()]> =
    Asset::new(|| Ok(EnemyKind::ALL.map(Physique::of)));

/// Speeds and turns are for one tick.
pub(crate) struct Physique {
    pub(crate) def: &'static dyn EnemyDef,
    pub(crate) planner: Option<&'static dyn Planner>,
    pub(crate) radius: Distance,
    pub(crate) elbow_room: Distance,
    /// How far from a player's middle it stays while it waits for its turn, and while it has the turn.
    pub(crate) waiting: RangeInclusive<Distance>,
    pub(crate) stand_off: RangeInclusive<Distance>,
    /// How near that is when the two overlap enough to count as a touch.
    pub(crate) touch: Distance,
    pub(crate) attack_range: Distance,
    pub(crate) patrol_speed: Distance,
    pub(crate) search_speed: Distance,
    pub(crate) hunt_speed: Distance,
    pub(super) calm_turn: Angle,
    pub(super) hunting_turn: Angle,
    /// How far it sees someone who is in the light, and someone in shadow.
    pub(super) sight: [Distance; 2],
    pub(super) sight_of_crouched: [Distance; 2],
    pub(super) hunting_sight: [Distance; 2],
    /// The most of those.
    pub(crate) furthest_sight: Distance,
    pub(super) sight_spread: Angle,
    pub(crate) is_unwavering: bool,
    pub(crate) memory: Ticks,
    pub(crate) calls_every: Option<Ticks>,
}

impl Physique {
    fn of(kind: EnemyKind) -> Self {
        let (stats, def) = (kind.stats(), kind.def());
        let (radius, player) = (stats.radius_pixels.distance(), PLAYER.radius_pixels.distance());
        let (hunt_speed, sight) = (stats.hunt_pixels_per_second.per_tick(), stats.sight_tiles.distance());
        let by_light = |reach: Distance| [reach, reach.percent(SENSES.shadow_sight_percent)];
        let sights @ [sight, sight_of_crouched, hunting_sight] =
            [100, SENSES.crouched_sight_percent, SENSES.hunting_sight_percent]
                .map(|percent| by_light(sight.percent(percent)));
        let ring = |apart| radius + player + apart / 2..=radius + player + apart;
        let turn = |usual| def.turn_rate().unwrap_or(usual).per_tick();
        Self {
            def,
            planner: def.planner(),
            radius,
            elbow_room: radius.max(ELBOW),
            waiting: ring(TACTICS.waiting_pixels.distance()),
            stand_off: ring(TACTICS.stand_off_pixels.distance()),
            touch: radius + player / 2,
            attack_range: stats.attack.range_pixels.distance(),
            patrol_speed: stats.patrol_pixels_per_second.per_tick(),
            search_speed: hunt_speed.percent(TACTICS.search_speed_percent),
            hunt_speed,
            calm_turn: turn(TACTICS.calm_turn_degrees_per_second),
            hunting_turn: turn(TACTICS.hunting_turn_degrees_per_second),
            sight,
            sight_of_crouched,
            hunting_sight,
            furthest_sight: sights.into_iter().flatten().fold(Distance::ZERO, Distance::max),
            sight_spread: stats.sight_degrees.angle(),
            is_unwavering: def.is_unwavering(),
            memory: stats.memory_ticks,
            calls_every: def.calls_every(),
        }
    }
}

impl EnemyKind {
    #[inline]
    pub(crate) fn physique(self) -> &'static Physique {
        &PHYSIQUES[self as usize]
    }
}
