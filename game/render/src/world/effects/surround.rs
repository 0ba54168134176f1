//! Draws what closes in from every edge of the view, and draws back.

use std::f32::consts::FRAC_PI_2;

use glam::{IVec2, ivec2};
use tandem_core::geometry::Tile;

use crate::{
    art::Surround,
    canvas::{Canvas, Rect, Style},
    maths::noise,
};

/// The widths of the layers of its wash.
const WASH_WIDTHS: [i32; 5] = [8, 16, 26, 38, 52];

/// `progress` runs from 0 to 1.
pub(super) fn draw(canvas: &mut Canvas, art: &Surround, view: Rect, progress: f32) {
    let presence =
        |delay: f32| ((progress - delay) * 7.0).min((1.0 - progress - delay) * 4.0).clamp(0.0, 1.0);
    for width in WASH_WIDTHS {
        canvas.border(view, width, art.wash.with_alpha(presence(0.0)));
    }
    let picture = art.picture.0;
    let sides = [
        (view.corner(), IVec2::X),
        (ivec2(view.end().x, view.y), IVec2::Y),
        (view.end(), IVec2::NEG_X),
        (ivec2(view.x, view.end().y), IVec2::NEG_Y),
    ];
    for (side, (corner, along)) in (0..).zip(sides) {
        let (length, inwards) = (view.size().dot(along.abs()), along.perp());
        let count = length / i32::from(art.spacing.get());
        for copy in 1..count {
            let roll = |salt| noise(Tile::new(side, copy), salt);
            let presence = presence(roll(0) * 0.15);
            // What turns has its anchor at its root, and anything else in its middle.
            let (size, rest) = (picture.size.max_element() as f32, if art.turns { 0.0 } else { 0.9 });
            let depth = size * ((rest - 0.4 * roll(1)) * presence - (1.0 - presence).powi(2));
            let place = corner + along * (copy * length / count) + inwards * depth as i32;
            let rotation = if art.turns { (side + 2) as f32 * FRAC_PI_2 } else { 0.0 };
            let frame = presence.powi(4) * (picture.frame_count() - 1) as f32;
            let style = Style { rotation, flip_x: roll(2) < 0.5, ..Style::default() };
            canvas.stamp(picture, frame as usize, place, style);
        }
    }
}
