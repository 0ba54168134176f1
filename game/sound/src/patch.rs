//! The recipe for one sound.

use serde::Deserialize;

/// An effect, or an instrument as it sounds at 440 Hz.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Patch {
    /// An effect is detuned by up to this many semitones either way, so that no two in a row are alike.
    #[serde(default = "half")]
    pub(crate) vary: f32,
    /// How many of an effect sound at once. One more takes the place of the oldest.
    #[serde(default = "three")]
    pub(crate) most: usize,
    /// How much of it goes to the reverb.
    #[serde(default)]
    pub(crate) echo: f32,
    pub(crate) layers: Vec<Layer>,
}

/// One oscillator, with its envelope and its filters. Times are in seconds.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Layer {
    pub(crate) wave: Wave,
    pub(crate) gain: f32,
    #[serde(default = "concert_pitch")]
    pub(crate) hz: Sweep,
    /// When it begins.
    #[serde(default)]
    pub(crate) at: f32,
    #[serde(default = "click_free")]
    pub(crate) attack: f32,
    /// How long it stays at full strength. In an instrument, `sustain` has it stay for as long as the note.
    #[serde(default)]
    pub(crate) hold: f32,
    #[serde(default)]
    pub(crate) sustain: bool,
    pub(crate) decay: f32,
    /// The corner of a low-pass filter, in Hz.
    pub(crate) low: Option<Sweep>,
    /// The corner of a high-pass filter, in Hz.
    pub(crate) high: Option<Sweep>,
    /// How much both filters ring, from 0 to 1.
    #[serde(default)]
    pub(crate) ring: f32,
    /// Frequency modulation, which fades with the envelope: the modulator's ratio to the pitch, and the depth.
    pub(crate) fm: Option<[f32; 2]>,
    /// In Hz and semitones.
    pub(crate) vibrato: Option<[f32; 2]>,
    /// In Hz, and a depth from 0 to 1.
    pub(crate) tremolo: Option<[f32; 2]>,
    /// Overdrive, from 0 up.
    #[serde(default)]
    pub(crate) drive: f32,
    /// It plays once for each of these, that many semitones up, `every` seconds apart.
    #[serde(default = "once")]
    pub(crate) steps: Vec<f32>,
    #[serde(default)]
    pub(crate) every: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    Noise,
}

/// A frequency, or one that glides between two over the length of its layer.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged)]
pub(crate) enum Sweep {
    Steady(f32),
    Gliding([f32; 2]),
}

impl Sweep {
    /// The glide is even in pitch.
    pub(crate) fn at(self, progress: f32) -> f32 {
        match self {
            Self::Steady(hz) => hz,
            Self::Gliding([from, to]) => from * (to / from).powf(progress),
        }
    }
}

/// The ratio between two frequencies that are this far apart.
pub(crate) fn interval(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

fn half() -> f32 {
    0.5
}

fn three() -> usize {
    3
}

fn concert_pitch() -> Sweep {
    Sweep::Steady(440.0)
}

fn click_free() -> f32 {
    0.002
}

fn once() -> Vec<f32> {
    vec![0.0]
}
