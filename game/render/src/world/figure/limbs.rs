//! The parts of a body that are lines and not pictures: legs, arms and tendrils.

use std::f32::consts::{PI, TAU};

use glam::{FloatExt, Vec2, vec2};

use super::{FORESHORTENING, Figure};
use crate::art::{Arm, Colour, Legs, Tendrils};
use crate::canvas::{Canvas, Strand};

const MOST_SEGMENTS: usize = 12;

/// Where the `index`th of `count` things is, from -1 to 1.
fn spread(index: usize, count: usize) -> f32 {
    if count < 2 { 0.0 } else { 2.0 * index as f32 / (count - 1) as f32 - 1.0 }
}

impl Figure<'_> {
    /// The feet are `swing` from under the middle of the body.
    pub(super) fn draw_legs(&self, canvas: &mut Canvas, legs: &Legs, hips: Vec2, swing: Vec2) {
        let stride = self.value(&self.motion.stride);
        let [hip_spread, foot_spread] = legs.spread.map(|spread| spread * self.scale().x);
        // Seen from the side, a pair of feet walks along one line.
        let in_line = if legs.count == 2 && stride > 0.0 { self.facing.x.abs() } else { 0.0 };
        let foot_spread = foot_spread * (1.0 - 0.7 * in_line);
        let ground = self.stance() + swing - vec2(0.0, self.lift);
        let outline = self.outline();
        // An odd thickness is centred on a pixel, and an even one between two.
        let snap = |point: Vec2| point.round() + legs.thickness % 2.0 / 2.0;
        for index in 0..usize::from(legs.count) {
            let side = spread(index, legs.count.into());
            let (forwards, up) = (self.progress * TAU + index as f32 * PI).sin_cos();
            let step =
                self.facing * FORESHORTENING * forwards * stride - vec2(0.0, up.max(0.0) * stride * 0.7);
            let hip = snap(hips + vec2(side * hip_spread, 0.0));
            let foot = snap(ground + vec2(side * foot_spread, (1.0 - side.abs()) * legs.knee) + step);
            let knee = snap(hip.midpoint(foot) + vec2(side * 0.6, -1.0) * legs.knee);
            if legs.tapers {
                let joints = [hip, knee, knee.lerp(foot, 0.4), knee.lerp(foot, 0.75), foot];
                self.strand([legs.thickness, 1.0], legs.colours).draw(canvas, &joints);
                continue;
            }
            canvas.stroke(hip, knee, legs.thickness + 2.0, outline);
            canvas.stroke(knee, foot, legs.thickness + 2.0, outline);
            canvas.stroke(hip, knee, legs.thickness, self.flesh(legs.colours[0]));
            canvas.stroke(knee, foot, legs.thickness, self.flesh(legs.colours[1]));
        }
    }

    fn strand(&self, thickness: [f32; 2], colours: [Colour; 2]) -> Strand {
        let [body, lit] = colours.map(|colour| self.flesh(colour));
        Strand { thickness, outline: self.outline(), body, lit }
    }

    pub(super) fn draw_arm(&self, canvas: &mut Canvas, arm: &Arm, shoulder: Vec2, wrist: Vec2) {
        let elbow = shoulder.midpoint(wrist) + (shoulder - self.stance()).with_y(0.0) * 0.25;
        self.strand(arm.thickness, arm.colours).draw(canvas, &[shoulder, elbow, wrist]);
    }

    pub(super) fn draw_tendrils(&self, canvas: &mut Canvas, tendrils: &Tendrils, root: Vec2, turns: bool) {
        let [resting, reaching] = tendrils.length;
        let extend = if resting == reaching { 0.0 } else { self.value(&self.motion.extend) };
        let length = resting.lerp(reaching, extend.max(0.0)) * self.scale().y;
        let segments = ((length / 3.5) as usize).clamp(3, MOST_SEGMENTS);
        let strand = self.strand([tendrils.thickness, 1.0], tendrils.colours);
        let [wave, pace] = tendrils.wave;
        for (index, heading) in tendrils.headings.iter().enumerate() {
            let heading = heading.to_radians() + if turns { self.facing.to_angle() } else { 0.0 };
            let curl =
                -spread(index, tendrils.headings.len()) * tendrils.curl * (1.0 + 1.8 * extend.min(0.0));
            let mut points =
                [root + Vec2::from_angle(heading) * FORESHORTENING * tendrils.start; MOST_SEGMENTS + 1];
            for segment in 0..segments {
                let along = (segment + 1) as f32 / segments as f32;
                let ripple = (self.seconds * pace * TAU - along * 5.0 + index as f32 * 2.4).sin() * wave;
                let loose = Vec2::from_angle(heading + ((curl * along + ripple) * along.sqrt()).to_radians());
                let direction = loose.lerp(self.facing, extend.max(0.0) * 0.85).normalize_or(loose);
                points[segment + 1] = points[segment] + direction * length / segments as f32;
            }
            strand.draw(canvas, &points[..=segments]);
        }
    }
}
