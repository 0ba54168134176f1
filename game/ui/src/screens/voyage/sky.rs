//! What the chart of the voyage is drawn on: space, and the course through it.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, ivec2, vec2};
use tandem_render::{Canvas, Colour, Rect, Style, fixed_random};

const GRID_PITCH: usize = 52;
const DOT_PITCH: f32 = 6.0;
/// A course stops this far from the middle of a hull.
const BERTH: f32 = 30.0;

/// The swarm thickens towards the right.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, seconds: f32) {
    canvas.fill(area, "night");
    canvas.clipped(area, |canvas| {
        let place = |roll: &dyn Fn(i32) -> f32| {
            vec2(roll(0), roll(1)) * area.size().as_vec2() + area.corner().as_vec2()
        };
        for cloud in 0..70 {
            let roll = fixed_random(700 + cloud);
            let drift = vec2((seconds * 0.1 + roll(2) * TAU).sin() * 10.0, 0.0);
            let colour = ["teal", "navy", "navy", "plum", "wine"][(roll(0) * 4.99) as usize];
            let style =
                Style { flip_x: roll(3) < 0.5, ..Style::tinted(Colour::named(colour).with_alpha(0.2)) };
            canvas.picture("sky/cloud", cloud as usize, (place(&roll) + drift).as_ivec2(), style);
        }
        let rule = Colour::named("teal").with_alpha(0.2);
        (area.x + 8..area.end().x)
            .step_by(GRID_PITCH)
            .for_each(|x| canvas.fill(Rect { x, width: 1, ..area }, rule));
        (area.y + 22..area.end().y)
            .step_by(GRID_PITCH)
            .for_each(|y| canvas.fill(Rect { y, height: 1, ..area }, rule));
        for star in 0..150 {
            let roll = fixed_random(900 + star);
            let colour =
                Colour::named("ice").with_alpha(0.35 + 0.25 * (seconds * (1.0 + 2.0 * roll(2))).sin());
            match star % 14 {
                0 => {
                    canvas.picture("sky/star", star as usize, place(&roll).as_ivec2(), Style::tinted(colour))
                }
                _ => canvas.fill(Rect::at(place(&roll).as_ivec2(), IVec2::ONE), colour),
            }
        }
    });
}

/// Aliens that circle `middle`.
pub(super) fn swarm(canvas: &mut Canvas, middle: IVec2, seconds: f32) {
    for alien in 0..60 {
        let roll = fixed_random(1200 + alien);
        let way = Vec2::from_angle(roll(0) * TAU + seconds * (0.15 + 0.3 * roll(1)));
        let place = middle + (way * (28.0 + 16.0 * roll(2)) * vec2(1.0, 0.8)).as_ivec2();
        let (colour, side) = if alien % 4 == 0 { ("lilac", 2) } else { ("violet", 1) };
        canvas.fill(Rect::at(place, IVec2::splat(side)), colour);
    }
}

/// A dotted curve from one hull to another that is pulled towards `bend`. Its dots move on as `seconds` pass.
pub(super) fn leg(canvas: &mut Canvas, [from, bend, to]: [IVec2; 3], colour: &str, seconds: f32) {
    let [from, bend, to] = [from, bend, to].map(|point| point.as_vec2());
    let dots = ((from.distance(bend) + bend.distance(to) + from.distance(to)) / 2.0 / DOT_PITCH).ceil();
    for dot in 0..dots as u16 {
        let along = (f32::from(dot) + (seconds * 2.0).fract()) / dots;
        let point = from.lerp(bend, along).lerp(bend.lerp(to, along), along);
        if point.distance(from).min(point.distance(to)) > BERTH {
            canvas.fill(Rect::at(point.as_ivec2() - 1, ivec2(2, 2)), colour);
        }
    }
}
