//! The bosses' attacks, each with an answer of its own. The tuning says who has which, and in what phase.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::Distance;
use tandem_core::tuning::{Degrees, Pixels, PixelsPerSecond, Tiles};
use tandem_core::{Ticks, tables};

use super::{BOSS, ByPhase};

tables!(MovesTuning {
    reach_tiles: Tiles,
    vine_fan_degrees: Degrees,
    vine_width_pixels: Pixels,
    seed_pixels_per_second: PixelsPerSecond,
    spiral_degrees: Degrees,
    vines: Timing,
    slam: Timing,
    seeds: Timing,
    roots: Timing,
    lob: Timing,
    charge: Timing,
    burrow: Timing,
    wheel: Timing,
    spiral: Timing,
});

tables!(Timing {
    wind_up_ticks: Ticks,
    strike_ticks: Ticks,
    half_hearts: u8,
    /// How many lanes, seeds, discs or arms it has.
    #[serde(default)]
    count: ByPhase<u16>,
    /// The time between them, where they come one after another.
    #[serde(default)]
    every_ticks: Ticks,
    radius_pixels: Option<Pixels>,
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Move {
    /// Lanes at each player: step between them.
    Vines,
    /// All round itself, and after the first phase with a ring of seeds: get away.
    Slam,
    /// A ring of seeds: take cover, roll through or parry.
    Seeds,
    /// One eruption after another underfoot, whatever one stands behind: keep moving.
    Roots,
    /// Like roots, but each leaves acid: mind where you lead them.
    Lob,
    /// Its whole body, along a lane: stand before a wall, and step aside.
    Charge,
    /// It goes under, and comes up beneath its prey: be elsewhere, and ready.
    Burrow,
    /// Lanes one after another, round the clock: run ahead of them or roll through.
    Wheel,
    /// Turning arms of seeds: circle with them.
    Spiral,
}

impl Move {
    pub(crate) fn timing(self) -> &'static Timing {
        let MovesTuning { vines, slam, seeds, roots, lob, charge, burrow, wheel, spiral, .. } = &BOSS.attacks;
        [vines, slam, seeds, roots, lob, charge, burrow, wheel, spiral][self as usize]
    }

    pub(crate) fn radius(self) -> Distance {
        self.timing().radius_pixels.map_or(Distance::ZERO, Pixels::distance)
    }
}
