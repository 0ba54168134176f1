//! Turns the rules' integers into pixels, radians and shares.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, ivec2, vec2};
use tandem_sim::{
    geometry::{Angle, Distance, Tile, Vector},
    scene::Percent,
};

/// The side of a tile in pixels.
pub(super) const TILE: i32 = Distance::TILE.0 / Distance::PIXEL.0;

pub(super) fn length(distance: Distance) -> f32 {
    distance.0 as f32 / Distance::PIXEL.0 as f32
}

pub(crate) fn pixels(vector: Vector) -> Vec2 {
    vec2(length(Distance(vector.x)), length(Distance(vector.y)))
}

pub(super) fn whole_pixels(vector: Vector) -> IVec2 {
    whole(pixels(vector))
}

pub(super) fn whole(point: Vec2) -> IVec2 {
    (point + 0.5).floor().as_ivec2()
}

pub(super) fn radians(angle: Angle) -> f32 {
    f32::from(angle.0) / 65_536.0 * TAU
}

pub(super) fn share(percent: Percent) -> f32 {
    f32::from(percent.0.min(100)) / 100.0
}

pub(super) fn middle(tile: Tile) -> IVec2 {
    ivec2(tile.x, tile.y) * TILE + TILE / 2
}

pub(crate) fn tile_at(pixel: IVec2) -> Tile {
    Tile::new(pixel.x.div_euclid(TILE), pixel.y.div_euclid(TILE))
}
