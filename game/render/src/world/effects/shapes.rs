//! The brief shapes that cues set off: rings, slashes, flashes and surrounds.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{FloatExt, IVec2, Vec2, ivec2, vec2};
use tandem_core::geometry::Tile;

use crate::art::{Colour, Dye, Flash, Ring, Slash, Surround};
use crate::canvas::shapes::arc;
use crate::canvas::{Canvas, Rect, Style};
use crate::maths::noise;
use crate::units;
use crate::world::Comfort;

/// How far above the floor a blade passes.
const SLASH_HEIGHT: f32 = 6.0;
/// A ring that is thicker than the first of these, or a flash that is wider than the second, can dazzle.
const GLARES_BEYOND: (f32, i32) = (3.0, 24);
/// The widths of the layers of a surround's wash.
const WASH_WIDTHS: [i32; 5] = [8, 16, 26, 38, 52];

#[derive(Clone, Copy)]
pub(super) enum Shape {
    Ring(&'static Ring),
    Slash(&'static Slash),
    Flash(&'static Flash),
}

#[derive(Clone, Copy)]
pub(super) struct ShapeEffect {
    pub(super) shape: Shape,
    pub(super) position: Vec2,
    pub(super) direction: f32,
    pub(super) radius: f32,
    /// Of whoever set it off.
    pub(super) dye: Option<&'static Dye>,
    /// Negative until it starts.
    pub(super) age: f32,
}

impl ShapeEffect {
    pub(super) fn progress(&self) -> f32 {
        match self.shape {
            Shape::Ring(ring) => self.age / ring.seconds,
            Shape::Slash(slash) => self.age / slash.seconds,
            Shape::Flash(flash) => self.age / flash.seconds,
        }
    }

    pub(super) fn is_on_floor(&self) -> bool {
        matches!(self.shape, Shape::Ring(_))
    }

    pub(super) fn gives_way(&self) -> bool {
        matches!(self.shape, Shape::Ring(ring) if ring.gives_way)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, comfort: Comfort) {
        match self.shape {
            _ if self.age < 0.0 => {}
            Shape::Ring(ring) => self.draw_ring(canvas, ring, comfort),
            Shape::Slash(slash) => self.draw_slash(canvas, slash),
            Shape::Flash(flash) => self.draw_flash(canvas, flash, comfort),
        }
    }

    fn draw_ring(&self, canvas: &mut Canvas, ring: &Ring, comfort: Comfort) {
        let strength = if ring.thickness > GLARES_BEYOND.0 { comfort.glare() } else { 1.0 };
        let left = 1.0 - self.progress();
        let spread = if ring.closes { left * left } else { 1.0 - left.powi(3) };
        let points = arc(self.position, ring.radius.unwrap_or(self.radius) * spread, 0.0, TAU, 5.0);
        let (colour, thickness) = (
            ring.colour.lit_in(self.dye).with_alpha((left * 1.8).min(strength)),
            (ring.thickness * left).ceil(),
        );
        for pair in points.windows(2).step_by(if ring.dashed { 2 } else { 1 }) {
            let inner = |point: Vec2| point.move_towards(self.position, thickness);
            canvas.shape([pair[0], pair[1], inner(pair[1]), inner(pair[0])], colour);
        }
    }

    fn draw_slash(&self, canvas: &mut Canvas, slash: &Slash) {
        const STEPS: u8 = 12;
        let (progress, radius) = (self.progress(), slash.radius.unwrap_or(self.radius));
        // It always cuts downwards, as the blade in the hand does.
        let sweep = slash.spread.to_radians() * if self.direction.cos() < -0.01 { -1.0 } else { 1.0 };
        let (tail, head) = (progress * progress * 0.9, (0.55 + progress * 2.5).min(1.0));
        let point = |step: u8, depth: f32| {
            let along = f32::from(step) / f32::from(STEPS);
            let inset = (along.powf(1.5) * PI).sin() * depth * (1.0 - progress * 0.8);
            let direction = Vec2::from_angle(self.direction + sweep * (tail.lerp(head, along) - 0.5));
            self.position - vec2(0.0, SLASH_HEIGHT) + direction * radius * (1.0 - inset)
        };
        let [edge, trail] = slash.colours.map(|colour| colour.lit_in(self.dye));
        for (depth, colour) in [(0.5, trail), (0.25, edge)] {
            for step in 0..STEPS {
                let corners =
                    [point(step, 0.0), point(step + 1, 0.0), point(step + 1, depth), point(step, depth)];
                canvas.shape(corners, colour);
            }
        }
    }

    fn draw_flash(&self, canvas: &mut Canvas, flash: &Flash, comfort: Comfort) {
        let strength =
            if flash.picture.0.size.max_element() > GLARES_BEYOND.1 { comfort.glare() } else { 1.0 };
        let height = flash.height[0].lerp(flash.height[1], self.progress());
        let ahead = Vec2::from_angle(self.direction) * flash.ahead.unwrap_or(0.0);
        let rotation = flash.ahead.map_or(0.0, |_| self.direction);
        let frame = self.progress() * flash.picture.0.frame_count() as f32;
        let style = Style {
            rotation,
            dye: self.dye,
            ..Style::tinted(flash.tint.unwrap_or(Colour::WHITE).with_alpha(strength))
        };
        let place = units::whole(self.position + ahead - vec2(0.0, height));
        canvas.stamp(flash.picture.0, frame as usize, place, style);
    }
}

/// What closes in from every edge of the view, and draws back, as `progress` runs from 0 to 1.
pub(super) fn draw_surround(canvas: &mut Canvas, art: &Surround, view: Rect, progress: f32) {
    let presence =
        |delay: f32| ((progress - delay) * 7.0).min((1.0 - progress - delay) * 4.0).clamp(0.0, 1.0);
    for width in WASH_WIDTHS {
        canvas.border(view, width, art.wash.with_alpha(presence(0.0)));
    }
    let picture = art.picture.0;
    let sides = [
        (view.corner(), IVec2::X),
        (ivec2(view.end().x, view.y), IVec2::Y),
        (view.end(), IVec2::NEG_X),
        (ivec2(view.x, view.end().y), IVec2::NEG_Y),
    ];
    for (side, (corner, along)) in (0..).zip(sides) {
        let (length, inwards) = (view.size().dot(along.abs()), along.perp());
        let count = length / i32::from(art.spacing.get());
        for copy in 1..count {
            let roll = |salt| noise(Tile::new(side, copy), salt);
            let presence = presence(roll(0) * 0.15);
            // What turns has its anchor at its root, and anything else in its middle.
            let (size, rest) = (picture.size.max_element() as f32, if art.turns { 0.0 } else { 0.9 });
            let depth = size * ((rest - 0.4 * roll(1)) * presence - (1.0 - presence).powi(2));
            let place = corner + along * (copy * length / count) + inwards * depth as i32;
            let rotation = if art.turns { (side + 2) as f32 * FRAC_PI_2 } else { 0.0 };
            let frame = presence.powi(4) * (picture.frame_count() - 1) as f32;
            let style = Style { rotation, flip_x: roll(2) < 0.5, ..Style::default() };
            canvas.stamp(picture, frame as usize, place, style);
        }
    }
}
