//! Shapes with no picture: boxes, lines, arcs and living strands.

use glam::{IVec2, Vec2};

use super::pictures::corners;
use super::{Canvas, Corner, Rect};
use crate::art::Colour;

impl Canvas {
    /// Covers `area`.
    pub fn fill(&mut self, area: Rect, colour: impl Into<Colour>) {
        if area.width > 0 && area.height > 0 {
            self.shape(corners(area.corner().as_vec2(), area.end().as_vec2()), colour.into());
        }
    }

    /// A band of that `width` just inside the edge of `area`.
    pub fn border(&mut self, area: Rect, width: i32, colour: impl Into<Colour>) {
        let (inner, colour) = (area.grown(-width), colour.into());
        for y in [area.y, inner.end().y] {
            self.fill(Rect { y, height: width, ..area }, colour);
        }
        for x in [area.x, inner.end().x] {
            self.fill(Rect { x, width, ..inner }, colour);
        }
    }

    /// A filled box with a rim whose corners are nicked off.
    pub fn boxed(&mut self, area: Rect, fill: impl Into<Colour>, rim: impl Into<Colour>) {
        let (Rect { x, y, width, height }, rim) = (area, rim.into());
        self.note_box(area);
        self.fill(area.grown(-1), fill);
        self.fill(Rect::new(x + 1, y, width - 2, 1), rim);
        self.fill(Rect::new(x + 1, y + height - 1, width - 2, 1), rim);
        self.fill(Rect::new(x, y + 1, 1, height - 2), rim);
        self.fill(Rect::new(x + width - 1, y + 1, 1, height - 2), rim);
    }

    /// A line one pixel thick that includes both ends.
    pub fn line(&mut self, from: IVec2, to: IVec2, colour: impl Into<Colour>) {
        let (span, colour) = ((to - from).as_vec2(), colour.into());
        let across = if span.x.abs() >= span.y.abs() { Vec2::Y } else { Vec2::X } / 2.0;
        let overshoot = if from == to { Vec2::X } else { span / span.abs().max_element() } / 2.0;
        let (start, end) = (from.as_vec2() + 0.5 - overshoot, to.as_vec2() + 0.5 + overshoot);
        self.shape([start - across, end - across, end + across, start + across], colour);
    }

    /// A line of any thickness, whose ends stand out a little so that it joins the next.
    pub fn stroke(&mut self, from: Vec2, to: Vec2, thickness: f32, colour: Colour) {
        let along = (to - from).normalize_or(Vec2::X) * thickness / 2.0;
        let (start, end, across) = (from - along * 0.7, to + along * 0.7, along.perp());
        self.shape([start - across, end - across, end + across, start + across], colour);
    }

    /// Fills between `centre` and each step along `rim`.
    pub fn wedges(&mut self, centre: Vec2, rim: impl IntoIterator<Item = Vec2>, colour: Colour) {
        let mut last = None;
        for next in rim {
            if let Some(last) = last.replace(next) {
                self.shape([centre, last, next], colour);
            }
        }
    }

    /// Any convex polygon.
    pub fn shape<const SIDES: usize>(&mut self, corners: [Vec2; SIDES], colour: Colour) {
        self.polygon(corners.map(|position| Corner { position, source: self.blank }), colour);
    }
}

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
