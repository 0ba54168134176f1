//! A song as it is played: its stems in time with each other, fading in and out.

use fastrand::Rng;

use crate::library::Library;
use crate::song::{Notes, Part, Song};
use crate::voice::{BLOCK, Block, Touch, Voice};
use crate::volumes::{self, Volumes};

/// How long a stem takes to come in or go.
const FADE_SECONDS: f32 = 1.2;

struct Channel {
    name: &'static str,
    parts: &'static [Part],
    gain: f32,
    wanted_gain: f32,
    voices: Vec<Voice>,
}

/// A song that is being played.
pub(crate) struct Performance {
    song: &'static Song,
    library: &'static Library,
    channels: Vec<Channel>,
    next_sixteenth: u32,
    seconds_to_next: f32,
}

impl Performance {
    pub(crate) fn new(song: &'static Song, library: &'static Library) -> Self {
        let silent = |(name, parts)| Channel { name, parts, gain: 0.0, wanted_gain: 0.0, voices: Vec::new() };
        let channels = song.stems.iter().map(|(name, parts)| silent((&**name, &**parts))).collect();
        Self { song, library, channels, next_sixteenth: 0, seconds_to_next: 0.0 }
    }

    pub(crate) fn fade_to(&mut self, gain_of: impl Fn(&str) -> f32) {
        self.channels.iter_mut().for_each(|channel| channel.wanted_gain = gain_of(channel.name));
    }

    pub(crate) fn is_over(&self) -> bool {
        self.channels.iter().all(Channel::is_silent)
    }

    pub(crate) fn play(&mut self, out: &mut Block, volumes: Volumes, sample_rate: f32, noise: &mut Rng) {
        let volume = volumes::gain(if self.song.ambience { volumes.effects } else { volumes.music });
        let seconds = BLOCK as f32 / sample_rate;
        self.seconds_to_next -= seconds;
        if self.seconds_to_next < 0.0 {
            self.strike(noise);
        }
        for channel in &mut self.channels {
            let most = seconds / FADE_SECONDS;
            channel.gain = channel.wanted_gain.clamp(channel.gain - most, channel.gain + most);
            channel.voices.iter_mut().for_each(|voice| voice.play(out, channel.gain * volume, sample_rate));
            channel.voices.retain(|voice| !voice.is_over() && channel.gain > 0.0);
        }
    }

    /// Starts the notes of the next sixteenth, and moves on past it.
    fn strike(&mut self, noise: &mut Rng) {
        let (sixteenth, sixteenth_seconds) = (self.next_sixteenth, 15.0 / self.song.beats_a_minute);
        for channel in self.channels.iter_mut().filter(|channel| !channel.is_silent()) {
            for Part { instrument, gain, pan, sixteenths, notes: Notes(steps) } in channel.parts {
                let length = u32::from(sixteenths.get());
                let notes = steps[(sixteenth / length) as usize % steps.len()].iter();
                for note in notes.filter(|_| sixteenth.is_multiple_of(length)) {
                    let seconds = f32::from(note.steps) * length as f32 * sixteenth_seconds;
                    let touch =
                        Touch { semitones: note.semitones, gain: gain * note.gain, pan: *pan, seconds };
                    channel.voices.extend(Voice::of(&self.library.instruments[instrument], touch, noise));
                }
            }
        }
        self.next_sixteenth += 1;
        self.seconds_to_next += sixteenth_seconds;
    }
}

impl Channel {
    fn is_silent(&self) -> bool {
        self.gain == 0.0 && self.wanted_gain == 0.0
    }
}
