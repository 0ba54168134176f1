//! Gadgets that have been thrown.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::SpriteId;
use tandem_core::{PlayerId, Ticks};

use crate::cues::Spot;
use crate::items::{GADGETS, Gadget};

/// A gadget in the air, or at work where it has landed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Thrown {
    pub(crate) id: SpriteId,
    pub(crate) gadget: Gadget,
    pub(crate) by: PlayerId,
    pub(crate) from: Vector,
    pub(crate) to: Vector,
    pub(crate) age: Ticks,
}

impl Thrown {
    pub(crate) fn spot(&self) -> Spot {
        let (flown, flight) = self.flight();
        let position = self.from + (self.to - self.from) * flown / flight;
        Spot { id: self.id, position, facing: self.from.angle_to(self.to) }
    }

    /// How high its arc has taken it.
    pub(crate) fn lift(&self) -> Distance {
        let (flown, flight) = self.flight();
        GADGETS.arc_pixels.distance() * 4 * flown * (flight - flown) / flight.pow(2)
    }

    pub(crate) fn has_landed(&self) -> bool {
        self.age >= GADGETS.flight_ticks
    }

    fn flight(&self) -> (i32, i32) {
        let flight = GADGETS.flight_ticks;
        (self.age.min(flight).0 as i32, flight.0 as i32)
    }
}
