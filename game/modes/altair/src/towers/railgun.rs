//! The railgun: a beam through every alien on its line, as far as its range.

use super::Tower;
use crate::{Altair, crowd::Crowd, tuning::tuning};
use tandem_core::geometry::{Angle, Vector};

impl Altair {
    pub(super) fn fire_railgun(&mut self, tower: &mut Tower, crowd: &Crowd) -> Vector {
        let (centre, range) = (tower.tile.centre(), tower.range());
        let along = Vector::polar(tower.facing, range);
        let across = Vector::polar(tower.facing + Angle::degrees(90), range);
        let half_width =
            i64::from(tuning().hits.rail_half_width_centitiles.distance().0) * i64::from(range.0);
        for index in crowd.near(centre, range) {
            let way = crowd.position(index) - centre;
            if way.dot(along) >= 0 && way.dot(across).abs() <= half_width {
                tower.dealt = tower.dealt.saturating_add(self.hit(index, tower.kind, tower.weapon(), crowd));
            }
        }
        centre + along
    }
}
