//! A song as it is played: its stems in time with each other, fading in and out.

use crate::library::Library;
use crate::notes::Notes;
use crate::song::{Part, Song};
use crate::voice::{BLOCK, Block, Touch, Voice};
use crate::volumes::{self, Volumes};

/// How long a stem takes to come in or go.
const FADE_SECONDS: f32 = 1.2;

struct Channel {
    name: &'static str,
    parts: &'static [Part],
    library: &'static Library,
    gain: f32,
    wanted_gain: f32,
    voices: Vec<Voice>,
}

/// A song that is being played.
pub(crate) struct Performance {
    is_ambience: bool,
    sixteenth_seconds: f32,
    channels: Vec<Channel>,
    next_sixteenth: u32,
    seconds_to_next: f32,
}

impl Performance {
    pub(crate) fn new(song: &'static Song, library: &'static Library) -> Self {
        let channel = |(name, parts): (&'static String, &'static Vec<Part>)| Channel {
            name,
            parts,
            library,
            gain: 0.0,
            wanted_gain: 0.0,
            voices: Vec::new(),
        };
        let channels = song.stems.iter().map(channel).collect();
        Self {
            is_ambience: song.ambience,
            sixteenth_seconds: 15.0 / song.beats_a_minute,
            channels,
            next_sixteenth: 0,
            seconds_to_next: 0.0,
        }
    }

    pub(crate) fn fade_to(&mut self, gain_of: impl Fn(&str) -> f32) {
        self.channels.iter_mut().for_each(|channel| channel.wanted_gain = gain_of(channel.name));
    }

    pub(crate) fn is_over(&self) -> bool {
        self.channels.iter().all(Channel::is_silent)
    }

    pub(crate) fn play(
        &mut self,
        out: &mut Block,
        volumes: Volumes,
        sample_rate: f32,
        noise: &mut fastrand::Rng,
    ) {
        let volume = volumes::gain(if self.is_ambience { volumes.effects } else { volumes.music });
        let seconds = BLOCK as f32 / sample_rate;
        self.seconds_to_next -= seconds;
        if self.seconds_to_next < 0.0 {
            for channel in self.channels.iter_mut().filter(|channel| !channel.is_silent()) {
                channel.strike(self.next_sixteenth, self.sixteenth_seconds, noise);
            }
            self.next_sixteenth += 1;
            self.seconds_to_next += self.sixteenth_seconds;
        }
        for channel in &mut self.channels {
            let most = seconds / FADE_SECONDS;
            channel.gain = channel.wanted_gain.clamp(channel.gain - most, channel.gain + most);
            channel.voices.iter_mut().for_each(|voice| voice.play(out, channel.gain * volume, sample_rate));
            channel.voices.retain(|voice| !voice.is_over() && channel.gain > 0.0);
        }
    }
}

impl Channel {
    fn is_silent(&self) -> bool {
        self.gain == 0.0 && self.wanted_gain == 0.0
    }

    fn strike(&mut self, sixteenth: u32, sixteenth_seconds: f32, noise: &mut fastrand::Rng) {
        for Part { instrument, gain, pan, sixteenths, notes: Notes(steps) } in self.parts {
            let length = u32::from(sixteenths.get());
            let notes = steps[(sixteenth / length) as usize % steps.len()].iter();
            for note in notes.filter(|_| sixteenth.is_multiple_of(length)) {
                let seconds = f32::from(note.steps) * length as f32 * sixteenth_seconds;
                let touch = Touch { semitones: note.semitones, gain: gain * note.gain, pan: *pan, seconds };
                self.voices.extend(Voice::of(&self.library.instruments[instrument], touch, noise));
            }
        }
    }
}
