//! Lines that pass through many points: arcs, edges and living strands.

use glam::Vec2;

use super::Canvas;
use crate::art::Colour;

/// Points about `spacing` apart along a circle, from the angle `start` through `sweep`.
pub(crate) fn arc(centre: Vec2, radius: f32, start: f32, sweep: f32, spacing: f32) -> Vec<Vec2> {
    let steps = ((radius * sweep.abs() / spacing / 2.0) as u32).clamp(4, 60) * 2;
    (0..=steps)
        .map(|step| centre + Vec2::from_angle(start + sweep * step as f32 / steps as f32) * radius)
        .collect()
}

/// A line one pixel thick.
pub(crate) fn trace(canvas: &mut Canvas, points: &[Vec2], colour: Colour) {
    for pair in points.windows(2) {
        let span = (pair[1] - pair[0]).abs();
        let across = if span.x >= span.y { Vec2::Y } else { Vec2::X } / 2.0;
        canvas.shape([pair[0] - across, pair[1] - across, pair[1] + across, pair[0] + across], colour);
    }
}

/// An outlined cord with a lit side.
pub struct Strand {
    /// At its start and at its end.
    pub thickness: [f32; 2],
    /// The line round it.
    pub outline: Colour,
    /// Its own colour.
    pub body: Colour,
    /// Of the side towards the light.
    pub lit: Colour,
}

impl Strand {
    /// Draws it through `points`.
    pub fn draw(&self, canvas: &mut Canvas, points: &[Vec2]) {
        let [root, tip] = self.thickness;
        let last = points.len().saturating_sub(2).max(1) as f32;
        let segments = || {
            let thickness = move |index: usize| (root + (tip - root) * index as f32 / last).round();
            points.windows(2).enumerate().map(move |(index, pair)| (pair[0], pair[1], thickness(index)))
        };
        segments().for_each(|(from, to, thickness)| canvas.stroke(from, to, thickness + 2.0, self.outline));
        for (from, to, thickness) in segments() {
            canvas.stroke(from, to, thickness, if thickness > 1.0 { self.body } else { self.lit });
        }
        for (from, to, thickness) in segments().filter(|&(.., thickness)| thickness > 1.0) {
            let towards_light = Vec2::new(-0.2, -0.26) * thickness;
            canvas.stroke(from + towards_light, to + towards_light, (thickness / 3.0).max(1.0), self.lit);
        }
    }
}
