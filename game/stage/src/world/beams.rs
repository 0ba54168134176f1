//! Draws the lines that join two things.

use std::f32::consts::PI;

use tandem_sim::scene::Beam;

use super::{strokes::Strand, units};
use crate::{
    art::{Colour, catalogue},
    canvas::{Canvas, Style},
};

const PULSE_SPACING: f32 = 40.0;

pub(super) fn draw(canvas: &mut Canvas, beam: &Beam, seconds: f32) {
    let Some(art) = catalogue().beams.get(&*beam.look) else { return };
    let (from, to) = (units::whole_pixels(beam.from).as_vec2(), units::whole_pixels(beam.to).as_vec2());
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
        let first = (seconds * speed).rem_euclid(PULSE_SPACING);
        let distances = (0..64).map(|pulse| first + pulse as f32 * PULSE_SPACING);
        for place in distances.take_while(|&distance| distance < length).map(point_at) {
            canvas.stamp(picture.0, 0, units::whole(place), Style::default());
        }
    }
}
