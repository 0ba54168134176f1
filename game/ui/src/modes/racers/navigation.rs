//! What a driver finds the way by: the arrows and the map.

use glam::{IVec2, Vec2, ivec2, vec2};
use tandem_render::{Canvas, Rect, Style, pixels};
use tandem_sim::geometry::Vector;
use tandem_sim::racers::hud::Side;
use tandem_sim::scene::Percent;

use super::{GAP, Viewer};
use crate::widgets;

/// The arrow circles the car, where the driver's eyes already are.
const ORBIT: f32 = 36.0;
/// What is nearer than this needs no arrow.
const PLAIN_TO_SEE: f32 = 80.0;
/// How far inside the view the mark stays, to be clear of the rest of the HUD.
const INSET: Vec2 = vec2(12.0, 68.0);
const LARGEST: IVec2 = ivec2(100, 64);
/// The campus is laid out in squares of this many tiles.
const PLOT: i32 = 2;

/// The arrow that leads a driver on, and the mark at the edge of the view for a cop who is out of it.
pub(super) fn draw_pointers(canvas: &mut Canvas, viewer: &Viewer, seconds: f32) {
    let hud = viewer.hud;
    if hud.is_over {
        return;
    }
    let on_canvas = |position| viewer.viewport.on_canvas(pixels(position)).as_vec2();
    // The sprite has been smoothed between ticks, and the HUD's position has not.
    let own = viewer.scene.sprites.iter().find(|sprite| sprite.id == viewer.scene.viewer.into());
    let own = on_canvas(own.map_or(hud.position, |sprite| sprite.position));
    let opponent = hud.opponent.filter(|it| it.health > Percent(0)).map(|it| on_canvas(it.position));
    let checkpoint =
        hud.next_checkpoint.and_then(|next| Some(on_canvas(*hud.circuit.get(usize::from(next))?)));
    let (goal, colour) = if hud.side == Side::Buggy { (checkpoint, "cyan") } else { (opponent, "amber") };
    if let Some(way) = goal.map(|goal| goal - own).filter(|way| way.length() > PLAIN_TO_SEE) {
        arrow(canvas, own + way.normalize() * (ORBIT + (seconds * 6.0).sin() * 1.5), way, colour);
    }
    let viewport = viewer.viewport.area;
    if let Some(cop) = opponent.filter(|cop| hud.side == Side::Buggy && !viewport.contains(cop.as_ivec2())) {
        let way = cop - viewport.centre().as_vec2();
        let place = viewer.viewport.edge_towards(way, INSET);
        arrow(canvas, place, way, "red");
        canvas.icon("racers/siren", (place - way.normalize() * 14.0).round().as_ivec2());
    }
}

fn arrow(canvas: &mut Canvas, place: Vec2, way: Vec2, colour: &str) {
    canvas.picture_towards("racers/pointer", way, place.round().as_ivec2(), Style::tinted(colour));
}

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

/// The whole campus in the top right corner, at a pixel to a tile.
pub(super) fn draw_map(canvas: &mut Canvas, viewers: &[Viewer], seconds: f32) {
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
