//! Where on the screen a part of the world is shown.

use glam::{IVec2, Vec2};

use crate::canvas::Rect;

/// A part of the screen, and the point of the world in its middle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pane {
    pub(crate) viewport: Rect,
    pub(crate) centre: Vec2,
}

impl Pane {
    pub(crate) fn on_canvas(self, in_world: Vec2) -> IVec2 {
        (in_world.round() - self.centre).as_ivec2() + self.viewport.centre()
    }

    /// Where the line from the middle along `way` comes within `inset` of the edge.
    pub(crate) fn edge_towards(self, way: Vec2, inset: Vec2) -> Vec2 {
        let reach = self.viewport.size().as_vec2() / 2.0 - inset;
        self.viewport.centre().as_vec2() + way / (way.abs() / reach).max_element()
    }

    pub(crate) fn in_world(self, on_canvas: Vec2) -> Vec2 {
        on_canvas - self.viewport.centre().as_vec2() + self.centre
    }
}
