//! Turns the rules' integers into pixels, radians and shares.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, ivec2, vec2};
use tandem_core::geometry::{Angle, Distance, Tile, Vector};
use tandem_core::scene::Percent;

/// The side of a tile in pixels.
pub(crate) const TILE: i32 = Distance::TILE.0 / Distance::PIXEL.0;

pub(crate) fn length(distance: Distance) -> f32 {
    distance.0 as f32 / Distance::PIXEL.0 as f32
}

/// A position of the rules, in the world's pixels.
pub fn pixels(vector: Vector) -> Vec2 {
    vec2(length(Distance(vector.x)), length(Distance(vector.y)))
}

pub(crate) fn whole_pixels(vector: Vector) -> IVec2 {
    whole(pixels(vector))
}

pub(crate) fn whole(point: Vec2) -> IVec2 {
    (point + 0.5).floor().as_ivec2()
}

pub(crate) fn radians(angle: Angle) -> f32 {
    f32::from(angle.0) / 65_536.0 * TAU
}

pub(crate) fn share(percent: Percent) -> f32 {
    f32::from(percent.0.min(100)) / 100.0
}

pub(crate) fn middle(tile: Tile) -> IVec2 {
    ivec2(tile.x, tile.y) * TILE + TILE / 2
}

/// The tile that one of the world's pixels is in.
pub fn tile_at(pixel: IVec2) -> Tile {
    Tile::new(pixel.x.div_euclid(TILE), pixel.y.div_euclid(TILE))
}
