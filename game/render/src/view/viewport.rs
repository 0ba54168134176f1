//! Where on the screen a part of the world is shown.

use glam::{IVec2, Vec2};

use crate::canvas::Rect;

/// A part of the screen, and the point of the world in its middle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// On the canvas.
    pub area: Rect,
    /// In the world's pixels.
    pub centre: Vec2,
}

impl Viewport {
    /// Where one of the world's pixels is shown.
    pub fn on_canvas(self, in_world: Vec2) -> IVec2 {
        (in_world.round() - self.centre).as_ivec2() + self.area.centre()
    }

    /// Where the line from the middle along `way` comes within `inset` of the edge.
    pub fn edge_towards(self, way: Vec2, inset: Vec2) -> Vec2 {
        let reach = self.area.size().as_vec2() / 2.0 - inset;
        self.area.centre().as_vec2() + way / (way.abs() / reach).max_element()
    }

    /// What is shown at a point of the canvas.
    pub fn in_world(self, on_canvas: Vec2) -> Vec2 {
        on_canvas - self.area.centre().as_vec2() + self.centre
    }
}
