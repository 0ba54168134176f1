//! Draws where enemies look. The rim tells the alertness without colour: plain, dashed or toothed.

use glam::Vec2;
use tandem_core::scene::{Alertness, Cone, Scene, Sprite};

use crate::{
    art::Colour,
    canvas::{Canvas, Rect, strokes::trace},
    units,
};

/// The length of one dash or tooth, with its gap.
const PATTERN_PITCH: f32 = 8.0;
/// More than any game has. A damaged replay could ask for millions of shapes.
const MOST_RAYS: usize = 128;
const MOST_CONES: usize = 256;

pub(crate) fn draw_all<Hud>(canvas: &mut Canvas, scene: &Scene<Hud>, view: Rect) {
    let mut shown = Vec::new();
    for cone in scene.cones.iter().filter(|cone| (2..=MOST_RAYS).contains(&cone.rays.len())).take(MOST_CONES)
    {
        let reach = cone.rays.iter().max().map_or(0.0, |&longest| units::length(longest));
        let source = scene.sprites.iter().find(|sprite| sprite.id == cone.source);
        let source =
            source.filter(|source| view.grown(reach as i32).contains(units::whole_pixels(source.position)));
        shown.extend(source.map(|source| (cone, source, reach)));
    }
    for &(cone, source, reach) in &shown {
        // The roused all look the same way, and at full strength their cones would hide their attacks.
        let alike = shown.iter().filter(|(other, ..)| other.alertness == cone.alertness).count() as f32;
        let strength = match cone.alertness {
            Alertness::Calm => 1.0,
            Alertness::Suspicious => alike.powf(-0.4),
            Alertness::Alert => alike.powf(-0.7),
        };
        canvas.faded(strength, |canvas| draw(canvas, cone, source, reach));
    }
}

fn draw(canvas: &mut Canvas, cone: &Cone, source: &Sprite, reach: f32) {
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
