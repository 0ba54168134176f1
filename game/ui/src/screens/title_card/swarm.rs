//! The title card's right side: the freighter, and the swarm that has found it.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{IVec2, Vec2, ivec2, vec2};
use tandem_render::{Canvas, Colour, Style, fixed_random};

use super::{GROUND, bent};

const FREIGHTER: IVec2 = ivec2(520, 112);
/// From the freighter's middle.
const NOZZLES: [IVec2; 3] = [ivec2(83, -13), ivec2(89, 1), ivec2(83, 15)];
const TURRET: Vec2 = vec2(-52.0, 14.0);
const BEAST: IVec2 = ivec2(556, GROUND - 58);

pub(super) fn draw_far(canvas: &mut Canvas, seconds: f32) {
    stream(canvas, 0..70, Colour::named("steel"), seconds * 0.6);
    let freighter = FREIGHTER + ivec2(0, ((seconds * 0.7).sin() * 2.5).round() as i32);
    for (engine, nozzle) in NOZZLES.into_iter().enumerate() {
        let style = Style { rotation: -FRAC_PI_2, ..Style::default() };
        canvas.picture("hull/exhaust", engine + (seconds * 14.0) as usize, freighter + nozzle, style);
    }
    canvas.icon("title/freighter", freighter);
    gunfire(canvas, freighter.as_vec2() + TURRET, seconds);
    stream(canvas, 70..92, Colour::WHITE, seconds);
}

/// Flyers that come in from the right, and wheel down behind the crag.
fn stream(canvas: &mut Canvas, flyers: std::ops::Range<i32>, tint: Colour, seconds: f32) {
    for flyer in flyers {
        let roll = fixed_random(300 + flyer);
        let along = (roll(0) + seconds * (0.05 + 0.04 * roll(1))).fract();
        let lane = vec2(680.0 - 290.0 * along, 150.0 + 100.0 * along.powi(3) + (along * 7.0).sin() * 14.0);
        let stray =
            (roll(2) - 0.45) * 130.0 * (1.0 - along * 0.8) + (seconds * 2.0 + roll(3) * TAU).sin() * 3.0;
        let frame = flyer as usize + (seconds * 14.0) as usize;
        canvas.picture("title/flyer", frame, (lane + vec2(0.0, stray)).as_ivec2(), Style::tinted(tint));
    }
}

fn gunfire(canvas: &mut Canvas, turret: Vec2, seconds: f32) {
    let (roll, age) = (fixed_random((seconds / 0.9) as i32), seconds % 0.9);
    let target = vec2(440.0 + 110.0 * roll(0), 165.0 + 30.0 * roll(1));
    if age < 0.12 {
        canvas.stroke(turret, target, 3.0, Colour::named("cyan").with_alpha(0.6));
        canvas.stroke(turret, target, 1.0, Colour::WHITE);
    }
    if age < 0.3 {
        canvas.picture("flash/pop", (age * 13.0) as usize, target.as_ivec2(), Style::default());
    }
}

pub(super) fn draw_near(canvas: &mut Canvas, seconds: f32) {
    canvas.icon("title/deck", ivec2(Canvas::WIDTH, GROUND));
    // Its feet stay on the deck while its body heaves.
    let heave = (1.0 + (seconds * 2.2).sin() * 1.4).round().max(0.0) as i32;
    bent(canvas, "title/beast", BEAST, BEAST.y + 40, heave);
}
