//! The values that Outbreak shows over the picture.

use serde::{Deserialize, Serialize};
use tandem_core::scene::{Name, Percent};
use tandem_core::{PlayerId, Ticks};

pub use crate::board::Duty;

/// Outbreak's values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hud {
    /// What the city is called.
    pub city: Name,
    /// How long it is until the first turn.
    pub opening_left: Ticks,
    /// How many things are in the Safe Zone.
    pub delivered: u16,
    /// How many win the game.
    pub quota: u16,
    /// Every robot, the first zombie first.
    pub robots: Vec<RobotHud>,
    /// What the viewer should be doing, in a line.
    pub advice: Name,
    /// Whether a zombie could tag the viewer within a few turns.
    pub is_hunted: bool,
    /// The latest infection or cure, while it is fresh.
    pub news: Option<Announcement>,
}

/// One robot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RobotHud {
    /// What it is called when nobody plays it.
    pub name: Name,
    /// Who plays it.
    pub seat: Option<PlayerId>,
    /// What it is now.
    pub standing: RobotKind,
    /// In tenths of a square a turn.
    pub speed: u8,
    /// Its chance to dodge a tag.
    pub dodge: Percent,
    /// How far each of its dashes is charged.
    pub dashes: Vec<Percent>,
    /// Whether it has a thing.
    pub is_carrying: bool,
}

/// What a robot is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RobotKind {
    /// Not infected.
    Survivor,
    /// Infected.
    Zombie {
        /// Whether it is the one that cannot be cured.
        is_first: bool,
        /// How near it is to overheating.
        heat: Percent,
    },
    /// On the survivors' side, and not one of them.
    Medic {
        /// What it has left.
        hit_points: u8,
        /// What it started with.
        most_hit_points: u8,
        /// What it is doing.
        duty: Duty,
    },
}

/// A robot has just become what it now is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Announcement {
    /// Its place in [`Hud::robots`].
    pub robot: u8,
}
