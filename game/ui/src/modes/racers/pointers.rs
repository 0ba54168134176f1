//! The arrow that leads a driver on, and the mark at the edge of the view for a cop who is out of it.

use glam::{Vec2, vec2};
use tandem_render::{Canvas, Style, pixels};
use tandem_sim::{racers::hud::Side, scene::Percent};

use super::Viewer;

/// The arrow circles the car, where the driver's eyes already are.
const ORBIT: f32 = 36.0;
/// What is nearer than this needs no arrow.
const PLAIN_TO_SEE: f32 = 80.0;
/// How far inside the view the mark stays, to be clear of the rest of the HUD.
const INSET: Vec2 = vec2(12.0, 68.0);

pub(super) fn draw(canvas: &mut Canvas, viewer: &Viewer, seconds: f32) {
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
