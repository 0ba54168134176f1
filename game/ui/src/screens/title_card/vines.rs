//! The title card's left side: a flower with an eye, and the vines that reach from it.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, ivec2, vec2};
use tandem_render::{Canvas, Colour, Rect, Strand, Style, fixed_random};

const BLOOM: Vec2 = vec2(84.0, 138.0);
/// The length of one straight piece of a vine.
const STEP: f32 = 4.0;

struct Vine {
    root: Vec2,
    /// In degrees: the way that it starts, and how far its tip has curled from that.
    heading: f32,
    curl: f32,
    length: f32,
    thickness: f32,
}

const fn vine(root: [f32; 2], heading: f32, curl: f32, length: f32, thickness: f32) -> Vine {
    Vine { root: Vec2::from_array(root), heading, curl, length, thickness }
}

const FAR: [Vine; 7] = [
    vine([-10.0, 60.0], -20.0, 300.0, 230.0, 11.0),
    vine([40.0, -10.0], 40.0, -330.0, 170.0, 9.0),
    vine([-10.0, 240.0], -20.0, -300.0, 270.0, 12.0),
    vine([120.0, 320.0], -70.0, 320.0, 200.0, 10.0),
    vine([10.0, 320.0], -90.0, -280.0, 170.0, 10.0),
    vine([130.0, -10.0], 80.0, 340.0, 110.0, 6.0),
    vine([170.0, 300.0], -80.0, -330.0, 160.0, 8.0),
];
const STEM: Vine = vine([30.0, 380.0], -82.0, 30.0, 270.0, 30.0);
const NEAR: [Vine; 5] = [
    vine([70.0, 110.0], -28.0, 330.0, 190.0, 11.0),
    vine([60.0, 200.0], 6.0, -360.0, 220.0, 13.0),
    vine([-10.0, 30.0], -12.0, 310.0, 190.0, 10.0),
    vine([70.0, 375.0], -58.0, -340.0, 230.0, 17.0),
    vine([-12.0, 330.0], -4.0, 340.0, 220.0, 14.0),
];

impl Vine {
    fn points(&self, seconds: f32) -> Vec<Vec2> {
        let steps = (self.length / STEP) as u8;
        let mut point = self.root;
        let next = |step: u8| {
            let along = f32::from(step) / f32::from(steps);
            let wave = (along * 11.0 - seconds * 0.9 + self.length).sin() * 26.0;
            let curl = self.curl * (1.0 + 0.12 * (seconds * 0.7 + self.heading).sin()) * along.powi(6);
            point += Vec2::from_angle((self.heading + wave + curl).to_radians()) * STEP;
            point
        };
        (0..steps).map(next).collect()
    }

    /// `colours` are its outline, its body and its lit side. Returns the points that it passes through.
    fn draw(&self, canvas: &mut Canvas, colours: [&str; 3], seconds: f32) -> Vec<Vec2> {
        let (points, [outline, body, lit]) = (self.points(seconds), colours.map(Colour::named));
        for (index, pair) in points.windows(2).enumerate().step_by(3) {
            let girth = self.thickness / 2.0 * (1.0 - index as f32 / points.len() as f32);
            let along = (pair[1] - pair[0]) / STEP;
            let out = along.perp() * if index % 2 == 0 { 1.0 } else { -1.0 };
            for (margin, colour) in [(1.5, outline), (0.0, lit)] {
                let (base, half) = (pair[0] + out * girth * 0.7, along * (1.0 + girth * 0.4 + margin));
                let tip = base + (out + along * 0.4) * (3.0 + girth + margin * 1.6);
                canvas.shape([base - half, base + half, tip], colour);
            }
        }
        Strand { thickness: [self.thickness, 2.0], outline, body, lit }.draw(canvas, &points);
        points
    }
}

pub(super) fn draw_far(canvas: &mut Canvas, seconds: f32) {
    for vine in &FAR {
        vine.draw(canvas, ["night", "soil", "umber"], seconds * 0.7);
    }
}

pub(super) fn draw_near(canvas: &mut Canvas, seconds: f32) {
    STEM.draw(canvas, ["ink", "umber", "rust"], 0.0);
    for (number, vine) in (0..).zip(&NEAR) {
        let points = vine.draw(canvas, ["ink", "rust", "orange"], seconds);
        let since_blink = (seconds + fixed_random(number)(0) * 5.0) % 5.0;
        let frame = [1, 2, 2, 1].get((since_blink * 16.0) as usize).copied().unwrap_or(0);
        canvas.picture("title/eye", frame, points[points.len() * 4 / 9].as_ivec2(), Style::default());
    }
    let bloom = (BLOOM + vec2((seconds * 0.6).sin() * 3.0, (seconds * 0.9).sin() * 3.0)).as_ivec2();
    canvas.icon("title/bloom", bloom);
    // An eye moves in jumps.
    let glance = fixed_random((seconds / 1.3) as i32);
    let gaze = ivec2(3 + (glance(0) * 5.0) as i32, (glance(1) * 8.0) as i32 - 4);
    canvas.icon("title/iris", bloom + gaze);
    spores(canvas, seconds);
}

fn spores(canvas: &mut Canvas, seconds: f32) {
    for spore in 0..46 {
        let roll = fixed_random(500 + spore);
        let life = (roll(0) + seconds * (0.05 + 0.06 * roll(1))).fract();
        let place = vec2(roll(2) * 210.0 + (life * TAU + roll(3) * TAU).sin() * 12.0, 360.0 - life * 330.0);
        let colour = Colour::named("amber").with_alpha(3.0 * life * (1.0 - life));
        canvas.fill(Rect::at(place.as_ivec2(), IVec2::splat(1 + i32::from(spore % 4 == 0))), colour);
    }
}
