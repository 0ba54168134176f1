//! Drops, sparks and dust, and the marks that they leave.

use std::f32::consts::TAU;

use fastrand::Rng;
use glam::{IVec2, Vec2, vec2};

use crate::art::{Colour, Dye, NamedPicture, Picture, Spray};
use crate::canvas::{Canvas, Rect, Style};
use crate::units;

const GRAVITY: f32 = 380.0;
/// How fast a particle slows: it travels its speed divided by this.
const DRAG: f32 = 5.0;

/// A part of a stain on the floor.
pub(super) struct Mark {
    pub(super) picture: &'static Picture,
    pub(super) frame: usize,
    pub(super) position: IVec2,
    pub(super) style: Style,
}

/// Its whole flight follows from its start, so it is the same at any frame rate.
pub(super) struct Particle {
    art: &'static Spray,
    start: Vec2,
    velocity: Vec2,
    climb: f32,
    colour: Colour,
    size: f32,
    seconds: f32,
    pub(super) age: f32,
}

impl Particle {
    pub(super) fn new(
        art: &'static Spray,
        start: Vec2,
        direction: f32,
        dye: Option<&Dye>,
        random: &mut Rng,
    ) -> Self {
        let angle = direction + (random.f32() - 0.5) * art.spread.map_or(TAU, f32::to_radians);
        Self {
            art,
            start,
            velocity: Vec2::from_angle(angle) * art.speed * (0.25 + 0.75 * random.f32()),
            climb: if art.floats { 6.0 + 22.0 * random.f32() } else { 20.0 + 60.0 * random.f32() },
            colour: random.choice(&art.colours).map_or(Colour::WHITE, |&colour| colour.lit_in(dye)),
            size: art.size * (0.5 + 0.5 * random.f32()),
            seconds: art.seconds * (0.6 + 0.4 * random.f32()),
            age: 0.0,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.age >= self.seconds
    }

    fn position(&self, age: f32) -> Vec2 {
        let fall = if self.art.floats { 0.0 } else { GRAVITY * age * age / 2.0 };
        let height = (self.art.height + self.climb * age - fall).max(0.0);
        self.start + self.velocity * (1.0 - (-DRAG * age).exp()) / DRAG - vec2(0.0, height)
    }

    /// What it leaves where it ends.
    pub(super) fn mark(&self) -> Option<Mark> {
        let (picture, tint) = (self.art.picture?.0, self.colour.with_alpha(self.art.stays?));
        let style = Style { flip_x: self.velocity.x < 0.0, ..Style::tinted(tint) };
        // Its climb is random, and so is the way that it has landed.
        let frame = self.climb as usize;
        Some(Mark { picture, frame, position: units::whole(self.position(self.seconds)), style })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        if let Some(NamedPicture(picture)) = self.art.picture {
            let frame = (self.age / self.seconds * picture.frame_count() as f32) as usize;
            let style = Style { flip_x: self.velocity.x < 0.0, ..Style::tinted(self.colour) };
            return canvas.stamp(picture, frame, units::whole(self.position(self.age)), style);
        }
        let size = (self.size * (1.0 - (self.age / self.seconds).powi(2))).ceil();
        let (head, tail) = (self.position(self.age), self.position((self.age - 0.02).max(0.0)));
        if head.distance_squared(tail) > 2.0 {
            canvas.stroke(tail, head, (size - 1.0).max(1.0), self.colour);
        } else {
            canvas.fill(Rect::at(units::whole(head - size / 2.0), IVec2::splat(size as i32)), self.colour);
        }
    }
}
