//! How loud the player wants things.

/// How long a volume takes to cross its whole range. A jump would click.
const GLIDE_SECONDS: f32 = 0.08;

/// Each runs from 0, which is silent, to 1, in steps that sound about even.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    /// Of everything.
    pub master: f32,
    /// Of the songs that are music.
    pub music: f32,
    /// Of effects and ambience.
    pub effects: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 1.0, music: 1.0, effects: 1.0 }
    }
}

impl Volumes {
    /// These after `seconds` of gliding to `wanted`, which may be out of range or no number.
    pub(crate) fn towards(self, wanted: Self, seconds: f32) -> Self {
        let step = seconds / GLIDE_SECONDS;
        let glide =
            |from: f32, to: f32| if to > 0.0 { to.min(1.0) } else { 0.0 }.clamp(from - step, from + step);
        Self {
            master: glide(self.master, wanted.master),
            music: glide(self.music, wanted.music),
            effects: glide(self.effects, wanted.effects),
        }
    }
}

/// What a volume multiplies samples by. The ear takes a quarter of the amplitude for about half as loud.
pub(crate) fn gain(volume: f32) -> f32 {
    volume * volume
}
