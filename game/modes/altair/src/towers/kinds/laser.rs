//! The laser: a ray at one alien, which cannot miss.

use super::{Beam, Shot, SpatialGrid, Ticks, Tower, Weapon};

pub(super) fn fire(_: &Tower, target: usize, aliens: &SpatialGrid) -> Shot {
    Shot::Hitscan { hits: vec![target], end: aliens.position(target) }
}

pub(super) fn beam(weapon: &Weapon) -> Beam {
    Some(if weapon.chill_ticks > 0 { ("altair/frost_ray", Ticks(6)) } else { ("altair/laser_ray", Ticks(5)) })
}
