//! How fast a game's ticks come.

use serde::{Deserialize, Serialize};

/// From half to full speed, in steps of a tenth. The rules never see it: a slower game only has longer ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Speed(u8);

impl Speed {
    /// Sixty ticks a second.
    pub const FULL: Self = Self(100);
    /// The fastest first.
    pub const ALL: [Self; 6] = [Self::FULL, Self(90), Self(80), Self(70), Self(60), Self(50)];

    /// Its share of full speed.
    pub fn percent(self) -> u8 {
        self.0
    }

    /// Its place in [`ALL`](Self::ALL).
    pub fn steps_down(self) -> u8 {
        (Self::FULL.0 - self.0) / 10
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::FULL
    }
}

impl TryFrom<i64> for Speed {
    type Error = String;

    fn try_from(percent: i64) -> Result<Self, String> {
        let speed = Self::ALL.into_iter().find(|speed| i64::from(speed.0) == percent);
        speed.ok_or(format!("{percent} is not one of 50, 60, 70, 80, 90 and 100"))
    }
}
