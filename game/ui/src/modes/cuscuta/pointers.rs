//! Arrows at the edge of the view, to a partner, a ping or the hunter beyond it.

use tandem_render::{Canvas, Colour, Dye, Style};
use tandem_sim::PlayerId;
use tandem_sim::cuscuta::hud::Hud;
use tandem_sim::geometry::Vector;

use super::{Viewer, colour_of, dye_of};
use crate::hud::edge_arrow;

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

fn arrow(
    canvas: &mut Canvas,
    viewer: &Viewer,
    target: Vector,
    (picture, dye): (&str, Option<&'static Dye>),
    colour: Colour,
) {
    edge_arrow(canvas, viewer.viewport, target, (picture, Style { dye, ..Style::default() }), colour);
}
