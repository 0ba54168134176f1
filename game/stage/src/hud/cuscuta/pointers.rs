//! Arrows at the edge of the view, to a partner or a ping beyond it.

use glam::vec2;
use tandem_sim::{cuscuta::hud::Hud, geometry::Vector};

use crate::{art::Colour, canvas::Canvas, hud::Sight, widgets::seat_colour, world::pixels};

pub(super) fn draw(canvas: &mut Canvas, hud: &Hud, sight: &Sight, seconds: f32) {
    let blink = (seconds * 3.0).fract() < 0.5;
    let seat = sight.scene.viewer.partner();
    if let Some(partner) = hud.players.get(seat.index()) {
        let colour = if partner.down.is_some() && blink { Colour::named("red") } else { seat_colour(seat) };
        arrow(canvas, sight, partner.position, colour);
    }
    for &ping in &hud.pings {
        arrow(canvas, sight, ping, Colour::named(if blink { "ice" } else { "azure" }));
    }
}

fn arrow(canvas: &mut Canvas, sight: &Sight, target: Vector, colour: Colour) {
    let viewport = sight.pane.viewport;
    let target = sight.pane.on_canvas(pixels(target));
    if viewport.contains(target) {
        return;
    }
    // Well inside the top and bottom, where the rest of the HUD is.
    let reach = viewport.size().as_vec2() / 2.0 - vec2(12.0, 62.0);
    let way = (target - viewport.centre()).as_vec2();
    let middle = (viewport.centre().as_vec2() + way / (way.abs() / reach).max_element()).round();
    let along = way.normalize();
    for (size, colour) in [(8.0, Colour::named("ink")), (5.0, colour)] {
        let (tip, wing) = (along * size, along.perp() * size * 0.8);
        canvas.triangle([middle + tip, middle - tip * 0.6 + wing, middle - tip * 0.6 - wing], colour);
    }
}
