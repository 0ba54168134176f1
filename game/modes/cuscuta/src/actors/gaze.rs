//! Cones of sight.

use tandem_core::geometry::{Angle, Distance, Vector};

use crate::layout::Terrain;

pub(crate) const ALL_ROUND: Angle = Angle(u16::MAX);

/// A cone of sight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gaze {
    pub(crate) position: Vector,
    pub(crate) facing: Angle,
    pub(crate) reach: Distance,
    pub(crate) spread: Angle,
}

impl Gaze {
    pub(crate) fn falls_on(&self, point: Vector, terrain: &Terrain) -> bool {
        self.position.is_within(self.reach, point)
            && (self.spread == ALL_ROUND
                || self.position.angle_to(point).gap_to(self.facing).0 <= self.spread.0 / 2)
            && terrain.is_in_sight(self.position, point)
    }
}
