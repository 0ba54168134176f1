//! What the assists have worked out, as the state keeps it. No rule reads it.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;

use crate::hull::TileSet;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Forecast {
    /// By weak spot, when the first and the last bite would come.
    pub(crate) bites: [Option<(Ticks, Ticks)>; 3],
    pub(crate) suggested: TileSet,
    pub(crate) good_until: Ticks,
}

impl Forecast {
    pub(crate) fn expire(&mut self) {
        self.good_until = Ticks::ZERO;
    }
}
