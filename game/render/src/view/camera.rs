//! Where the screen looks: at one player, between two, or split when they part.

use glam::{IVec2, Vec2, vec2};

use crate::canvas::{Canvas, Rect};
use crate::maths::approach;

/// Two players further apart than this, across or down, get half of the screen each.
const SPLIT_BEYOND: Vec2 = vec2(400.0, 200.0);
/// They share it again within this. The gap between the two keeps the screen from flickering.
const JOIN_WITHIN: Vec2 = vec2(300.0, 150.0);
/// How far the view leans for each pixel that the pointer is from the middle.
const LEAD_SHARE: f32 = 0.14;

/// Follows the players from frame to frame.
#[derive(Debug, Default)]
pub struct Camera {
    lead: Vec2,
    apart: bool,
    /// From 0, one view, to 1, each half centred on its player.
    split: f32,
    first_is_left: bool,
}

impl Camera {
    /// The viewport of each of the one or two players at `focuses`. Two who share a view get the same one.
    /// A lone player's leans towards `pointer`.
    pub fn viewports(&mut self, focuses: &[Vec2], pointer: Option<Vec2>, seconds: f32) -> Vec<Viewport> {
        if let &[first, second] = focuses {
            return self.for_two(first, second, seconds).into();
        }
        // A window can be larger than the canvas, and a drag can leave the window.
        let middle = Canvas::BOUNDS.centre().as_vec2();
        let lean =
            pointer.map_or(Vec2::ZERO, |pointer| (pointer - middle).clamp(-middle, middle) * LEAD_SHARE);
        self.lead = approach(self.lead, lean, 0.12, seconds);
        // Rounded apart, or the player would shiver by a pixel against the camera while walking.
        vec![Viewport { area: Canvas::BOUNDS, centre: focuses[0].round() + self.lead.round() }]
    }

    fn for_two(&mut self, first: Vec2, second: Vec2, seconds: f32) -> [Viewport; 2] {
        let limit = if self.apart { JOIN_WITHIN } else { SPLIT_BEYOND };
        self.apart = (first - second).abs().cmpgt(limit).any();
        self.split = approach(self.split, f32::from(self.apart), 0.08, seconds);
        let middle = first.midpoint(second);
        if !self.apart && self.split < 0.004 {
            self.first_is_left = first.x <= second.x;
            return [Viewport { area: Canvas::BOUNDS, centre: middle.round() }; 2];
        }
        [(first, self.first_is_left), (second, !self.first_is_left)].map(|(focus, left)| {
            let area =
                Rect::new(if left { 0 } else { Canvas::WIDTH / 2 }, 0, Canvas::WIDTH / 2, Canvas::HEIGHT);
            let joined = middle + (area.centre() - Canvas::BOUNDS.centre()).as_vec2();
            Viewport { area, centre: joined.lerp(focus, self.split).round() }
        })
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_splits_when_two_players_part_and_joins_when_they_meet() {
        let mut camera = Camera::default();
        let mut settled = |gap: f32| camera.viewports(&[Vec2::ZERO, vec2(gap, 0.0)], None, 10.0);
        assert_eq!(settled(100.0), [Viewport { area: Canvas::BOUNDS, centre: vec2(50.0, 0.0) }; 2]);
        let apart = settled(900.0);
        assert_eq!(apart[0], Viewport { area: Rect::new(0, 0, 320, 360), centre: Vec2::ZERO });
        assert_eq!(apart[1], Viewport { area: Rect::new(320, 0, 320, 360), centre: vec2(900.0, 0.0) });
        assert_eq!(settled(350.0)[1].area.width, 320);
        assert_eq!(settled(250.0)[1].area, Canvas::BOUNDS);
    }

    #[test]
    fn a_pointer_far_outside_leans_the_view_no_further_than_one_at_the_edge() {
        let leaning_to = |x| Camera::default().viewports(&[Vec2::ZERO], Some(vec2(x, 180.0)), 10.0);
        assert_eq!(leaning_to(5000.0), leaning_to(640.0));
    }

    #[test]
    fn the_view_leans_towards_the_pointer() {
        let viewport = Camera::default().viewports(&[Vec2::ZERO], Some(vec2(620.0, 180.0)), 10.0)[0];
        assert_eq!(viewport.centre, vec2(42.0, 0.0));
        assert_eq!(viewport.in_world(viewport.on_canvas(vec2(7.0, 9.0)).as_vec2()), vec2(7.0, 9.0));
    }
}
