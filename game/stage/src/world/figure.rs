//! Draws one sprite: its look's parts, moved by its pose.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{IVec2, Vec2, ivec2, vec2};
use tandem_sim::{Ticks, scene::Sprite};

use super::{Comfort, lighting::Lighting, limbs, units};
use crate::{
    art::{
        Colour, NamedPicture, Picture, catalogue,
        look::{Axis, Look, Part, Swarm},
        motion::{Motion, Track},
    },
    canvas::{Canvas, Rect, Style},
};

/// How much shorter a length on the ground looks when it runs down the screen.
pub(super) const FORESHORTENING: Vec2 = Vec2::new(1.0, 0.7);

/// A look in a pose at one moment.
pub(super) struct Figure<'a> {
    pub(super) look: &'static Look,
    /// What it stands for, unless it is a portrait.
    pub(super) sprite: Option<&'a Sprite>,
    pose: &'a str,
    pub(super) motion: &'static Motion,
    /// Ticks in the pose so far, and in all.
    age: f32,
    length: Option<f32>,
    /// From 0 to 1 through the pose.
    pub(super) progress: f32,
    /// A clock of its own, so that a crowd does not sway as one.
    pub(super) seconds: f32,
    pub(super) feet: IVec2,
    pub(super) lift: f32,
    /// One pixel long.
    pub(super) facing: Vec2,
    light: Colour,
    comfort: Comfort,
}

/// From -1 to 1, and opposite for neighbours. It is zero in a tile's middle, so a turn there makes no jump.
fn swerve(sprite: &Sprite) -> f32 {
    let tiles = units::pixels(sprite.position).element_sum() / units::TILE as f32;
    ((tiles + (sprite.id.0 % 2) as f32) * PI).sin()
}

impl<'a> Figure<'a> {
    pub(super) fn new(
        sprite: &'a Sprite,
        lighting: &Lighting,
        comfort: Comfort,
        between_ticks: f32,
        seconds: f32,
    ) -> Option<Self> {
        let name = lighting.tileset.looks.get(&*sprite.look).map_or(&*sprite.look, String::as_str);
        let look = catalogue().looks.get(name)?;
        let motion = look.motions.nearest(&sprite.pose);
        let length = sprite.pose_length.map(|length| length.0 as f32);
        let head_start = (sprite.id.0 % 97) as f32 * 23.0;
        let age =
            sprite.pose_age.0 as f32 + between_ticks + if motion.loops(length) { head_start } else { 0.0 };
        let facing = Vec2::from_angle(units::radians(sprite.facing));
        Some(Self {
            look,
            sprite: Some(sprite),
            pose: &sprite.pose,
            motion,
            age,
            length,
            progress: motion.progress(age, length),
            seconds: seconds + head_start / Ticks::PER_SECOND as f32,
            feet: units::whole(units::pixels(sprite.position) + facing.perp() * look.weave * swerve(sprite)),
            lift: units::length(sprite.lift),
            facing,
            light: if look.luminous { Colour::WHITE } else { lighting.gloom(sprite.position.tile()) },
            comfort,
        })
    }

    /// A look that faces the viewer and a little to the right, with its middle at `middle`.
    pub(super) fn portrait(look: &str, pose: &'a str, middle: IVec2, seconds: f32) -> Option<Self> {
        let look = catalogue().looks.get(look)?;
        let motion = look.motions.nearest(pose);
        let age = seconds * Ticks::PER_SECOND as f32;
        let height = if motion.flat { 0 } else { look.height };
        let (progress, feet) = (motion.progress(age, None), middle + ivec2(0, height / 2));
        let facing = Vec2::from_angle(0.9);
        Some(Self {
            look,
            sprite: None,
            pose,
            motion,
            age,
            length: None,
            progress,
            seconds,
            feet,
            lift: 0.0,
            facing,
            light: Colour::WHITE,
            comfort: Comfort::default(),
        })
    }

    pub(super) fn is_flat(&self) -> bool {
        self.motion.flat
    }

    fn is_hidden(&self) -> bool {
        self.sprite.is_some_and(|sprite| sprite.faded)
    }

    /// Its place in the order of drawing. One that hides shows through its cover, or its player would lose it.
    pub(super) fn depth(&self) -> i32 {
        self.feet.y
            + if self.motion.covers { units::TILE + 2 } else { units::TILE * i32::from(self.is_hidden()) }
    }

    pub(super) fn value(&self, track: &Track) -> f32 {
        track.at(self.progress)
    }

    /// -1 if it is reflected, and otherwise 1. Straight up and down count as right, however they round.
    pub(super) fn handedness(&self) -> f32 {
        if self.look.flips && self.facing.x < -0.01 { -1.0 } else { 1.0 }
    }

    pub(super) fn scale(&self) -> Vec2 {
        let squash = self.value(&self.motion.squash);
        vec2(1.0 + squash, 1.0 - squash) * (1.0 - self.value(&self.motion.shrink))
    }

    /// Where it meets the ground once its pose has moved it.
    pub(super) fn stance(&self) -> Vec2 {
        (self.feet + units::whole(self.facing * self.value(&self.motion.lunge))).as_vec2()
    }

    /// How white a hit has made it, from 0 to 1.
    fn flash(&self) -> f32 {
        let is_hit = self.sprite.is_some_and(|sprite| sprite.flashing);
        if is_hit { self.look.flash.unwrap_or(1.0) * self.comfort.glare() } else { 0.0 }
    }

