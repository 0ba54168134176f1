//! A player's palette, brightness and contrast.
//!
//! They change the atlas and each triangle's tint. So they reach all that is drawn, and a shell needs no shader for them.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use glam::Vec3;
use tandem_core::assets;

use super::Canvas;
use crate::art::{Atlas, Colour, Palette, art};

/// WCAG 2 asks for 7 at its strictest level. The rest is for a graphics card's rounding.
const TEXT_CONTRAST: f32 = 7.2;
/// How far the gamma is from 1 at either end of the brightness.
const GAMMA_RANGE: f32 = 0.4;
/// Fades mix new colours without end, so only 2 to this power are remembered.
const CACHE_BITS: u32 = 12;

/// How a player needs the picture to be.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sight {
    /// Whose eyes the colours are for.
    pub palette: Palette,
    /// From -1 to 1. It is a gamma between ink and white, so those two and whatever is covered stay as they are.
    pub brightness: f32,
    /// Quiet floors, outlined actors, and bright text on solid ink.
    pub high_contrast: bool,
    /// Text is in the tall font.
    pub large_text: bool,
}

/// What becomes of each colour, and the atlas in those colours.
#[derive(Clone, Debug)]
pub(super) struct Grade {
    /// With the generation of the assets.
    made_for: (Sight, u32),
    colours: ColourMap,
    atlas: Arc<Atlas>,
}

#[derive(Clone, Debug)]
struct ColourMap {
    swaps: &'static [(Colour, Colour)],
    gamma: f32,
    /// Opaque colours and what they become, by a hash of the first.
    cache: Vec<(Colour, Colour)>,
}

impl ColourMap {
    fn of(&mut self, Colour([red, green, blue, alpha]): Colour) -> Colour {
        let opaque = Colour([red, green, blue, u8::MAX]);
        let slot = (u32::from_le_bytes(opaque.0).wrapping_mul(0x9e37_79b1) >> (32 - CACHE_BITS)) as usize;
        if self.cache[slot].0 != opaque {
            self.cache[slot] = (opaque, self.worked_out(opaque));
        }
        let [red, green, blue, _] = self.cache[slot].1.0;
        Colour([red, green, blue, alpha])
    }

    fn worked_out(&self, colour: Colour) -> Colour {
        let (ink, colour) = (Colour::named("ink").rgb(), swapped(colour, self.swaps).min(Vec3::splat(255.0)));
        let lifted = ((colour - ink) / (255.0 - ink)).max(Vec3::ZERO).powf(self.gamma) * (255.0 - ink);
        let [red, green, blue] = (lifted + colour.min(ink)).to_array().map(|channel| channel.round() as u8);
        Colour([red, green, blue, u8::MAX])
    }
}

/// A colour that is none of the palette's, such as a limb's in the dark, moves as those nearest to it do.
fn swapped(colour: Colour, swaps: &[(Colour, Colour)]) -> Vec3 {
    let (mut shift, mut weights) = (Vec3::ZERO, f32::MIN_POSITIVE);
    for &(from, to) in swaps {
        if from == colour {
            return to.rgb();
        }
        let weight = from.rgb().distance_squared(colour.rgb()).powi(-2);
        (shift, weights) = (shift + (to.rgb() - from.rgb()) * weight, weights + weight);
    }
    colour.rgb() + shift / weights
}

impl Canvas {
    /// Holds for all that is drawn from now on, so call it on a clear canvas. A change of colours makes a new atlas.
    pub fn set_sight(&mut self, sight: Sight) {
        let made_for = (Sight { large_text: false, ..sight }, assets::generation());
        self.grade.take_if(|grade| grade.made_for != made_for);
        if self.grade.is_none() && made_for.0 != Sight::default() {
            let mut colours = ColourMap {
                swaps: sight.palette.swaps(),
                gamma: 1.0 - GAMMA_RANGE * sight.brightness.clamp(-1.0, 1.0),
                cache: vec![(Colour::WHITE, Colour::WHITE); 1 << CACHE_BITS],
            };
            let atlas = Arc::new(art().atlas.recoloured(sight.high_contrast, |colour| colours.of(colour)));
            self.grade = Some(Grade { made_for, colours, atlas });
        }
        self.atlas = Arc::clone(self.grade.as_ref().map_or(&art().atlas, |grade| &grade.atlas));
        self.sight = sight;
    }

    /// What [`Canvas::set_sight`] was last given.
    pub fn sight(&self) -> Sight {
        self.sight
    }

    pub(super) fn graded(&mut self, colour: Colour) -> Colour {
        self.grade.as_mut().map_or(colour, |grade| grade.colours.of(colour))
    }

    /// `colour`, paled as far as it has to be to stand out from ink.
    pub(super) fn legible(&mut self, colour: Colour) -> Colour {
        let (ink, white) =
            (self.graded(Colour::named("ink")), Colour([u8::MAX, u8::MAX, u8::MAX, colour.0[3]]));
        let mut paler = (0..16u8).map(|step| colour.towards(white, f32::from(step) / 16.0));
        paler.find(|&paler| self.graded(paler).contrast_with(ink) >= TEXT_CONTRAST).unwrap_or(white)
    }
}
