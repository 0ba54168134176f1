//! Draws what lies far below the ground, which shows through the outside and lags behind the camera.

use glam::{IVec2, ivec2};
use tandem_sim::geometry::Tile;

use super::{ground::Terrain, units};
use crate::{
    art::Colour,
    canvas::{Canvas, Style},
    noise::noise,
};

pub(super) fn draw(canvas: &mut Canvas, terrain: &Terrain) {
    if terrain.tileset.depths.is_empty() {
        return;
    }
    canvas.fill(terrain.view, terrain.tileset.outside_colour.opaque());
    for (layer, depth) in (0..).zip(&terrain.tileset.depths) {
        let picture = depth.picture.0;
        let spacing = depth.spacing.map_or(picture.size(), |[x, y]| ivec2(x.get().into(), y.get().into()));
        let lag = units::whole(terrain.view.centre().as_vec2() * depth.lag);
        let seen = terrain.view.moved(-lag);
        let [first, last] =
            [seen.corner() - picture.size(), seen.end()].map(|point| point.div_euclid(spacing));
        for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))) {
            let roll = |salt| noise(Tile::new(cell.x, cell.y), 8 * layer + salt);
            if depth.chance.is_some_and(|chance| roll(0) >= chance) {
                continue;
            }
            // Copies that are always there join up, so they neither stray nor fall out of step.
            let freedom = f32::from(u8::from(depth.chance.is_some()));
            let slack = (spacing - picture.size()).max(IVec2::ZERO).as_vec2() * freedom;
            let stray = ivec2((slack.x * roll(1)) as i32, (slack.y * roll(2)) as i32);
            let frame = roll(3) * freedom * picture.frame_count() as f32 + terrain.seconds * depth.per_second;
            let style = Style::tinted(depth.tint.unwrap_or(Colour::WHITE));
            canvas.stamp(picture, frame as usize, lag + cell * spacing + stray + picture.anchor, style);
        }
    }
}
