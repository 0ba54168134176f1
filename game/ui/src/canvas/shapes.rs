//! Shapes of one colour.

use glam::{IVec2, Vec2};

use super::{Canvas, Corner, Rect, pictures::corners};
use crate::art::Colour;

impl Canvas {
    pub(crate) fn fill(&mut self, area: Rect, colour: Colour) {
        if area.width > 0 && area.height > 0 {
            self.shape(corners(area.corner().as_vec2(), area.end().as_vec2()), colour);
        }
    }

    /// A band of that `width` just inside the edge of `area`.
    pub(crate) fn border(&mut self, area: Rect, width: i32, colour: Colour) {
        let inner = area.grown(-width);
        for y in [area.y, inner.end().y] {
            self.fill(Rect { y, height: width, ..area }, colour);
        }
        for x in [area.x, inner.end().x] {
            self.fill(Rect { x, width, ..inner }, colour);
        }
    }

    /// A line one pixel thick that includes both ends.
    pub(crate) fn line(&mut self, from: IVec2, to: IVec2, colour: Colour) {
        let span = (to - from).as_vec2();
        let across = if span.x.abs() >= span.y.abs() { Vec2::Y } else { Vec2::X } / 2.0;
        let overshoot = if from == to { Vec2::X } else { span / span.abs().max_element() } / 2.0;
        let (start, end) = (from.as_vec2() + 0.5 - overshoot, to.as_vec2() + 0.5 + overshoot);
        self.shape([start - across, end - across, end + across, start + across], colour);
    }

    /// A line of any thickness, whose ends stand out a little so that it joins the next.
    pub(crate) fn stroke(&mut self, from: Vec2, to: Vec2, thickness: f32, colour: Colour) {
        let along = (to - from).normalize_or(Vec2::X) * thickness / 2.0;
        let (start, end, across) = (from - along * 0.7, to + along * 0.7, along.perp());
        self.shape([start - across, end - across, end + across, start + across], colour);
    }

    pub(crate) fn triangle(&mut self, corners: [Vec2; 3], colour: Colour) {
        self.shape(corners, colour);
    }

    /// Fills between `centre` and each step along `rim`.
    pub(crate) fn wedges(&mut self, centre: Vec2, rim: impl IntoIterator<Item = Vec2>, colour: Colour) {
        let mut last = None;
        for next in rim {
            if let Some(last) = last.replace(next) {
                self.triangle([centre, last, next], colour);
            }
        }
    }

    /// Any convex polygon.
    pub(crate) fn shape<const SIDES: usize>(&mut self, corners: [Vec2; SIDES], colour: Colour) {
        self.polygon(corners.map(|position| Corner { position, source: self.blank }), colour);
    }
}
