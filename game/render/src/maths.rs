//! Easing, and numbers that look random and are the same in every frame.

use std::ops::{Add, Mul, Sub};

use glam::{FloatExt, Vec2};
use tandem_core::geometry::Tile;

/// `value` after `seconds` of closing half the gap to `target` in every `half_life` seconds.
/// It looks the same at any frame rate.
pub fn approach<T>(value: T, target: T, half_life: f32, seconds: f32) -> T
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    target + (value - target) * 0.5_f32.powf(seconds / half_life)
}

/// A number from 0 up to 1 that is always the same for one tile and one `salt`.
pub(crate) fn noise(tile: Tile, salt: i32) -> f32 {
    let mixed =
        tile.x.wrapping_mul(0x2545_f491) ^ tile.y.wrapping_mul(0x4f1b_bcdd) ^ salt.wrapping_mul(0x6c07_8965);
    let stir = |bits: u32| (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    (stir(stir(mixed.cast_unsigned())) >> 8) as f32 / (1 << 24) as f32
}

/// For the thing of that `number` among many, as many fixed numbers from 0 up to 1 as it asks for.
pub fn fixed_random(number: i32) -> impl Fn(i32) -> f32 {
    move |salt| noise(Tile::new(number, salt), 1)
}

/// Like [`noise`], but changing smoothly over about `spacing` tiles.
pub(crate) fn smooth_noise(tile: Tile, spacing: f32, salt: i32) -> f32 {
    let place = Vec2::new(tile.x as f32, tile.y as f32) / spacing.max(1.0);
    let (cell, within) = (place.floor().as_ivec2(), place - place.floor());
    let row = |y| noise(Tile::new(cell.x, y), salt).lerp(noise(Tile::new(cell.x + 1, y), salt), within.x);
    row(cell.y).lerp(row(cell.y + 1), within.y)
}
