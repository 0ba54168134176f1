//! Draws a figure: its look's parts, moved by its pose.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{IVec2, Vec2, ivec2, vec2};

use super::{FORESHORTENING, Figure};
use crate::art::{Axis, Colour, NamedPicture, Part, Picture, Swarm, catalog};
use crate::canvas::{Canvas, Rect, Style};

/// More than any game has. A damaged replay could ask for any number.
const MOST_AURAS: usize = 4;

impl Figure<'_> {
    pub(crate) fn draw_underfoot(&self, canvas: &mut Canvas) {
        if let Some(NamedPicture(picture)) = self.look.underfoot {
            canvas.stamp(
                picture,
                picture.frame_count() - 1,
                self.feet,
                Style { dye: self.dye, ..Style::default() },
            );
        }
    }

    pub(crate) fn draw_shadow(&self, canvas: &mut Canvas) {
        if self.is_flat() || self.look.shadow == 0 {
            return;
        }
        let half_width = self.look.shadow as f32 * self.scale().x;
        let rows = (half_width * 0.45).ceil() as i32;
        let colour = Colour::named("ink").with_alpha(0.45);
        for row in -rows..rows {
            let reach =
                (half_width * (1.0 - ((row as f32 + 0.5) / rows as f32).powi(2)).sqrt()).round() as i32;
            let left = self.stance().as_ivec2() + ivec2(-reach, row + 1);
            canvas.fill(Rect::at(left, ivec2(2 * reach, 1)), colour);
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        if let Some(colour) = canvas.sight().high_contrast.then(|| self.halo()).flatten() {
            canvas.in_one_colour(colour, |canvas| {
                for side in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                    canvas.shifted(side, |canvas| Self { is_silhouette: true, ..*self }.draw_parts(canvas));
                }
            });
        }
        self.draw_parts(canvas);
    }

    fn draw_parts(&self, canvas: &mut Canvas) {
        let axis = if self.facing.x.abs() > self.facing.y.abs() { Axis::Across } else { Axis::Down };
        let phase = self.sprite.map_or(0, |sprite| sprite.phase);
        let is_behind = |part: &Part| part.circles && self.swing(part).y < -0.5;
        for behind in [true, false] {
            let parts = self.look.parts.iter().filter(|part| is_behind(part) == behind);
            for part in parts.filter(|part| part.shows(self.pose, phase, axis)) {
                match part.window {
                    Some([x, y, width, height]) => {
                        let window = Rect::new(x, y, width, height).moved(self.feet);
                        canvas.clipped(window, |canvas| self.draw_part(canvas, part));
                    }
                    None => self.draw_part(canvas, part),
                }
            }
        }
    }

    /// They stand and face as it does, and wear what it wears.
    pub(crate) fn draw_auras(&self, canvas: &mut Canvas) {
        for aura in self.sprite.iter().flat_map(|sprite| sprite.auras.iter().take(MOST_AURAS)) {
            if let Some(aura) = Figure::portrait(aura, "idle", self.feet, self.seconds) {
                Figure { feet: self.feet, facing: self.facing, ..aura.wearing(self.dye) }.draw(canvas);
            }
        }
    }

    /// How far the facing carries a part from its place.
    fn swing(&self, part: &Part) -> Vec2 {
        let reach = part.reach * self.value(&self.motion.extend);
        self.facing * Vec2::from(part.orbit)
            + (self.facing * reach + self.facing.perp() * part.beside) * FORESHORTENING
    }

    fn place(&self, part: &Part) -> Vec2 {
        let drift = Vec2::from(part.sway) * vec2((self.seconds * 2.1).sin(), (self.seconds * 3.3).sin());
        let own = Vec2::from(part.at) + Vec2::from(part.shift) * self.value(&self.motion.shift) + drift;
        let lean = self.facing * FORESHORTENING * -part.at[1] * self.value(&self.motion.lean);
        let offset = (own * vec2(self.handedness(), 1.0) + self.swing(part) + lean) * self.scale();
        let shiver = self.value(&self.motion.shiver) * (self.seconds * 70.0).sin();
        // Rounded apart, so that the whole body moves by the same pixels.
        self.stance() + offset.round() + vec2(shiver, -self.value(&self.motion.rise) - self.lift).round()
    }

    fn draw_part(&self, canvas: &mut Canvas, part: &Part) {
        let place = self.place(part);
        if let Some(legs) = &part.legs {
            self.draw_legs(canvas, legs, place, self.swing(part));
        }
        if let Some(arm) = &part.arm {
            self.draw_arm(canvas, arm, self.place(&arm.shoulder), place);
        }
        if let Some(tendrils) = &part.tendrils {
            self.draw_tendrils(canvas, tendrils, place, part.turns);
        }
        if let Some(picture) = part.picture {
            let [flip_x, flip_y] = part.reflect;
            let spin = self.value(&self.motion.spin).to_radians() * self.handedness();
            let style = Style {
                flip_x: flip_x != (self.handedness() < 0.0 && !part.turns),
                flip_y: flip_y != (self.handedness() < 0.0 && part.turns),
                scale: self.scale(),
                rotation: spin + if part.turns { self.facing.to_angle() } else { 0.0 },
                ..Style::tinted(part.tint.unwrap_or(Colour::WHITE))
            };
            let frame = self.frame(part, picture.0);
            for copy in 0..part.swarm.as_ref().map_or(1, |swarm| swarm.count) {
                let offset = part.swarm.as_ref().map_or(Vec2::ZERO, |swarm| self.place_in(swarm, copy));
                self.stamp(canvas, picture.0, frame + usize::from(copy), place + offset, style);
            }
        }
        if part.hand {
            self.draw_held(canvas, place);
        }
    }

    /// The golden angle fills a disc evenly, as in a sunflower.
    fn place_in(&self, swarm: &Swarm, copy: u8) -> Vec2 {
        let (number, count) = (f32::from(copy), f32::from(swarm.count));
        let home = Vec2::from_angle(number * 2.4) * ((number + 0.5) / count).sqrt() * swarm.radius;
        let drift = Vec2::from_angle(self.seconds * (0.6 + number % 3.0 * 0.3) + number) * 2.0;
        ((home + drift) * self.scale()).round()
    }

    fn frame(&self, part: &Part, picture: &Picture) -> usize {
        if part.views {
            let from_down = FRAC_PI_2 - self.facing.y.clamp(-1.0, 1.0).asin();
            return (from_down / PI * (picture.frame_count() - 1) as f32).round() as usize;
        }
        if let Some(rate) = part.per_second {
            return (self.seconds * rate) as usize;
        }
        let frames = part.frames.get(self.pose).map_or(&[][..], Vec::as_slice);
        let step = (self.progress * frames.len() as f32) as usize;
        let frame = frames.get(step).or(frames.last()).copied().unwrap_or(part.first_frame);
        picture.frame_towards(frame, self.facing)
    }

    fn draw_held(&self, canvas: &mut Canvas, hand: Vec2) {
        let item = self.sprite.and_then(|sprite| catalog().looks.get(sprite.holding.as_deref()?));
        let Some(held) = item.and_then(|item| item.held.as_ref()) else { return };
        let motion = held.motions.nearest(self.pose);
        let progress = motion.progress(self.age, self.length);
        let rotation = self.facing.to_angle() + motion.spin.at(progress).to_radians() * self.handedness();
        let place = hand + (Vec2::from_angle(rotation) * motion.lunge.at(progress)).round();
        let style = Style { rotation, flip_y: self.handedness() < 0.0, ..Style::default() };
        self.stamp(canvas, held.picture.0, motion.shift.at(progress).round() as usize, place, style);
    }

    fn stamp(&self, canvas: &mut Canvas, picture: &Picture, frame: usize, place: Vec2, style: Style) {
        let style = Style { tint: self.faded(style.tint), dye: self.dye, ..style };
        if self.is_silhouette {
            return canvas.stamp(picture, frame, place.as_ivec2(), Style { silhouette: true, ..style });
        }
        canvas.stamp(picture, frame, place.as_ivec2(), Style { light: self.light, ..style });
        let glow = self.motion.glow_colour.map(|colour| (colour, self.glow()));
        let washes = [(Colour::WHITE, self.flash())].into_iter().chain(glow);
        for (colour, strength) in washes.filter(|&(_, strength)| strength > 0.0) {
            let tint = self.faded(colour).with_alpha(strength);
            canvas.stamp(picture, frame, place.as_ivec2(), Style { tint, silhouette: true, ..style });
        }
    }
}
