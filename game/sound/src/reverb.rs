//! Reverberation: four delay lines that feed each other.

/// No two have a common beat, so their echoes blur.
const DELAYS_SECONDS: [f32; 4] = [0.0437, 0.0613, 0.0791, 0.1013];
const FEEDBACK: f32 = 0.74;
/// How much of the treble each echo keeps.
const BRIGHTNESS: f32 = 0.3;
/// Too faint to hear. Without it the tail ends in numbers so small that processors crawl over them.
const HUM: f32 = 1e-12;

struct DelayLine {
    samples: Vec<f32>,
    place: usize,
    dulled: f32,
}

pub(crate) struct Reverb([DelayLine; 4]);

impl Reverb {
    pub(crate) fn new(sample_rate: f32) -> Self {
        Self(DELAYS_SECONDS.map(|delay| DelayLine {
            samples: vec![0.0; (delay * sample_rate) as usize],
            place: 0,
            dulled: 0.0,
        }))
    }

    /// Takes one sample, and gives what comes back to the left and right ears.
    pub(crate) fn process(&mut self, sample: f32) -> [f32; 2] {
        let echoes = self.0.each_mut().map(|line| {
            line.dulled += (line.samples[line.place] - line.dulled) * BRIGHTNESS;
            line.dulled
        });
        let [a, b, c, d] = echoes;
        let mixed = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
        for (line, echo) in self.0.iter_mut().zip(mixed) {
            line.samples[line.place] = sample + HUM + echo / 2.0 * FEEDBACK;
            line.place = (line.place + 1) % line.samples.len();
        }
        [(a + c) / 2.0, (b + d) / 2.0]
    }
}
