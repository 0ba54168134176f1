//! Easing that looks the same at any frame rate.

use std::ops::{Add, Mul, Sub};

/// `value` after `seconds` of closing half the gap to `target` in every `half_life` seconds.
pub(crate) fn approach<T>(value: T, target: T, half_life: f32, seconds: f32) -> T
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    target + (value - target) * 0.5_f32.powf(seconds / half_life)
}
