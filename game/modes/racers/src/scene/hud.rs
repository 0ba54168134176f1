//! What RIC Racers shows over the picture.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;
use tandem_core::geometry::Vector;
use tandem_core::scene::{Name, Percent};

pub use crate::campus::{PowerUp, Weather};
pub use crate::director::Signal;
pub use crate::settings::Side;

/// The values that one driver is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hud {
    /// Which car is theirs.
    pub side: Side,
    /// The look of that car.
    pub look: Name,
    /// Where it is.
    pub position: Vector,
    /// What is left of it.
    pub health: Percent,
    /// How fast it goes, in pixels a second.
    pub speed: u32,
    /// How near its slide is to earning a boost.
    pub drift: Percent,
    /// How many computers the buggy has to throw. The cop is not told.
    pub computers: u8,
    /// How near the cop is to being able to ram. The buggy is not told.
    pub ram: Percent,
    /// The power-ups that are at work on their car, with how much of each is left.
    pub powers: Vec<(PowerUp, Percent)>,
    /// The other car, while it can be seen.
    pub opponent: Option<Opponent>,
    /// How long until a wrecked cop is replaced.
    pub new_cop_in: Option<Ticks>,
    /// The sky.
    pub weather: Weather,
    /// The traffic light.
    pub signal: Signal,
    /// How long the buggy has lasted.
    pub escape: Ticks,
    /// Whether it has been wrecked.
    pub is_over: bool,
    /// Which round of two it is, between two players.
    pub round: Option<Round>,
    /// The buggy's laps, each of which adds one to what its points are multiplied by.
    pub laps: u32,
    /// The buggy's score.
    pub score: u32,
    /// The checkpoints of a lap, in order.
    pub circuit: Vec<Vector>,
    /// Which of them is next, unless stealth keeps that from this driver.
    pub next_checkpoint: Option<u8>,
    /// The power-ups that lie about.
    pub pickups: Vec<(PowerUp, Vector)>,
}

/// The other car.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opponent {
    /// Where it is.
    pub position: Vector,
    /// What is left of it.
    pub health: Percent,
}

/// One of the rounds between two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Round {
    /// It sets the time.
    First,
    /// The sides have been swapped.
    Second {
        /// The first round's escape.
        to_beat: Ticks,
    },
}
