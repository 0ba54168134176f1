//! Draws what is behind the ground.

use glam::{IVec2, ivec2, vec2};
use tandem_core::geometry::Tile;

use super::Terrain;
use crate::art::Colour;
use crate::canvas::{Canvas, Style};
use crate::maths::noise;
use crate::units;

/// The layers that drift past.
pub(crate) fn draw_backdrop(canvas: &mut Canvas, terrain: &Terrain) {
    for (layer, drift) in (0..).zip(&terrain.tileset.backdrop) {
        let picture = drift.picture.0;
        // Wide enough for a picture to leave the canvas before it comes round again.
        let field = (ivec2(Canvas::WIDTH, Canvas::HEIGHT) + picture.size).as_vec2();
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

/// What lies far below, which shows through the outside and lags behind the camera.
pub(crate) fn draw_depths(canvas: &mut Canvas, terrain: &Terrain) {
    if terrain.tileset.depths.is_empty() {
        return;
    }
    canvas.fill(terrain.view, terrain.tileset.outside_colour.opaque());
    for (layer, depth) in (0..).zip(&terrain.tileset.depths) {
        let picture = depth.picture.0;
        let spacing = depth.spacing.map_or(picture.size, |[x, y]| ivec2(x.get().into(), y.get().into()));
        let lag = units::whole(terrain.view.centre().as_vec2() * depth.lag);
        let seen = terrain.view.moved(-lag);
        let [first, last] = [seen.corner() - picture.size, seen.end()].map(|point| point.div_euclid(spacing));
        for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))) {
            let roll = |salt| noise(Tile::new(cell.x, cell.y), 8 * layer + salt);
            if depth.chance.is_some_and(|chance| roll(0) >= chance) {
                continue;
            }
            // Copies that are always there join up, so they neither stray nor fall out of step.
            let freedom = f32::from(u8::from(depth.chance.is_some()));
            let slack = (spacing - picture.size).max(IVec2::ZERO).as_vec2() * freedom;
            let stray = ivec2((slack.x * roll(1)) as i32, (slack.y * roll(2)) as i32);
            let frame = roll(3) * freedom * picture.frame_count() as f32 + terrain.seconds * depth.per_second;
            let style = Style::tinted(depth.tint.unwrap_or(Colour::WHITE));
            canvas.stamp(picture, frame as usize, lag + cell * spacing + stray + picture.anchor, style);
        }
    }
}
