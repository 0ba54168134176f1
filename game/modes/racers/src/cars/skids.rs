//! The marks that tyres leave. They are in the state so that a rollback takes back those that were never made.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;
use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::Beam;

use super::Car;
use crate::settings::Side;

pub(crate) const MOST_MARKS: usize = 120;
/// A mark is a straight line that grows for this long.
const STROKE: Ticks = Ticks(5);
/// From fresh to nearly gone, each for [`SHADE_LASTS`].
const SHADES: [&str; 3] = ["racers/skid", "racers/skid_worn", "racers/skid_faint"];
const SHADE_LASTS: u32 = 130;

/// Where a car was and which way it faced.
type Stance = (Vector, Angle);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Mark {
    side: Side,
    began: Ticks,
    from: Stance,
    to: Stance,
}

/// The oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Skids(pub(crate) Vec<Mark>);

impl Skids {
    pub(crate) fn lay(&mut self, side: Side, before: &Car, after: &Car, now: Ticks) {
        let (from, to) = ((before.position, before.facing), (after.position, after.facing));
        match self.0.iter_mut().rfind(|mark| mark.side == side) {
            Some(last) if last.to == from && now.since(last.began) < STROKE => last.to = to,
            _ => self.0.push(Mark { side, began: now, from, to }),
        }
        self.0.drain(..self.0.len().saturating_sub(MOST_MARKS));
    }

    pub(crate) fn fade(&mut self, now: Ticks) {
        self.0.retain(|mark| mark.shade(now).is_some());
    }

    /// A line for each back wheel.
    pub(crate) fn beams(&self, now: Ticks) -> impl Iterator<Item = Beam> {
        let wheel = |(position, facing): Stance, degrees| {
            position + Vector::polar(facing + Angle::degrees(degrees), Distance::pixels(8))
        };
        self.0.iter().filter_map(move |mark| Some((mark, mark.shade(now)?))).flat_map(move |(mark, shade)| {
            [-138, 138].map(|side| Beam::new(shade, wheel(mark.from, side), wheel(mark.to, side)))
        })
    }
}

impl Mark {
    fn shade(&self, now: Ticks) -> Option<&'static str> {
        SHADES.get((now.since(self.began).0 / SHADE_LASTS) as usize).copied()
    }
}
