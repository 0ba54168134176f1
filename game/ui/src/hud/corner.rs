//! The bottom corner that each player at this screen has to themselves.

use super::Sight;
use crate::{
    blurb::Blurb,
    canvas::{Canvas, Rect},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Corner {
    Left,
    Right,
}

impl Corner {
    /// On a split screen each stays under its player's half.
    pub(super) fn shared_out<'a>(sights: &'a [Sight]) -> impl Iterator<Item = (&'a Sight<'a>, Self)> {
        let is_swapped = sights[0].pane.viewport.x > 0;
        sights.iter().zip(if is_swapped { [Self::Right, Self::Left] } else { [Self::Left, Self::Right] })
    }

    /// The left edge of something so wide, `gap` from this side of the screen.
    pub(super) fn left_of(self, width: i32, gap: i32) -> i32 {
        if self == Self::Left { gap } else { Canvas::WIDTH - gap - width }
    }
}

/// The table of controls on a plate, which `place` is given the width and height of.
pub(super) fn draw_controls(canvas: &mut Canvas, sight: &Sight, place: impl FnOnce(i32, i32) -> Rect) {
    let blurb = Blurb::of(sight.scene.hud.mode());
    let size = Canvas::control_table_size(blurb) + 8;
    let area = place(size.x, size.y);
    canvas.plate(area);
    canvas.control_table(blurb, sight.keys, area.corner() + 5);
}
