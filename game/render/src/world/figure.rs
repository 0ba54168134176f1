//! One sprite at one moment: where its pose has put it, and in what light.

mod limbs;
mod parts;

use std::f32::consts::PI;

use glam::{IVec2, Vec2, ivec2, vec2};
use tandem_core::Ticks;
use tandem_core::scene::Sprite;

use super::Comfort;
use super::lighting::Lighting;
use crate::art::{Colour, Dye, Look, Motion, Track, catalog};
use crate::units;

/// How much shorter a length on the ground looks when it runs down the screen.
const FORESHORTENING: Vec2 = Vec2::new(1.0, 0.7);

/// A look in a pose at one moment.
#[derive(Clone, Copy)]
pub(crate) struct Figure<'a> {
    pub(super) look: &'static Look,
    /// What it stands for, unless it is a portrait.
    pub(super) sprite: Option<&'a Sprite>,
    pose: &'a str,
    motion: &'static Motion,
    /// Ticks in the pose so far, and in all.
    age: f32,
    length: Option<f32>,
    /// From 0 to 1 through the pose.
    progress: f32,
    /// A clock of its own, so that a crowd does not sway as one.
    pub(super) seconds: f32,
    pub(super) feet: IVec2,
    pub(super) lift: f32,
    /// One pixel long.
    facing: Vec2,
    pub(super) dye: Option<&'static Dye>,
    light: Colour,
    comfort: Comfort,
    /// Only its shape is drawn.
    is_silhouette: bool,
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
        let look = catalog().looks.get(name)?;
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
            dye: sprite.dye.as_deref().and_then(Dye::named).or(look.dye.map(|dye| dye.0)),
            light: if look.luminous { Colour::WHITE } else { lighting.darkness_tint(sprite.position.tile()) },
            comfort,
            is_silhouette: false,
        })
    }

    /// A look that faces the viewer and a little to the right, with its middle at `middle`.
    pub(super) fn portrait(look: &str, pose: &'a str, middle: IVec2, seconds: f32) -> Option<Self> {
        let look = catalog().looks.get(look)?;
        let motion = look.motions.nearest(pose);
        let age = seconds * Ticks::PER_SECOND as f32;
        let height = if motion.flat { 0 } else { look.height };
        Some(Self {
            look,
            sprite: None,
            pose,
            motion,
            age,
            length: None,
            progress: motion.progress(age, None),
            seconds,
            feet: middle + ivec2(0, height / 2),
            lift: 0.0,
            facing: Vec2::from_angle(0.9),
            dye: look.dye.map(|dye| dye.0),
            light: Colour::WHITE,
            comfort: Comfort::default(),
            is_silhouette: false,
        })
    }

    /// The same in `dye`, if that is one.
    pub(super) fn wearing(self, dye: Option<&'static Dye>) -> Self {
        Self { dye: dye.or(self.dye), ..self }
    }

    pub(super) fn is_flat(&self) -> bool {
        self.motion.flat
    }

    fn is_hidden(&self) -> bool {
        self.sprite.is_some_and(|sprite| sprite.faded)
    }

    /// Its place in the order of drawing. One that is half seen shows through its cover.
    pub(super) fn depth(&self) -> i32 {
        self.feet.y
            + if self.motion.covers { units::TILE + 2 } else { units::TILE * i32::from(self.is_hidden()) }
    }

    fn value(&self, track: &Track) -> f32 {
        track.at(self.progress)
    }

    /// -1 if it is reflected, and otherwise 1. Straight up and down count as right, however they round.
    fn handedness(&self) -> f32 {
        if self.look.flips && self.facing.x < -0.01 { -1.0 } else { 1.0 }
    }

    fn scale(&self) -> Vec2 {
        let squash = self.value(&self.motion.squash);
        vec2(1.0 + squash, 1.0 - squash) * (1.0 - self.value(&self.motion.shrink))
    }

    /// Where it meets the ground once its pose has moved it.
    fn stance(&self) -> Vec2 {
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
    fn faded(&self, colour: Colour) -> Colour {
        let hidden = if self.is_hidden() { 0.8 } else { 1.0 };
        colour.with_alpha(hidden * (1.0 - self.value(&self.motion.fade)))
    }

    fn dyed(&self, colour: Colour) -> Colour {
        self.dye.map_or(colour, |dye| dye.applied_to(colour))
    }

    /// The colour of the line round an actor in high contrast. Darkness dims it, and one that is half seen has none.
    fn halo(&self) -> Option<Colour> {
        let is_whole = self.faded(Colour::WHITE) == Colour::WHITE && !self.is_flat() && self.pose != "dead";
        let colour = if self.look.attacks() && !self.look.is_marked() { "pink" } else { "white" };
        (self.sprite.is_some() && self.look.is_actor() && is_whole)
            .then(|| Colour::named(colour).tinted(self.light))
    }

    /// The line round a limb.
    fn outline(&self) -> Colour {
        self.faded(self.dyed(Colour::named("ink")))
    }

    /// `colour` on a limb, which flashes and glows with the pictures.
    fn flesh(&self, colour: Colour) -> Colour {
        let colour = self.dyed(colour);
        let glowing =
            colour.tinted(self.light).towards(self.motion.glow_colour.unwrap_or(colour), self.glow());
        self.faded(glowing.towards(Colour::WHITE, self.flash()))
    }
}
