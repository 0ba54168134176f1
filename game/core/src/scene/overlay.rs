//! The parts of a scene that are shapes and not pictures.

use serde::{Deserialize, Serialize};

use super::{Name, Percent, SpriteId};
use crate::geometry::{Angle, Distance, Vector};

/// How much an enemy knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Alertness {
    /// It has noticed nothing.
    Calm,
    /// It has noticed something, or is searching.
    Suspicious,
    /// It is after a player.
    Alert,
}

/// Where an enemy would see the viewer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cone {
    /// The sprite that looks. The cone starts at its position and is centred on its facing.
    pub source: SpriteId,
    /// From one edge to the other.
    pub spread: Angle,
    /// How far it sees along evenly spaced rays, clockwise from edge to edge.
    pub rays: Vec<Distance>,
    /// How much it knows.
    pub alertness: Alertness,
    /// How near it is to being sure.
    pub suspicion: Percent,
}

/// Where an announced attack will land.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Threat {
    /// Where the shape starts.
    pub position: Vector,
    /// Which way the shape points.
    pub facing: Angle,
    /// What it covers.
    pub shape: ThreatShape,
    /// How near it is to landing.
    pub progress: Percent,
}

/// What an attack covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ThreatShape {
    /// Everything within a radius.
    Disc {
        /// From the middle to the rim.
        radius: Distance,
    },
    /// A slice of a disc.
    Arc {
        /// From the point to the rim.
        radius: Distance,
        /// From one edge to the other.
        spread: Angle,
    },
    /// A straight strip.
    Lane {
        /// From its start to its end.
        length: Distance,
        /// From side to side.
        width: Distance,
    },
}

/// A line between two points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beam {
    /// What it looks like, such as `MODE/vine`.
    pub look: Name,
    /// Where it starts.
    pub from: Vector,
    /// Where it ends.
    pub to: Vector,
}

impl Beam {
    /// One with a look that the code names.
    pub fn new(look: &'static str, from: Vector, to: Vector) -> Self {
        Self { look: look.into(), from, to }
    }
}

/// A source of light.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Light {
    /// What kind it is, such as `lamp`.
    pub look: Name,
    /// Where it is.
    pub position: Vector,
    /// How far it reaches.
    pub radius: Distance,
}

impl Light {
    /// One with a look that the code names.
    pub fn new(look: &'static str, position: Vector, radius: Distance) -> Self {
        Self { look: look.into(), position, radius }
    }
}
