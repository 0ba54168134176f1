//! The mixer, in a worker that has an instance of the game's module to itself. `page/synthesiser.js` runs it.

use std::collections::BTreeSet;

use tandem_sound::{Mixer, OneShot, Soundscape, Stem, Volumes};
use wasm_bindgen::prelude::*;

/// A soundscape's effects, stems and volumes. The worker has a library of its own.
type Message = (Vec<(String, f32, f32)>, Vec<(String, String, f32)>, [f32; 3]);

pub(super) fn encode(Soundscape { shots, stems, volumes, .. }: &Soundscape) -> String {
    let shots = Vec::from_iter(shots.iter().map(|shot| (&shot.name, shot.gain, shot.pan)));
    let stems = Vec::from_iter(stems.iter().map(|stem| (stem.song, stem.name, stem.gain)));
    serde_json::to_string(&(shots, stems, [volumes.master, volumes.music, volumes.effects]))
        .expect("plain data")
}

#[wasm_bindgen]
struct Synthesiser {
    mixer: Mixer,
    /// A stem's names have to last. There are a few dozen.
    names: BTreeSet<&'static str>,
}

#[wasm_bindgen]
#[allow(unreachable_pub, reason = "the worker calls them")]
impl Synthesiser {
    #[wasm_bindgen(constructor)]
    pub fn new(sample_rate: u32) -> Self {
        let mut mixer = Mixer::new(sample_rate);
        mixer.hear(&Soundscape { library: Some(tandem_ui::sounds()), ..Soundscape::default() });
        Self { mixer, names: BTreeSet::new() }
    }

    /// Takes a frame's soundscape, and gives the next `length` left samples and then the right ones.
    pub fn mix(&mut self, soundscape: &str, length: u32) -> Result<Vec<f32>, JsError> {
        let (shots, stems, [master, music, effects]): Message = serde_json::from_str(soundscape)?;
        let shots =
            shots.into_iter().map(|(name, gain, pan)| OneShot { name: name.into(), gain, pan }).collect();
        let stem = |(song, name, gain)| Stem { song: self.intern(song), name: self.intern(name), gain };
        let (stems, volumes) = (stems.into_iter().map(stem).collect(), Volumes { master, music, effects });
        self.mixer.hear(&Soundscape { library: None, shots, stems, volumes });
        let (left, right): (Vec<f32>, Vec<f32>) = (0..length).map(|_| self.mixer.sample().into()).unzip();
        Ok([left, right].concat())
    }

    fn intern(&mut self, name: String) -> &'static str {
        let name = self.names.get(&*name).copied().unwrap_or_else(|| name.leak());
        self.names.insert(name);
        name
    }
}
