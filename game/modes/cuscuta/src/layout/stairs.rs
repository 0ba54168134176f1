//! The way from one floor to the next.

use serde::{Deserialize, Serialize};
use tandem_core::{Ticks, tuning::Pixels};

use crate::tuning::table;

table!(DESCENT: DescentTuning = descent {
    reach_pixels: Pixels,
    hold_ticks: Ticks,
    fade_ticks: Ticks,
    healed_half_hearts: u8,
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Passage {
    /// On the floor that the game began on.
    Began,
    /// The picture fades for longer than any rollback, so a floor is never seen and then taken back.
    Leaving(Ticks),
    Arrived(Ticks),
}

impl Passage {
    pub(crate) fn is_leaving(&self) -> bool {
        matches!(self, Self::Leaving(_))
    }
}
