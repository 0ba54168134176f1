//! Whatever loops: music, ambience and the hum of machines.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::notes::Notes;

/// Its stems keep time with each other, and the game chooses which are heard.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Song {
    pub(crate) beats_a_minute: f32,
    /// It is the sound of a place and not music, so it follows the volume of the effects.
    #[serde(default)]
    pub(crate) ambience: bool,
    pub(crate) stems: BTreeMap<String, Vec<Part>>,
}

/// One instrument's line. It repeats at its own length, so parts of odd lengths take long to sound the same twice.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Part {
    pub(crate) instrument: String,
    pub(crate) gain: f32,
    #[serde(default)]
    pub(crate) pan: f32,
    /// How long a step is: 1 for a sixteenth, 4 for a beat, 16 for a bar.
    pub(crate) sixteenths: std::num::NonZeroU16,
    pub(crate) notes: Notes,
}
