//! Everything that sounds at once, as one stream of samples.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::library::Library;
use crate::performance::Performance;
use crate::reverb::Reverb;
use crate::voice::{BLOCK, Block, Touch, Voice};
use crate::volumes::{Volumes, gain};

/// No sample is ever louder.
const CEILING: f32 = 0.9;
/// How long the limiter takes to let go.
const RECOVERY_SECONDS: f32 = 0.25;
/// An effect that gives way to a newer one fades over this, and so does not click.
const GIVING_WAY_SECONDS: f32 = 0.02;
/// The same effect twice within this would sound as one, only harsher.
const SHORTEST_GAP_SECONDS: f32 = 0.03;
const MAX_EFFECTS: usize = 32;

/// What is to be heard from one frame on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Soundscape {
    /// What the names below stand for. It is read beforehand, since a device does not wait. With another than
    /// before, all that sounds begins anew, and with none the mixer keeps the one that it has.
    pub library: Option<&'static Library>,
    /// Effects that start now.
    pub shots: Vec<OneShot>,
    /// All that should be looping. Whatever is not named fades out.
    pub stems: Vec<Stem>,
    /// How loud it all is.
    pub volumes: Volumes,
}

/// An effect, played once. A name that has no sound is silent.
#[derive(Clone, Debug, PartialEq)]
pub struct OneShot {
    /// Which effect.
    pub name: Cow<'static, str>,
    /// From 0 to 1.
    pub gain: f32,
    /// From -1, the left, to 1.
    pub pan: f32,
}

/// One layer of a song.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stem {
    /// Which song.
    pub song: &'static str,
    /// Which of its layers.
    pub name: &'static str,
    /// From 0 to 1.
    pub gain: f32,
}

struct Effect {
    name: &'static str,
    voices: Vec<Voice>,
    age: f32,
    /// How loud it still is, once it has had to give way.
    fading: Option<f32>,
}

/// An endless source of left and right samples.
pub struct Mixer {
    library: Option<&'static Library>,
    sample_rate: f32,
    effects: Vec<Effect>,
    performances: BTreeMap<&'static str, Performance>,
    reverb: Reverb,
    limit: f32,
    volumes: Volumes,
    wanted_volumes: Volumes,
    random: fastrand::Rng,
    block: Block,
    place_in_block: usize,
}

impl Mixer {
    /// A silent one.
    pub fn new(sample_rate: u32) -> Self {
        Self {
            library: None,
            sample_rate: sample_rate as f32,
            effects: Vec::new(),
            performances: BTreeMap::new(),
            reverb: Reverb::new(sample_rate as f32),
            limit: 1.0,
            volumes: Volumes::default(),
            wanted_volumes: Volumes::default(),
            random: fastrand::Rng::with_seed(1),
            block: Block::default(),
            place_in_block: BLOCK,
        }
    }

    /// Starts the effects, and fades the stems towards their gains.
    pub fn hear(&mut self, Soundscape { library, shots, stems, volumes }: &Soundscape) {
        if library.is_some() && *library != self.library {
            *self = Self { library: *library, ..Self::new(self.sample_rate as u32) };
        }
        let Some(library) = self.library else { return };
        self.wanted_volumes = *volumes;
        // Before the first sound there is nothing to glide from.
        if self.effects.is_empty() && self.performances.is_empty() {
            self.volumes = self.volumes.towards(*volumes, f32::INFINITY);
        }
        shots.iter().for_each(|shot| self.start(shot, library));
        for (name, song) in stems.iter().filter_map(|stem| library.songs.get_key_value(stem.song)) {
            self.performances.entry(name).or_insert_with(|| Performance::new(song, library));
        }
        for (&song, performance) in &mut self.performances {
            let wanted = |name: &str| stems.iter().find(|stem| (stem.song, stem.name) == (song, name));
            performance.fade_to(|name| wanted(name).map_or(0.0, |stem| stem.gain));
        }
    }

    /// The next left and right samples.
    pub fn sample(&mut self) -> [f32; 2] {
        if self.place_in_block == BLOCK {
            self.play_block();
        }
        let [left, right, send] = self.block[self.place_in_block];
        self.place_in_block += 1;
        let [left_echo, right_echo] = self.reverb.process(send);
        let pair = [left + left_echo, right + right_echo];
        let recovered = self.limit + (1.0 - self.limit) / (RECOVERY_SECONDS * self.sample_rate);
        self.limit = recovered.min(CEILING / pair[0].abs().max(pair[1].abs()));
        self.volumes = self.volumes.towards(self.wanted_volumes, self.sample_rate.recip());
        pair.map(|sample| sample * self.limit * gain(self.volumes.master))
    }

    fn start(&mut self, shot: &OneShot, library: &'static Library) {
        let Some((name, patch)) = library.effects.get_key_value(&*shot.name) else { return };
        let is_full = self.effects.len() >= MAX_EFFECTS;
        let mut alike: Vec<_> =
            self.effects.iter_mut().filter(|it| it.name == name && it.fading.is_none()).collect();
        if alike.last().is_some_and(|newest| newest.age < SHORTEST_GAP_SECONDS) {
            return;
        }
        if alike.len() >= patch.most.max(1) {
            alike[0].fading = Some(1.0);
        } else if is_full && let Some(oldest) = self.effects.iter_mut().find(|effect| effect.fading.is_none())
        {
            oldest.fading = Some(1.0);
        }
        let semitones = (self.random.f32() * 2.0 - 1.0) * patch.vary;
        let touch = Touch { semitones, gain: shot.gain, pan: shot.pan, seconds: 0.0 };
        let voices = Voice::of(patch, touch, &mut self.random).collect();
        self.effects.push(Effect { name, voices, age: 0.0, fading: None });
    }

    fn play_block(&mut self) {
        (self.block, self.place_in_block) = (Block::default(), 0);
        let seconds = BLOCK as f32 / self.sample_rate;
        self.effects.retain_mut(|effect| {
            effect.age += seconds;
            effect.fading = effect.fading.map(|gain| (gain - seconds / GIVING_WAY_SECONDS).max(0.0));
            let level = effect.fading.unwrap_or(1.0) * gain(self.volumes.effects);
            effect.voices.iter_mut().for_each(|voice| voice.play(&mut self.block, level, self.sample_rate));
            effect.voices.retain(|voice| !voice.is_over());
            level > 0.0 && !effect.voices.is_empty()
        });
        self.performances.retain(|_, performance| {
            performance.play(&mut self.block, self.volumes, self.sample_rate, &mut self.random);
            !performance.is_over()
        });
    }
}
