//! Draws the warnings on the floor: where enemies look, and where an announced attack will land.

use std::f32::consts::TAU;

use glam::Vec2;
use tandem_core::scene::{Alertness, Cone, Scene, Sprite, Threat, ThreatShape};

use crate::art::{Colour, Palette};
use crate::canvas::shapes::{arc, trace};
use crate::canvas::{Canvas, Rect};
use crate::units;

/// The length of one dash or tooth, with its gap.
const PATTERN_PITCH: f32 = 8.0;
/// More than any game has. A damaged replay could ask for millions of shapes.
const MOST_RAYS: usize = 128;
const MOST_CONES: usize = 256;
/// From this progress on, a threat's edge turns pale: the moment to roll.
const IMMINENT: f32 = 0.8;

/// From 1, while nothing is on the hunt, towards 0 in the thick of a fight.
pub(super) fn calm<Hud>(scene: &Scene<Hud>) -> f32 {
    let hunters = scene.cones.iter().filter(|cone| cone.alertness == Alertness::Alert).count();
    1.0 / (1 + hunters + scene.threats.len()) as f32
}

pub(super) fn draw_cones<Hud>(canvas: &mut Canvas, scene: &Scene<Hud>, view: Rect) {
    let mut shown = Vec::new();
    let cones = scene.cones.iter().filter(|cone| (2..=MOST_RAYS).contains(&cone.rays.len()));
    for cone in cones.take(MOST_CONES) {
        let reach = cone.rays.iter().max().map_or(0.0, |&longest| units::length(longest));
        let source = scene.sprites.iter().find(|sprite| sprite.id == cone.source);
        let source =
            source.filter(|source| view.grown(reach as i32).contains(units::whole_pixels(source.position)));
        shown.extend(source.map(|source| (cone, source, reach)));
    }
    let calm = calm(scene);
    for &(cone, source, reach) in &shown {
        // The roused all look the same way, and at full strength their cones would hide their attacks.
        let alike = shown.iter().filter(|(other, ..)| other.alertness == cone.alertness).count() as f32;
        let strength = match cone.alertness {
            Alertness::Calm => calm.powf(0.35),
            Alertness::Suspicious => alike.powf(-0.4) * calm.powf(0.35),
            Alertness::Alert => 1.5 * calm,
        };
        canvas.faded(strength, |canvas| draw_cone(canvas, cone, source, reach));
    }
}

/// The rim tells the alertness without colour: plain, dashed or toothed.
fn draw_cone(canvas: &mut Canvas, cone: &Cone, source: &Sprite, reach: f32) {
    let eye = units::whole_pixels(source.position).as_vec2();
    let spread = units::radians(cone.spread);
    let first = units::radians(source.facing) - spread / 2.0;
    let rim_within = |limit: f32| -> Vec<Vec2> {
        let direction =
            |index: usize| Vec2::from_angle(first + spread * index as f32 / (cone.rays.len() - 1) as f32);
        let rays = cone.rays.iter().enumerate();
        rays.map(|(index, &ray)| eye + direction(index) * units::length(ray).min(limit)).collect()
    };
    let (colour, fill, edge) = match cone.alertness {
        Alertness::Calm => ("cream", 0.1, 0.5),
        Alertness::Suspicious => ("yellow", 0.12, 0.75),
        Alertness::Alert => ("red", 0.07, 0.5),
    };
    let colour = Colour::named(colour);
    let rim = rim_within(reach);
    canvas.wedges(eye, rim.iter().copied(), colour.with_alpha(fill));
    trace(canvas, &[rim[0], eye, rim[rim.len() - 1]], colour.with_alpha(edge * 0.5));
    let edge = colour.with_alpha(edge);
    match cone.alertness {
        Alertness::Calm => trace(canvas, &rim, edge),
        Alertness::Suspicious => {
            along(&rim, |start, step| canvas.stroke(start, start + step * 0.35, 2.0, edge))
        }
        Alertness::Alert => along(&rim, |start, step| {
            canvas.shape([start, start + step, start + step / 2.0 + step.perp() * 0.55], edge);
        }),
    }
    if cone.alertness != Alertness::Alert && cone.suspicion.0 > 0 {
        let front = rim_within(reach * units::share(cone.suspicion));
        canvas.wedges(eye, front.iter().copied(), Colour::named("yellow").with_alpha(0.2));
        trace(canvas, &front, Colour::named("yellow").with_alpha(0.7));
    }
}

/// Calls `mark` at even distances along a line, with where it is and the way to the next.
fn along(points: &[Vec2], mut mark: impl FnMut(Vec2, Vec2)) {
    let mut distance = 0.0;
    for pair in points.windows(2) {
        let (direction, length) = (pair[1] - pair[0]).normalize_and_length();
        while distance < length {
            mark(pair[0] + direction * distance, direction * PATTERN_PITCH);
            distance += PATTERN_PITCH;
        }
        distance -= length;
    }
}

/// It fills up as the attack comes.
pub(super) fn draw_threat(canvas: &mut Canvas, threat: &Threat) {
    let origin = units::whole_pixels(threat.position).as_vec2();
    let progress = units::share(threat.progress);
    let (whole, filled) = (outline(threat, origin, 1.0), outline(threat, origin, progress));
    let red = Colour::named("red");
    // To the colour-blind a thin wash of red is hardly another colour than the floor.
    let opacity = if canvas.sight().palette == Palette::Standard { 0.4 } else { 0.6 };
    canvas.wedges(origin, whole.iter().copied(), Colour::named("crimson").with_alpha(opacity));
    canvas.wedges(origin, filled.iter().copied(), red.with_alpha(opacity));
    trace(canvas, &filled, red);
    let edge = edge_colour(threat);
    whole.windows(2).for_each(|pair| canvas.stroke(pair[0], pair[1], 2.0, edge));
}

/// Its edge again, thinly, so that no body, cloud or spray hides where it will land.
pub(super) fn draw_threat_over_all(canvas: &mut Canvas, threat: &Threat) {
    let edge = outline(threat, units::whole_pixels(threat.position).as_vec2(), 1.0);
    trace(canvas, &edge, edge_colour(threat).with_alpha(0.7));
}

fn edge_colour(threat: &Threat) -> Colour {
    Colour::named(if units::share(threat.progress) >= IMMINENT { "pink" } else { "red" })
}

/// The closed edge of the nearest `share` of the threat.
fn outline(threat: &Threat, origin: Vec2, share: f32) -> Vec<Vec2> {
    let facing = units::radians(threat.facing);
    match threat.shape {
        ThreatShape::Disc { radius } => arc(origin, units::length(radius) * share, 0.0, TAU, 6.0),
        ThreatShape::Arc { radius, spread } => {
            let spread = units::radians(spread);
            let rim = arc(origin, units::length(radius) * share, facing - spread / 2.0, spread, 6.0);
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
