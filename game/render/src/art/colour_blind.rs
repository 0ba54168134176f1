//! The palettes for colour blindness, as `colour_blind.toml` has them.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tandem_core::assets::Asset;
use toml::Spanned;

use super::dye::{DyeSource, dyes};
use super::source::Source;
use super::{Colour, Dye};

/// Whose eyes the colours are chosen for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", try_from = "String")]
pub enum Palette {
    /// The art as it is drawn.
    #[default]
    Standard,
    /// Red looks dark, and like green.
    Protanopia,
    /// Green looks like red.
    Deuteranopia,
    /// Blue looks like green, and yellow like pink.
    Tritanopia,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Changes {
    colours: BTreeMap<Spanned<String>, u32>,
    dyes: BTreeMap<Spanned<String>, DyeSource>,
}

/// Every colour of the palette and the dyes, and what is shown in its place.
type Swaps = Vec<(Colour, Colour)>;

impl Palette {
    /// In the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Standard, Self::Protanopia, Self::Deuteranopia, Self::Tritanopia];

    /// How an sRGB colour looks to those whom this palette is for, by the matrices for full severity of Machado,
    /// Oliveira and Fernandes (2009).
    pub fn simulate(self, [red, green, blue]: [u8; 3]) -> [u8; 3] {
        let rows: [[f32; 3]; 3] = match self {
            Self::Standard => return [red, green, blue],
            Self::Protanopia => [
                [0.152_286, 1.052_583, -0.204_868],
                [0.114_503, 0.786_281, 0.099_216],
                [-0.003_882, -0.048_116, 1.051_998],
            ],
            Self::Deuteranopia => [
                [0.367_322, 0.860_646, -0.227_968],
                [0.280_085, 0.672_501, 0.047_413],
                [-0.011_82, 0.042_94, 0.968_881],
            ],
            Self::Tritanopia => [
                [1.255_528, -0.076_749, -0.178_779],
                [-0.078_411, 0.930_809, 0.147_602],
                [0.004_733, 0.691_367, 0.303_9],
            ],
        };
        let srgb = |it: f32| if it <= 0.003_130_8 { it * 12.92 } else { 1.055 * it.powf(1.0 / 2.4) - 0.055 };
        let light = Colour([red, green, blue, u8::MAX]).linear();
        rows.map(|row| (srgb(light.dot(row.into())) * 255.0).round() as u8)
    }

    /// There are none if it changes nothing.
    pub(crate) fn swaps(self) -> &'static [(Colour, Colour)] {
        static SWAPS: Asset<BTreeMap<Palette, Swaps>> =
            Asset::of(&["art/palette.toml", "art/dyes.toml", "art/colour_blind.toml"], || {
                let file = Source::of("colour_blind.toml");
                let all: BTreeMap<Palette, Changes> = file.parse()?;
                all.into_iter().map(|(palette, changes)| Ok((palette, changes.swaps(&file)?))).collect()
            });
        SWAPS.get(&self).map_or(&[], Vec::as_slice)
    }
}

/// In any letter case.
impl TryFrom<String> for Palette {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|it| format!("{it:?}").eq_ignore_ascii_case(name.trim()));
        found.ok_or(format!("{name:?} is not standard, protanopia, deuteranopia or tritanopia"))
    }
}

impl Changes {
    fn swaps(&self, file: &Source) -> Result<Swaps, String> {
        let mut swaps = Swaps::new();
        for (name, &rgb) in &self.colours {
            let colour =
                Colour::try_from(name.get_ref().clone()).map_err(|cause| file.at(name).mistake(cause))?;
            swaps.push((colour.opaque(), Colour::of_rgb(rgb)));
        }
        for (name, source) in &self.dyes {
            let unknown = || file.at(name).mistake(format!("there is no dye `{name}`"));
            let dye = Dye::named(name.get_ref()).ok_or_else(unknown)?;
            swaps.extend(dye.colours().zip(Dye::new(dye.number, source).colours()));
        }
        let unchanged = Colour::all().chain(dyes().values().flat_map(Dye::colours));
        swaps.extend(unchanged.map(|colour| (colour, colour)));
        // The sort is stable, so a change comes before the same colour unchanged, and is the one that stays.
        swaps.sort_by_key(|swap| swap.0.0);
        swaps.dedup_by_key(|swap| swap.0);
        Ok(swaps)
    }
}
