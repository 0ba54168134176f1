//! The named colours.

use std::collections::BTreeMap;

use glam::{FloatExt, Vec3};
use serde::Deserialize;
use tandem_core::PlayerId;
use tandem_core::assets::{self, Asset};

use super::source::Source;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Swatch {
    key: char,
    rgb: u32,
}

impl Swatch {
    fn colour(&self) -> Colour {
        Colour::of_rgb(self.rgb)
    }
}

type Swatches = BTreeMap<String, Swatch>;

/// The code calls colours by name, so a palette that replaces the built-in one has to have all of its names.
static PALETTE: Asset<Swatches> = Asset::of(&["art/palette.toml"], || {
    let built_in: Swatches =
        assets::parse("art/palette.toml", include_str!("../../../../assets/art/palette.toml"))?;
    let file = Source::of("palette.toml");
    let palette: Swatches = file.parse()?;
    match built_in.keys().find(|&name| !palette.contains_key(name)) {
        Some(name) => Err(file.mistake(format!("the colour `{name}` is missing"))),
        None => Ok(palette),
    }
});

/// Red, green and blue in sRGB, and an alpha that they are not multiplied by.
///
/// Art files write one as a name from the palette, with an opacity if they like: `"cyan"`, `"cyan 40%"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub(crate) [u8; 4]);

impl Colour {
    /// As a tint, it changes nothing.
    pub const WHITE: Self = Self([u8::MAX; 4]);

    /// The colour of that name in `palette.toml`. A wrong name fails a debug build, and is white in a release.
    pub fn named(name: &str) -> Self {
        debug_assert!(PALETTE.contains_key(name), "the palette has no colour `{name}`");
        PALETTE.get(name).map_or(Self::WHITE, Swatch::colour)
    }

    /// A player's.
    pub fn of_seat(seat: PlayerId) -> Self {
        Self::named(["cyan", "white"][seat.index()])
    }

    pub(super) fn of_rgb(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        PALETTE.values().map(Swatch::colour)
    }

    pub(super) fn keyed(key: char) -> Option<Self> {
        PALETTE.values().find(|swatch| swatch.key == key).map(Swatch::colour)
    }

    pub(super) fn all_keyed(keys: &str) -> Result<Vec<Self>, String> {
        keys.chars()
            .map(|key| Self::keyed(key).ok_or_else(|| format!("`{key}` is no colour's key")))
            .collect()
    }

    /// This colour with its opacity multiplied by `alpha`, which runs from 0 to 1.
    pub fn with_alpha(mut self, alpha: f32) -> Self {
        self.0[3] = (f32::from(self.0[3]) * alpha.clamp(0.0, 1.0) + 0.5) as u8;
        self
    }

    /// Red, green and blue as amounts of light, from 0 to 1.
    pub(crate) fn linear(self) -> Vec3 {
        let light =
            |srgb: f32| if srgb <= 0.04045 { srgb / 12.92 } else { ((srgb + 0.055) / 1.055).powf(2.4) };
        self.rgb().map(|channel| light(channel / 255.0))
    }

    pub(crate) fn rgb(self) -> Vec3 {
        Vec3::new(self.0[0].into(), self.0[1].into(), self.0[2].into())
    }

    /// The contrast ratio of WCAG 2, from 1 to 21.
    pub(crate) fn contrast_with(self, other: Self) -> f32 {
        let [own, other] = [self, other].map(|it| it.linear().dot(Vec3::new(0.2126, 0.7152, 0.0722)) + 0.05);
        own.max(other) / own.min(other)
    }

    pub(crate) fn opaque(mut self) -> Self {
        self.0[3] = u8::MAX;
        self
    }

    /// This colour as it shows through `tint`.
    pub(crate) fn tinted(self, tint: Self) -> Self {
        let product = |channel: usize| (u16::from(self.0[channel]) * u16::from(tint.0[channel]) / 255) as u8;
        Self([product(0), product(1), product(2), product(3)])
    }

    /// What this colour makes of an opaque one under it.
    pub(crate) fn over(self, under: Self) -> Self {
        under.towards(self.opaque(), f32::from(self.0[3]) / 255.0)
    }

    /// The colour `share` of the way from this one to `other`.
    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        let mix = |channel: usize| f32::from(self.0[channel]).lerp(other.0[channel].into(), share) as u8;
        Self([mix(0), mix(1), mix(2), mix(3)])
    }
}

/// Whatever draws takes a colour's name in its place.
impl From<&str> for Colour {
    fn from(name: &str) -> Self {
        Self::named(name)
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (name, opacity) = text.split_once(' ').unwrap_or((&text, "100%"));
        let swatch = PALETTE.get(name).ok_or_else(|| format!("the palette has no colour `{name}`"))?;
        let percent = opacity.strip_suffix('%').and_then(|number| number.parse::<f32>().ok());
        let percent = percent.ok_or_else(|| format!("`{opacity}` is not an opacity such as `40%`"))?;
        Ok(swatch.colour().with_alpha(percent / 100.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_colour_has_a_key_of_its_own() {
        for (name, swatch) in PALETTE.iter() {
            assert_eq!(Colour::keyed(swatch.key), Some(swatch.colour()), "{name}");
        }
    }

    #[test]
    fn a_colour_is_written_as_a_name_and_an_opacity() {
        assert_eq!(Colour::try_from("white 20%".to_owned()), Ok(Colour([255, 255, 255, 51])));
        assert_eq!(Colour::try_from("taupe".to_owned()), Err("the palette has no colour `taupe`".to_owned()));
    }
}
