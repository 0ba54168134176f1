//! The title card's distance: a sun, with the laboratory on one side of it and space on the other.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, ivec2, vec2};
use tandem_render::{Canvas, Colour, Rect, Style, fixed_random};

use super::GROUND;

const SUN: IVec2 = ivec2(Canvas::WIDTH / 2, 150);
const RAYS: u8 = 14;
/// The radius and the colour of each band of the sun's glow.
const HALO: [(f32, &str, f32); 5] = [
    (250.0, "plum", 0.2),
    (196.0, "plum", 0.3),
    (152.0, "wine", 0.45),
    (120.0, "wine", 0.7),
    (100.0, "crimson", 0.5),
];

pub(super) fn draw(canvas: &mut Canvas, seconds: f32) {
    canvas.fill(Canvas::BOUNDS, "night");
    clouds(canvas, seconds);
    stars(canvas, seconds);
    let sun = SUN.as_vec2();
    for (radius, colour, opacity) in HALO {
        let radius = radius + (seconds * 0.8 - radius * 0.02).sin() * 2.0;
        let rim = (0..=72_u8).map(|step| sun + Vec2::from_angle(f32::from(step) / 72.0 * TAU) * radius);
        canvas.wedges(sun, rim, Colour::named(colour).with_alpha(opacity));
    }
    for ray in 0..RAYS {
        let angle = f32::from(ray) / f32::from(RAYS) * TAU + seconds * 0.02;
        let [start, end] = [angle, angle + 0.17].map(|angle| sun + Vec2::from_angle(angle) * 420.0);
        canvas.shape([sun, start, end], Colour::named("crimson").with_alpha(0.07));
    }
    canvas.icon("title/sun", SUN);
    canvas.icon("sky/planet", ivec2(590, 52));
    canvas.icon("title/ruins", ivec2(0, GROUND));
}

fn clouds(canvas: &mut Canvas, seconds: f32) {
    for cloud in 0..44 {
        let roll = fixed_random(cloud);
        let place = vec2(roll(0), roll(1)) * vec2(640.0, GROUND as f32);
        let drift = vec2((seconds * 0.11 + roll(2) * TAU).sin() * 14.0, 0.0);
        let colour = if place.x < SUN.x as f32 { "teal" } else { "navy" };
        let style = Style { flip_x: roll(3) < 0.5, ..Style::tinted(Colour::named(colour).with_alpha(0.24)) };
        canvas.picture("sky/cloud", cloud as usize, (place + drift).as_ivec2(), style);
    }
}

fn stars(canvas: &mut Canvas, seconds: f32) {
    for star in 0..130 {
        let roll = fixed_random(100 + star);
        // They thin out towards the laboratory's side.
        let place = (vec2(0.3 + 0.7 * roll(0).sqrt(), roll(1)) * vec2(640.0, GROUND as f32)).as_ivec2();
        let colour = Colour::named("ice").with_alpha(0.55 + 0.4 * (seconds * (1.0 + 2.0 * roll(2))).sin());
        if star % 9 == 0 {
            canvas.picture("sky/star", star as usize, place, Style::tinted(colour));
        } else {
            canvas.fill(Rect::at(place, IVec2::ONE), colour);
        }
    }
}
