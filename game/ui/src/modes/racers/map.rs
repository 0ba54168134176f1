//! The whole campus in the top right corner, at a pixel to a tile.

use glam::{IVec2, ivec2};
use tandem_render::{Canvas, Rect};
use tandem_sim::{geometry::Vector, racers::hud::Side};

use super::{GAP, Viewer};
use crate::widgets;

const LARGEST: IVec2 = ivec2(100, 64);
/// The campus is laid out in squares of this many tiles.
const PLOT: i32 = 2;
/// By how the tile's name ends, since the weather changes how it starts. Any other is road.
const COLOURS: [(&str, &str); 9] = [
    ("woods", "night"),
    ("lawn", "deep"),
    ("flowers", "deep"),
    ("pond", "navy"),
    ("paving", "teal"),
    ("hall", "clay"),
    ("laboratory", "clay"),
    ("parked_cars", "clay"),
    ("fountain", "navy"),
];

pub(super) fn draw(canvas: &mut Canvas, viewers: &[Viewer], seconds: f32) {
    let Some(first) = viewers.first() else { return };
    let bounds = first.scene.ground.cells.bounds();
    let size = ivec2(bounds.width, bounds.height).min(LARGEST);
    let area = Rect::at(ivec2(Canvas::WIDTH - GAP - 2 - size.x, GAP + 2), size);
    widgets::plate(canvas, area.grown(2));
    let campus = first.map(Rect::at(IVec2::ZERO, size), PLOT, tile_colour);
    canvas.clipped(area, |canvas| {
        canvas.shifted(area.corner(), |canvas| {
            campus.into_iter().for_each(|(plots, colour)| canvas.fill(plots, colour));
            viewers.iter().for_each(|viewer| places(canvas, viewer, seconds));
            viewers.iter().for_each(|viewer| cars(canvas, viewer, viewers.len() > 1));
        });
    });
}

fn tile_colour(name: &str) -> Option<&str> {
    Some(COLOURS.iter().find(|(end, _)| name.ends_with(end)).map_or("steel", |&(_, colour)| colour))
}

fn dot(position: Vector, size: i32) -> Rect {
    let tile = position.tile();
    Rect::at(ivec2(tile.x, tile.y) - size / 2, IVec2::splat(size))
}

fn places(canvas: &mut Canvas, &Viewer { hud, .. }: &Viewer, seconds: f32) {
    hud.circuit.iter().for_each(|&place| canvas.fill(dot(place, 2), "azure"));
    hud.pickups.iter().for_each(|&(_, place)| canvas.fill(dot(place, 2), "lime"));
    if let Some(&next) = hud.next_checkpoint.and_then(|next| hud.circuit.get(usize::from(next))) {
        canvas.border(dot(next, if (seconds * 2.0).fract() < 0.5 { 6 } else { 8 }), 1, "cyan");
    }
}

/// A map that two share has each car only while the other driver can see it.
fn cars(canvas: &mut Canvas, &Viewer { hud, .. }: &Viewer, is_shared: bool) {
    let opponent = hud.opponent.map(|opponent| (opponent.position, hud.side == Side::Buggy));
    let own = (!is_shared).then_some((hud.position, hud.side == Side::Cop));
    for (position, is_cop) in opponent.into_iter().chain(own) {
        canvas.fill(dot(position, 5), "ink");
        canvas.fill(dot(position, 3), if is_cop { "red" } else { "white" });
    }
}
