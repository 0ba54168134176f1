//! Draws the layers that drift past behind the ground.

use glam::{IVec2, ivec2, vec2};
use tandem_sim::geometry::Tile;

use super::{ground::Terrain, units};
use crate::{
    canvas::{Canvas, Style},
    noise::noise,
};

pub(super) fn draw(canvas: &mut Canvas, terrain: &Terrain) {
    for (layer, drift) in (0..).zip(&terrain.tileset.backdrop) {
        let picture = drift.picture.0;
        // Wide enough for a picture to leave the canvas before it comes round again.
        let field = (ivec2(Canvas::WIDTH, Canvas::HEIGHT) + picture.size()).as_vec2();
        for copy in 0..i32::from(drift.count) {
            let laps = noise(Tile::new(layer, copy), 0) + terrain.seconds * drift.speed / field.y;
            let roll = |salt| noise(Tile::new(layer + 64 * laps as i32, copy), salt);
            let sliding = units::whole((vec2(roll(1), laps.fract()) - 0.5) * field);
            let place = terrain.view.centre() + drift.at.map_or(sliding, IVec2::from);
            let dimming = drift.twinkle * (0.5 + 0.5 * (terrain.seconds * (1.0 + 3.0 * roll(2))).sin());
            let style = Style {
                flip_x: drift.at.is_none() && roll(3) < 0.5,
                ..Style::tinted(drift.tint.with_alpha(1.0 - dimming))
            };
            let frame = roll(4) * picture.frame_count() as f32 + terrain.seconds * drift.per_second;
            canvas.stamp(picture, frame as usize, place, style);
        }
    }
}
