//! Arrows at the edge of the view, to a partner, a ping or the hunter beyond it.

use glam::vec2;
use tandem_sim::{PlayerId, geometry::Vector};

use super::Viewer;
use crate::{
    art::Colour,
    canvas::{Canvas, Style},
    hud::Sight,
    widgets::seat_colour,
    world::pixels,
};

pub(super) fn draw(canvas: &mut Canvas, &Viewer { sight, hud, .. }: &Viewer, seconds: f32) {
    let blinking = |on, off| Colour::named(if (seconds * 3.0).fract() < 0.5 { on } else { off });
    let seat = sight.scene.viewer.partner();
    if let Some(partner) = hud.players.get(seat.index()) {
        let (picture, colour) = match (partner.down, seat) {
            (Some(_), _) => ("badge/help", blinking("red", "white")),
            (None, PlayerId::One) => ("cuscuta/one_head", seat_colour(seat)),
            (None, PlayerId::Two) => ("cuscuta/two_head", seat_colour(seat)),
        };
        arrow(canvas, sight, partner.position, picture, colour);
    }
    for &ping in &hud.pings {
        arrow(canvas, sight, ping, "cuscuta/ping", blinking("ice", "azure"));
    }
    if let Some(hunter) = hud.hunter {
        arrow(canvas, sight, hunter, "ui/hunter", blinking("red", "pink"));
    }
}

/// The `picture` behind the arrow says what it points to.
fn arrow(canvas: &mut Canvas, sight: &Sight, target: Vector, picture: &str, colour: Colour) {
    let viewport = sight.pane.viewport;
    let target = sight.pane.on_canvas(pixels(target));
    if viewport.contains(target) {
        return;
    }
    let way = (target - viewport.centre()).as_vec2();
    // Well inside the top and bottom, where the rest of the HUD is.
    let middle = sight.pane.edge_towards(way, vec2(10.0, 84.0)).round();
    let along = way.normalize();
    for (size, colour) in [(8.0, Colour::named("ink")), (5.0, colour)] {
        let (tip, wing) = (along * size, along.perp() * size * 0.8);
        canvas.triangle([middle + tip, middle - tip * 0.6 + wing, middle - tip * 0.6 - wing], colour);
    }
    canvas.picture(picture, 0, (middle - along * 13.0).round().as_ivec2(), Style::default());
}
