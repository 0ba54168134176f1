//! Arrows at the edge of the view, to a partner, a ping or the hunter beyond it.

use glam::vec2;
use tandem_render::{Canvas, Colour, Dye, Style, pixels};
use tandem_sim::PlayerId;
use tandem_sim::cuscuta::hud::Hud;
use tandem_sim::geometry::Vector;

use super::{Viewer, colour_of, dye_of};

pub(super) fn draw(canvas: &mut Canvas, viewer: &Viewer, seconds: f32) {
    let hud = viewer.hud;
    let blinking = |on: Colour, off| if (seconds * 3.0).fract() < 0.5 { on } else { Colour::named(off) };
    let (seat, red) = (viewer.scene.viewer.partner(), Colour::named("red"));
    if let Some(partner) = hud.players.get(seat.index()) {
        let first_releases = ["cuscuta/one", "cuscuta/two"][seat.index()];
        let head = format!("{}_head", partner.look.as_deref().unwrap_or(first_releases));
        let (picture, colour) = match partner.down {
            Some(_) => ("badge/help", blinking(red, "white")),
            None => (&*head, colour_of(hud, seat)),
        };
        arrow(canvas, viewer, partner.position, (picture, dye_of(hud, seat)), colour);
    }
    for &ping in &hud.pings {
        let dye = owner_of(hud, ping).and_then(|seat| dye_of(hud, seat));
        arrow(canvas, viewer, ping, ("cuscuta/ping", dye), blinking(colour_of_ping(hud, ping), "white"));
    }
    if let Some(hunter) = hud.hunter {
        arrow(canvas, viewer, hunter, ("ui/hunter", None), blinking(red, "pink"));
    }
}

fn owner_of(hud: &Hud, ping: Vector) -> Option<PlayerId> {
    PlayerId::BOTH
        .into_iter()
        .zip(&hud.players)
        .find(|(_, player)| player.ping == Some(ping))
        .map(|(seat, _)| seat)
}

pub(super) fn colour_of_ping(hud: &Hud, ping: Vector) -> Colour {
    owner_of(hud, ping).map_or(Colour::named("ice"), |seat| colour_of(hud, seat))
}

/// The `picture` behind the arrow says what it points to.
fn arrow(
    canvas: &mut Canvas,
    viewer: &Viewer,
    target: Vector,
    (picture, dye): (&str, Option<&'static Dye>),
    colour: Colour,
) {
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
    canvas.picture(picture, 0, (middle - along * 15.0).round().as_ivec2(), Style { dye, ..Style::default() });
}
