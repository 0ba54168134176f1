//! The colours that one drawing of a player can be worn in, as `dyes.toml` says.

use std::collections::BTreeMap;

use serde::Deserialize;
use tandem_core::assets::Asset;

use super::Colour;
use super::source::Source;

/// The palette's colours that a dye replaces: a ramp from dark to light, and the outline.
const UNDYED: [&str; 5] = ["navy", "azure", "cyan", "ice", "ink"];
/// Which of those most of a body is.
const BODY: usize = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DyeSource {
    ramp: [u32; 4],
    /// An outline, for a ramp so dark that ink would not part it from the floor.
    line: Option<u32>,
    /// For a ramp whose third colour is too dark to write in.
    sign: Option<u32>,
}

/// A ramp of colours that takes the place of the cyan one.
#[derive(Debug)]
pub struct Dye {
    /// Its place among [`dyes`].
    pub(crate) number: usize,
    swaps: [(Colour, Colour); UNDYED.len()],
    sign: Colour,
}

pub(super) fn dyes() -> &'static BTreeMap<String, Dye> {
    static DYES: Asset<BTreeMap<String, Dye>> = Asset::of(&["art/palette.toml", "art/dyes.toml"], || {
        let sources: BTreeMap<String, DyeSource> = Source::of("dyes.toml").parse()?;
        let dye = |(number, (name, source))| (name, Dye::new(number, &source));
        Ok(sources.into_iter().enumerate().map(dye).collect())
    });
    &DYES
}

impl Dye {
    pub(super) fn new(number: usize, DyeSource { ramp, line, sign }: &DyeSource) -> Self {
        let swaps = std::array::from_fn(|step| {
            let undyed = Colour::named(UNDYED[step]);
            (undyed, ramp.get(step).copied().or(*line).map_or(undyed, Colour::of_rgb))
        });
        Self { number, swaps, sign: Colour::of_rgb(sign.unwrap_or(ramp[BODY])) }
    }

    /// The dye of that name, if there is one.
    pub fn named(name: &str) -> Option<&'static Self> {
        dyes().get(name)
    }

    /// Those of all dyes.
    pub fn names() -> impl Iterator<Item = &'static str> {
        dyes().keys().map(String::as_str)
    }

    /// Its ramp, its outline and its sign.
    pub(super) fn colours(&self) -> impl Iterator<Item = Colour> {
        self.swaps.into_iter().map(|swap| swap.1).chain([self.sign])
    }

    /// What stands for it in text and on a map.
    pub fn sign(&self) -> Colour {
        self.sign
    }

    /// What it makes of `colour`, which stays as see-through as it is.
    pub(crate) fn applied_to(&self, colour: Colour) -> Colour {
        let swap = self.swaps.iter().find(|swap| swap.0 == colour.opaque());
        swap.map_or(colour, |swap| swap.1.with_alpha(f32::from(colour.0[3]) / 255.0))
    }
}

impl Colour {
    /// This colour in an effect of someone who wears `dye`. An effect has no outline, so it takes the dye's sign for
    /// cyan, which shows on any floor.
    pub(crate) fn lit_in(self, dye: Option<&Dye>) -> Self {
        let dye = dye.filter(|dye| dye.swaps[BODY].0 == self.opaque());
        dye.map_or(self, |dye| dye.sign.with_alpha(f32::from(self.0[3]) / 255.0))
    }
}

/// A dye that another art file names. The name is checked as that file is read.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct NamedDye(pub(crate) &'static Dye);

impl TryFrom<String> for NamedDye {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Dye::named(&name).map(Self).ok_or_else(|| format!("there is no dye `{name}`"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lightness(Colour([red, green, blue, _]): Colour) -> f32 {
        0.299 * f32::from(red) + 0.587 * f32::from(green) + 0.114 * f32::from(blue)
    }

    #[test]
    fn a_dye_changes_the_cyan_ramp_and_keeps_its_opacity_and_every_other_colour() {
        let (lime, red) = (Dye::named("lime").unwrap(), Colour::named("red"));
        assert_eq!(lime.applied_to(Colour::named("cyan").with_alpha(0.4)), lime.sign().with_alpha(0.4));
        assert_eq!(lime.applied_to(red), red);
    }

    #[test]
    fn the_two_default_dyes_differ_in_greyscale() {
        let [cyan, lime] = ["cyan", "lime"].map(|name| lightness(Dye::named(name).unwrap().sign()));
        assert!(lime - cyan > 60.0, "{cyan} and {lime}");
    }

    #[test]
    fn no_dye_can_be_taken_for_suspicion_or_danger() {
        for (name, dye) in dyes() {
            for meaning in ["yellow", "red"].map(Colour::named) {
                let gaps = dye.sign().0.into_iter().zip(meaning.0).map(|(own, other)| own.abs_diff(other));
                assert!(gaps.map(u32::from).sum::<u32>() > 150, "{name}");
            }
        }
    }
}
