//! Draws where an announced attack will land, filling up as it comes.

use std::f32::consts::TAU;

use glam::Vec2;
use tandem_core::scene::{Threat, ThreatShape};

use crate::{
    art::Colour,
    canvas::{Canvas, strokes},
    units,
};

/// From this progress on, the edge turns pale: the moment to roll.
const IMMINENT: f32 = 0.8;

pub(crate) fn draw(canvas: &mut Canvas, threat: &Threat) {
    let origin = units::whole_pixels(threat.position).as_vec2();
    let progress = units::share(threat.progress);
    let (whole, filled) = (outline(threat, origin, 1.0), outline(threat, origin, progress));
    let red = Colour::named("red");
    canvas.wedges(origin, whole.iter().copied(), Colour::named("crimson").with_alpha(0.4));
    canvas.wedges(origin, filled.iter().copied(), red.with_alpha(0.4));
    strokes::trace(canvas, &filled, red);
    let edge = if progress >= IMMINENT { Colour::named("pink") } else { red };
    whole.windows(2).for_each(|pair| canvas.stroke(pair[0], pair[1], 2.0, edge));
}

/// The closed edge of the nearest `share` of the threat.
fn outline(threat: &Threat, origin: Vec2, share: f32) -> Vec<Vec2> {
    let facing = units::radians(threat.facing);
    match threat.shape {
        ThreatShape::Disc { radius } => strokes::arc(origin, units::length(radius) * share, 0.0, TAU, 6.0),
        ThreatShape::Arc { radius, spread } => {
            let spread = units::radians(spread);
            let rim = strokes::arc(origin, units::length(radius) * share, facing - spread / 2.0, spread, 6.0);
            [&[origin], &rim[..], &[origin]].concat()
        }
        ThreatShape::Lane { length, width } => {
            let ahead = Vec2::from_angle(facing);
            let (end, side) =
                (origin + ahead * units::length(length) * share, ahead.perp() * units::length(width) / 2.0);
            vec![origin - side, end - side, end + side, origin + side, origin - side]
        }
    }
}
