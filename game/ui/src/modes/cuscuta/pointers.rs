//! Arrows at the edge of the view, to a partner, a ping or the hunter beyond it.

use glam::vec2;
use tandem_render::{Canvas, Colour, pixels};
use tandem_sim::PlayerId;
use tandem_sim::geometry::Vector;

use super::Viewer;

pub(super) fn draw(canvas: &mut Canvas, viewer: &Viewer, seconds: f32) {
    let hud = viewer.hud;
    let blinking = |on, off| Colour::named(if (seconds * 3.0).fract() < 0.5 { on } else { off });
    let seat = viewer.scene.viewer.partner();
    if let Some(partner) = hud.players.get(seat.index()) {
        let (picture, colour) = match (partner.down, seat) {
            (Some(_), _) => ("badge/help", blinking("red", "white")),
            (None, PlayerId::One) => ("cuscuta/one_head", Colour::of_seat(seat)),
            (None, PlayerId::Two) => ("cuscuta/two_head", Colour::of_seat(seat)),
        };
        arrow(canvas, viewer, partner.position, picture, colour);
    }
    for &ping in &hud.pings {
        arrow(canvas, viewer, ping, "cuscuta/ping", blinking("ice", "azure"));
    }
    if let Some(hunter) = hud.hunter {
        arrow(canvas, viewer, hunter, "ui/hunter", blinking("red", "pink"));
    }
}

/// The `picture` behind the arrow says what it points to.
fn arrow(canvas: &mut Canvas, viewer: &Viewer, target: Vector, picture: &str, colour: Colour) {
    let viewport = viewer.viewport.area;
    let target = viewer.viewport.on_canvas(pixels(target));
    if viewport.contains(target) {
        return;
    }
    let way = (target - viewport.centre()).as_vec2();
    // Well inside the top and bottom, where the rest of the HUD is.
    let middle = viewer.viewport.edge_towards(way, vec2(10.0, 84.0)).round();
    let along = way.normalize();
    for (size, colour) in [(8.0, Colour::named("ink")), (5.0, colour)] {
        let (tip, wing) = (along * size, along.perp() * size * 0.8);
        canvas.shape([middle + tip, middle - tip * 0.6 + wing, middle - tip * 0.6 - wing], colour);
    }
    canvas.icon(picture, (middle - along * 13.0).round().as_ivec2());
}