    /// How much of its pose's `glow_colour` covers it, from 0 to 1.
    fn glow(&self) -> f32 {
        if self.comfort.flashes { self.value(&self.motion.glow) } else { self.motion.glow.mean() }
    }

    /// `colour`, as see-through as this figure is.
    pub(super) fn faded(&self, colour: Colour) -> Colour {
        let hidden = if self.is_hidden() { 0.8 } else { 1.0 };
        colour.with_alpha(hidden * (1.0 - self.value(&self.motion.fade)))
    }

    /// `colour` on a limb, which flashes and glows with the pictures.
    pub(super) fn flesh(&self, colour: Colour) -> Colour {
        let glowing =
            colour.tinted(self.light).towards(self.motion.glow_colour.unwrap_or(colour), self.glow());
        self.faded(glowing.towards(Colour::WHITE, self.flash()))
    }

    pub(super) fn draw_underfoot(&self, canvas: &mut Canvas) {
        if let Some(NamedPicture(picture)) = self.look.underfoot {
            canvas.stamp(picture, picture.frame_count() - 1, self.feet, Style::default());
        }
    }

    pub(super) fn draw_shadow(&self, canvas: &mut Canvas) {
        if self.is_flat() || self.look.shadow == 0 {
            return;
        }
        let half_width = self.look.shadow as f32 * self.scale().x;
        let rows = (half_width * 0.45).ceil() as i32;
        let colour = Colour::named("ink").with_alpha(0.45);
        for row in -rows..rows {
            let reach =
                (half_width * (1.0 - ((row as f32 + 0.5) / rows as f32).powi(2)).sqrt()).round() as i32;
            canvas.fill(
                Rect::at(self.stance().as_ivec2() + ivec2(-reach, row + 1), ivec2(2 * reach, 1)),
                colour,
            );
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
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

    /// One that is marked out from above also shows through whatever has been drawn over it, unless it hides.
    pub(super) fn draw_through_cover(&self, canvas: &mut Canvas) {
        if self.look.overhead.is_some() && !self.is_hidden() && self.value(&self.motion.fade) == 0.0 {
            canvas.faded(0.5, |canvas| self.draw(canvas));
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
            limbs::draw_legs(canvas, self, legs, place, self.swing(part));
        }
        if let Some(arm) = &part.arm {
            limbs::draw_arm(canvas, self, arm, self.place(&arm.shoulder), place);
        }
        if let Some(tendrils) = &part.tendrils {
            limbs::draw_tendrils(canvas, self, tendrils, place, part.turns);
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
            match &part.swarm {
                Some(swarm) => self.draw_swarm(canvas, swarm, picture.0, frame, place, style),
                None => self.stamp(canvas, picture.0, frame, place, style),
            }
        }
        if part.hand {
            self.draw_held(canvas, place);
        }
    }

    fn draw_swarm(
        &self,
        canvas: &mut Canvas,
        swarm: &Swarm,
        picture: &Picture,
        frame: usize,
        middle: Vec2,
        style: Style,
    ) {
        // The golden angle fills a disc evenly, as in a sunflower.
        for copy in 0..swarm.count {
            let (number, count) = (f32::from(copy), f32::from(swarm.count));
            let home = Vec2::from_angle(number * 2.4) * ((number + 0.5) / count).sqrt() * swarm.radius;
            let drift = Vec2::from_angle(self.seconds * (0.6 + number % 3.0 * 0.3) + number) * 2.0;
            let place = middle + ((home + drift) * self.scale()).round();
            self.stamp(canvas, picture, frame + usize::from(copy), place, style);
        }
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
        picture.frame_towards(
            frames.get(step).or(frames.last()).copied().unwrap_or(part.first_frame),
            self.facing,
        )
    }

    fn draw_held(&self, canvas: &mut Canvas, hand: Vec2) {
        let item = self.sprite.and_then(|sprite| catalogue().looks.get(sprite.holding.as_deref()?));
        let Some(held) = item.and_then(|item| item.held.as_ref()) else { return };
        let motion = held.motions.nearest(self.pose);
        let progress = motion.progress(self.age, self.length);
        let rotation = self.facing.to_angle() + motion.spin.at(progress).to_radians() * self.handedness();
        let place = hand + (Vec2::from_angle(rotation) * motion.lunge.at(progress)).round();
        let style = Style { rotation, flip_y: self.handedness() < 0.0, ..Style::default() };
        self.stamp(canvas, held.picture.0, motion.shift.at(progress).round() as usize, place, style);
    }

    fn stamp(&self, canvas: &mut Canvas, picture: &Picture, frame: usize, place: Vec2, style: Style) {
        let style = Style { tint: self.faded(style.tint), ..style };
        canvas.stamp(picture, frame, place.as_ivec2(), Style { light: self.light, ..style });
        let glow = self.motion.glow_colour.map(|colour| (colour, self.glow()));
        for (colour, strength) in
            [(Colour::WHITE, self.flash())].into_iter().chain(glow).filter(|it| it.1 > 0.0)
        {
            let tint = self.faded(colour).with_alpha(strength);
            canvas.stamp(picture, frame, place.as_ivec2(), Style { tint, silhouette: true, ..style });
        }
    }
}
