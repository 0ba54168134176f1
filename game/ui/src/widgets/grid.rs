//! Cells to draw on: by dragging a mouse or a finger, or by moving a cursor with a key held.

use glam::{IVec2, Vec2};
use tandem_render::Rect;

use super::Menu;
use super::focus::Control;
use crate::devices::{Key, Nav};

/// Where a grid's cursor is and what it is doing, from frame to frame.
#[derive(Default)]
pub(crate) struct Pen {
    pub(crate) cell: IVec2,
    /// With the cell that it has got to, which may be off the grid.
    stroke: Option<(Stroke, IVec2)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stroke {
    Draw,
    Erase,
}

impl Pen {
    /// The key and the pad's button that prompts show for it come first.
    pub(crate) const ERASE: &[Key] = &[Key::KeyX, Key::PadWest, Key::Delete, Key::Backspace];

    pub(crate) fn at(cell: IVec2) -> Self {
        Self { cell, stroke: None }
    }

    pub(crate) fn is_down(&self) -> bool {
        self.stroke.is_some()
    }

    pub(crate) fn lift(&mut self) {
        self.stroke = None;
    }
}

impl Menu<'_> {
    /// Square cells of `side` pixels, which the caller draws. Returns those that the pen has touched in this frame.
    pub(crate) fn grid(&mut self, area: Rect, side: i32, pen: &mut Pen) -> Option<(Stroke, Vec<IVec2>)> {
        let (devices, cells) = (self.devices, Rect::at(IVec2::ZERO, area.size() / side));
        let is_inside = |point: &Vec2| area.contains(point.floor().as_ivec2());
        let finger = devices.finger().filter(|(start, _)| is_inside(start)).map(|(_, point)| point);
        let (index, click) = (self.focus.controls.len(), self.click_in(area));
        self.register(Control::Grid { exits: [false; 4] }, area);
        if finger.is_some() {
            self.focus.index = index;
        }

        let mut keys = Nav::Choose.keys().iter().chain(Pen::ERASE).chain(&[Key::MouseLeft, Key::MouseRight]);
        pen.stroke.take_if(|_| finger.is_none() && !keys.any(|&key| devices.holds(key)));
        let pointed =
            finger.or(click).or(devices.pointer_moved().filter(|it| pen.is_down() || is_inside(it)));
        let way = devices.strokes().find_map(Nav::direction_of).filter(|_| self.focused() && !self.has_moved);
        let nearest = |cell: IVec2| cell.clamp(IVec2::ZERO, cells.size() - 1);
        let reached = match (pointed, way) {
            (Some(point), _) => (point.floor().as_ivec2() - area.corner()).div_euclid(IVec2::splat(side)),
            (None, Some(way)) => nearest(pen.cell + way),
            (None, None) => pen.stroke.map_or(pen.cell, |(_, last)| last),
        };
        pen.cell = nearest(reached);

        let erases = (self.focused() && Pen::ERASE.iter().any(|&key| devices.pressed(key)))
            || (devices.pressed(Key::MouseRight) && devices.pointer().is_some_and(|it| is_inside(&it)));
        let draws = finger.or(click).is_some() || (self.focused() && devices.asks(Nav::Choose));
        let begun = (erases || draws).then_some((if erases { Stroke::Erase } else { Stroke::Draw }, reached));
        self.choose(begun.is_some() && !pen.is_down());
        // A finger's stroke goes on from frame to frame, and a press begins another.
        let stroke = if finger.is_some() { pen.stroke.or(begun) } else { begun.or(pen.stroke) };
        pen.stroke = stroke.map(|(stroke, _)| (stroke, reached));
        let exits = Control::WAYS.map(|way| !pen.is_down() && !cells.contains(pen.cell + way));
        self.focus.controls[index].0 = Control::Grid { exits };

        // A quick hand crosses several cells in a frame.
        let (stroke, from) = stroke?;
        let steps = (reached - from).abs().max_element().max(1);
        let along =
            |step: i32| from.as_vec2().lerp(reached.as_vec2(), step as f32 / steps as f32).round().as_ivec2();
        Some((stroke, (0..=steps).map(along).filter(|&cell| cells.contains(cell)).collect()))
    }
}
