//! How cues, beams and lights are drawn, as the files in `cues/`, `beams/` and `lights/` say.
//!
//! Lengths are in pixels and angles in degrees. A `radius` that is left out is the cue's.

use std::num::NonZeroU8;

use serde::Deserialize;

use super::{Colour, NamedPicture};

/// One of the things that a cue sets off.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Effect {
    Ring(Ring),
    Slash(Slash),
    Flash(Flash),
    Spray(Spray),
    Stain(Stain),
    Surround(Surround),
    Light(Burst),
    /// Shakes the view by this much, and less from far away.
    Shake(f32),
}

/// A circle that spreads over the floor.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ring {
    pub(crate) colour: Colour,
    pub(crate) seconds: f32,
    pub(crate) radius: Option<f32>,
    pub(crate) thickness: f32,
    #[serde(default)]
    pub(crate) dashed: bool,
    /// It closes in and does not spread.
    #[serde(default)]
    pub(crate) closes: bool,
    /// It tells of something that matters little in a fight, and is the fainter the thicker that is.
    #[serde(default)]
    pub(crate) gives_way: bool,
}

/// A crescent that sweeps across the cue's direction.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Slash {
    /// Its edge and its trail.
    pub(crate) colours: [Colour; 2],
    pub(crate) seconds: f32,
    pub(crate) radius: Option<f32>,
    pub(crate) spread: f32,
}

/// A picture that runs through its frames once.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Flash {
    pub(crate) picture: NamedPicture,
    pub(crate) seconds: f32,
    pub(crate) tint: Option<Colour>,
    /// How high it is at its start and at its end.
    #[serde(default)]
    pub(crate) height: [f32; 2],
    /// It is this far along the cue's direction, and turned that way.
    pub(crate) ahead: Option<f32>,
    /// It is repeated at this spacing, one after another, as far as the cue reaches.
    pub(crate) every: Option<f32>,
}

/// Particles.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spray {
    pub(crate) count: u16,
    pub(crate) colours: Vec<Colour>,
    /// Of the fastest, each second.
    pub(crate) speed: f32,
    pub(crate) seconds: f32,
    /// Of the largest dot.
    #[serde(default)]
    pub(crate) size: f32,
    /// About the cue's direction. Without one they go every way.
    pub(crate) spread: Option<f32>,
    /// Where they start.
    #[serde(default)]
    pub(crate) height: f32,
    /// They drift up, and do not fall.
    #[serde(default)]
    pub(crate) floats: bool,
    /// Each is this, tinted, which runs through its frames. Without it each is a dot.
    pub(crate) picture: Option<NamedPicture>,
    /// Each lies on the floor where it fell, as a stain of this opacity.
    pub(crate) stays: Option<f32>,
}

/// A light that shrinks away.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Burst {
    /// One of those in `lights/`.
    pub(crate) look: String,
    pub(crate) radius: f32,
    pub(crate) seconds: f32,
}

/// Marks that stay on the floor.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stain {
    pub(crate) picture: NamedPicture,
    pub(crate) tint: Colour,
    pub(crate) count: u16,
    /// How far along the cue's direction they may land.
    pub(crate) throw: f32,
}

/// Copies of a picture that close in from the edges of the view. A new one replaces the last.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Surround {
    /// It runs through its frames as it comes in, and back as it goes.
    pub(crate) picture: NamedPicture,
    /// Along the edges, under the pictures.
    pub(crate) wash: Colour,
    pub(crate) seconds: f32,
    pub(crate) spacing: NonZeroU8,
    /// The picture points up, and is turned to point inwards.
    #[serde(default)]
    pub(crate) turns: bool,
}

/// One of the things that are drawn along a beam.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BeamLayer {
    Cord(Cord),
    Line(Line),
    Bolt(Bolt),
    Marks(Marks),
}

/// A straight line of one colour.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Line {
    pub(crate) colour: Colour,
    pub(crate) thickness: f32,
    /// The length of a dash, and the distance from one to the next.
    pub(crate) dashes: Option<[f32; 2]>,
    /// Of the dashes, each second.
    #[serde(default)]
    pub(crate) speed: f32,
    /// It is in the air at this height, over the sprites.
    pub(crate) height: Option<f32>,
}

/// A thin line in the air that jumps about.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bolt {
    pub(crate) colour: Colour,
    /// How far it goes to either side.
    pub(crate) stray: f32,
    pub(crate) height: f32,
}

/// A picture that marches along a beam, in the heading nearest to the beam's.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Marks {
    pub(crate) picture: NamedPicture,
    pub(crate) tint: Option<Colour>,
    /// Without it there is one, at the beam's end.
    pub(crate) every: Option<f32>,
    /// Each second.
    #[serde(default)]
    pub(crate) speed: f32,
    /// How far along they start, which keeps apart those of beams that run side by side.
    #[serde(default)]
    pub(crate) start: f32,
    /// They are in the air at this height, over the sprites.
    pub(crate) height: Option<f32>,
}

/// An outlined cable or vine on the floor.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cord {
    /// Its body and its lit side.
    pub(crate) colours: [Colour; 2],
    pub(crate) thickness: f32,
    /// How far it writhes. Without that it is laid square to the tiles, as a cable is.
    pub(crate) writhe: Option<f32>,
    /// Swellings that travel along it, and their speed each second.
    pub(crate) pulses: Option<(NamedPicture, f32)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LightArt {
    /// From the widest to the narrowest, each laid over the last and the first over the floor's colour.
    pub(crate) bands: Vec<Colour>,
    /// By what share its reach wavers.
    pub(crate) flicker: f32,
    /// It is a shadow: its bands are laid over the floor and its decals.
    #[serde(default)]
    pub(crate) darkens: bool,
}
