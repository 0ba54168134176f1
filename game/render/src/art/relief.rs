//! Shades the flat areas of a grid as if they bulged, lit from the upper left.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2, ivec2};
use serde::Deserialize;

use super::Colour;
use super::bitmap::Bitmap;

const TOWARDS_LIGHT: Vec2 = Vec2::new(-0.45, -0.9);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Relief {
    /// How far in from an area's edge it curves.
    radius: i32,
    /// For the key of each area to shade, the keys that it is shaded with, from dark to light.
    ramps: BTreeMap<char, String>,
    /// How many pixels of side show below the whole, in the darkest of each ramp.
    #[serde(default)]
    depth: i32,
}

impl Relief {
    pub(super) fn shade(&self, flat: &Bitmap) -> Result<Bitmap, String> {
        if ![self.radius, self.depth].iter().all(|pixels| (0..=64).contains(pixels)) {
            return Err("a relief's radius and depth are from 0 to 64".to_owned());
        }
        let mut ramps = Vec::new();
        for (&key, ramp) in self.ramps.iter().filter(|(_, ramp)| !ramp.is_empty()) {
            ramps.push((Colour::all_keyed(&key.to_string())?[0], Colour::all_keyed(ramp)?));
        }
        let ramp_of = |area: Colour| ramps.iter().find(|(key, _)| *key == area).map(|(_, ramp)| ramp);
        Ok(Bitmap::from_fn(flat.size + ivec2(0, self.depth), |point| {
            let Some(area) = flat.get(point) else {
                let above = (1..=self.depth).find_map(|rise| flat.get(point - ivec2(0, rise)))?;
                return ramp_of(above).map(|ramp| ramp[0]);
            };
            let Some(ramp) = ramp_of(area) else { return Some(area) };
            let step = (self.brightness(flat, point) * ramp.len() as f32) as usize;
            Some(ramp[step.min(ramp.len() - 1)])
        }))
    }

    /// From 0 to 1. A pixel slopes towards the side on which its area ends.
    fn brightness(&self, flat: &Bitmap, point: IVec2) -> f32 {
        let (mut slope, mut steepest) = (Vec2::ZERO, 0.0);
        for offset in Bitmap::offsets_within(self.radius) {
            let direction = offset.as_vec2().normalize_or_zero();
            let weight = (self.radius as f32 + 1.0 - offset.as_vec2().length()).max(0.0);
            steepest += direction.x.max(0.0) * weight;
            if flat.get(point + offset) != flat.get(point) {
                slope += direction * weight;
            }
        }
        0.56 + 0.55 * (slope / steepest).dot(TOWARDS_LIGHT)
    }
}
