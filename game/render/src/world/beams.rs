//! Draws the lines that join two things.

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use tandem_core::geometry::Tile;
use tandem_core::scene::Beam;

use crate::art::{BeamLayer, Bolt, Colour, Cord, Line, Marks, catalog};
use crate::canvas::shapes::trace;
use crate::canvas::{Canvas, Strand, Style};
use crate::maths::noise;
use crate::units;

const PULSE_SPACING: f32 = 40.0;
const MOST_REPEATS: u16 = 128;

/// Whether a layer of a beam is under the sprites or over them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Level {
    Floor,
    Air,
}

pub(crate) fn draw(canvas: &mut Canvas, beam: &Beam, level: Level, seconds: f32) {
    let ends = [beam.from, beam.to].map(|end| units::whole_pixels(end).as_vec2());
    for layer in catalog().beams.get(&*beam.look).into_iter().flatten() {
        let height = match layer {
            BeamLayer::Cord(_) => None,
            BeamLayer::Bolt(bolt) => Some(bolt.height),
            BeamLayer::Line(Line { height, .. }) | BeamLayer::Marks(Marks { height, .. }) => *height,
        };
        let ends = ends.map(|end| end - vec2(0.0, height.unwrap_or(0.0)));
        match layer {
            _ if height.is_some() != (level == Level::Air) => {}
            BeamLayer::Cord(cord) => draw_cord(canvas, cord, ends, seconds),
            BeamLayer::Line(line) => draw_line(canvas, line, ends, seconds),
            BeamLayer::Bolt(bolt) => draw_bolt(canvas, bolt, ends, seconds),
            BeamLayer::Marks(marks) => draw_marks(canvas, marks, ends, seconds),
        }
    }
}

/// The distances short of `length` of things `spacing` apart that have each `travelled` so far.
fn repeats(travelled: f32, spacing: f32, length: f32) -> impl Iterator<Item = f32> {
    let first = travelled.rem_euclid(spacing).floor();
    (0..MOST_REPEATS)
        .map(move |index| first + f32::from(index) * spacing)
        .take_while(move |&distance| distance < length)
}

fn draw_line(canvas: &mut Canvas, line: &Line, [from, to]: [Vec2; 2], seconds: f32) {
    let (length, along) = (from.distance(to), (to - from).normalize_or(Vec2::X));
    // Measured along an axis, the thickness is the same number of pixels at any slope.
    let across = if along.x.abs() >= along.y.abs() { Vec2::Y } else { Vec2::X } * line.thickness / 2.0;
    let mut piece = |start: f32, end: f32| {
        let [start, end] = [start, end].map(|distance| from + 0.5 + along * distance.clamp(0.0, length));
        canvas.shape([start - across, end - across, end + across, start + across], line.colour);
    };
    match line.dashes {
        Some([dash, spacing]) => {
            repeats(seconds * line.speed, spacing, length + dash).for_each(|head| piece(head - dash, head));
        }
        None => piece(0.0, length),
    }
}

fn draw_bolt(canvas: &mut Canvas, bolt: &Bolt, [from, to]: [Vec2; 2], seconds: f32) {
    let (steps, across) =
        (((from.distance(to) / 7.0) as i32).clamp(1, 64), (to - from).normalize_or_zero().perp());
    let point = |step: i32| {
        let jump = noise(Tile::new(step, (seconds * 20.0) as i32), bolt.stray as i32) * 2.0 - 1.0;
        from.lerp(to, step as f32 / steps as f32) + across * jump * bolt.stray * f32::from(step % steps != 0)
    };
    trace(canvas, &(0..=steps).map(point).collect::<Vec<_>>(), bolt.colour);
}

fn draw_marks(canvas: &mut Canvas, marks: &Marks, [from, to]: [Vec2; 2], seconds: f32) {
    let (picture, style) = (marks.picture.0, Style::tinted(marks.tint.unwrap_or(Colour::WHITE)));
    let frame = picture.frame_towards(0, (to - from).normalize_or(Vec2::X));
    let mut stamp = |place| canvas.stamp(picture, frame, units::whole(place), style);
    match marks.every {
        Some(spacing) => repeats(marks.start + seconds * marks.speed, spacing, from.distance(to))
            .for_each(|distance| stamp(from.move_towards(to, distance))),
        None => stamp(to),
    }
}

fn draw_cord(canvas: &mut Canvas, art: &Cord, [from, to]: [Vec2; 2], seconds: f32) {
    let elbow = from.with_x(to.x);
    let length =
        if art.writhe.is_some() { from.distance(to) } else { (to - from).abs().element_sum() }.max(1.0);
    let point_at = |distance: f32| match art.writhe {
        Some(writhe) => {
            let bend = (distance / 11.0 + seconds * 1.5).sin() + (distance / 29.0 + to.x).sin();
            let slack = (distance / length * PI).sin().max(0.0).sqrt();
            from.lerp(to, distance / length) + (to - from).perp() / length * bend * slack * writhe
        }
        None => {
            from.move_towards(elbow, distance).move_towards(to, (distance - from.distance(elbow)).max(0.0))
        }
    };
    let points = if art.writhe.is_some() {
        let steps = ((length / 6.0) as u32).clamp(1, 64);
        (0..=steps).map(|step| point_at(length * step as f32 / steps as f32)).collect()
    } else {
        vec![from, elbow, to]
    };
    let [body, lit] = art.colours;
    Strand { thickness: [art.thickness; 2], outline: Colour::named("ink"), body, lit }.draw(canvas, &points);
    if let Some((picture, speed)) = art.pulses {
        for place in repeats(seconds * speed, PULSE_SPACING, length).map(point_at) {
            canvas.stamp(picture.0, 0, units::whole(place), Style::default());
        }
    }
}
