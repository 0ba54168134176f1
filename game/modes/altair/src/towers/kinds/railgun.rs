//! The railgun: a beam through every alien on its line, as far as its range.

use tandem_core::geometry::{Angle, Vector};

use super::{Beam, HITS, Shot, SpatialGrid, Ticks, Tower, Weapon};

pub(super) fn fire(tower: &Tower, _: usize, aliens: &SpatialGrid) -> Shot {
    let (centre, range) = (tower.tile.centre(), tower.range());
    let along = Vector::polar(tower.facing, range);
    let across = Vector::polar(tower.facing + Angle::degrees(90), range);
    let half_width = i64::from(HITS.rail_half_width_centitiles.distance().0) * i64::from(range.0);
    let mut hits = aliens.near(centre, range);
    hits.retain(|&index| {
        let way = aliens.position(index) - centre;
        way.dot(along) >= 0 && way.dot(across).abs() <= half_width
    });
    Shot::Hitscan { hits, end: centre + along }
}

pub(super) fn beam(_: &Weapon) -> Beam {
    Some(("altair/rail_beam", Ticks(10)))
}
