//! The laser: a ray at one alien, which cannot miss.

use super::Tower;
use crate::{Altair, crowd::Crowd};
use tandem_core::geometry::Vector;

impl Altair {
    pub(super) fn fire_laser(&mut self, tower: &mut Tower, target: usize, crowd: &Crowd) -> Vector {
        tower.dealt = tower.dealt.saturating_add(self.hit(target, tower.kind, tower.weapon(), crowd));
        crowd.position(target)
    }
}
