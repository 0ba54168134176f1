//! One thing in a scene.

use serde::{Deserialize, Serialize};

use super::{Name, Percent};
use crate::geometry::{Angle, Distance, Vector};
use crate::{PlayerId, Ticks};

/// Tells a thing from every other for as long as it exists, so that its motion can be smoothed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SpriteId(pub u32);

impl From<PlayerId> for SpriteId {
    /// Every mode gives the first two ids to the players.
    #[inline]
    fn from(player: PlayerId) -> Self {
        Self(player as u32)
    }
}

/// A player, an enemy, a shot, a door: anything that is not a tile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sprite {
    /// Which thing it is.
    pub id: SpriteId,
    /// What it looks like, such as `MODE/hulk`.
    pub look: Name,
    /// What it is doing, such as `wind_up`.
    pub pose: Name,
    /// How long it has been doing that.
    pub pose_age: Ticks,
    /// How long that takes in all, unless it loops.
    pub pose_length: Option<Ticks>,
    /// Which stage of its life it is in, from 0, such as a boss's phase.
    pub phase: u8,
    /// Where it meets the ground.
    pub position: Vector,
    /// How far above the ground it is.
    pub lift: Distance,
    /// Which way it faces.
    pub facing: Angle,
    /// The look of what it has in its hand.
    pub holding: Option<Name>,
    /// Whether it has just been hit.
    pub flashing: bool,
    /// Whether it is half seen: hidden, or only remembered.
    pub faded: bool,
    /// The look of a sign over its head, such as `badge/alert`.
    pub badge: Option<Name>,
    /// A small meter over its head.
    pub gauge: Option<Gauge>,
    /// The colour that it wears, such as `lime`. What its cues set off takes that colour too.
    #[serde(default)]
    pub dye: Option<Name>,
    /// The looks of what is upon it for a while, such as a shield.
    #[serde(default)]
    pub auras: Vec<Name>,
}

impl Sprite {
    /// One on the ground that has just struck its pose, and faces right.
    pub fn new(id: impl Into<SpriteId>, look: &'static str, pose: &'static str, position: Vector) -> Self {
        Self { id: id.into(), look: look.into(), pose: pose.into(), position, ..Self::default() }
    }
}

/// A small meter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gauge {
    /// An enemy's life.
    Health(Percent),
    /// How near an enemy is to being sure of what it saw.
    Suspicion(Percent),
    /// A player's work, such as a revival.
    Progress(Percent),
}
