//! One layer of one sound, while it plays.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use fastrand::Rng;

use crate::patch::{Layer, Patch, Wave, interval};

/// Envelopes, glides and filters move once a block, which is under a millisecond.
pub(crate) const BLOCK: usize = 32;

/// Left, right, and what goes to the reverb.
pub(crate) type Block = [[f32; 3]; BLOCK];

/// How a patch is played.
#[derive(Clone, Copy)]
pub(crate) struct Touch {
    pub(crate) semitones: f32,
    pub(crate) gain: f32,
    /// From -1, the left, to 1.
    pub(crate) pan: f32,
    /// For layers that sustain.
    pub(crate) seconds: f32,
}

pub(crate) struct Voice {
    layer: &'static Layer,
    transposition: f32,
    sends: [f32; 3],
    hold: f32,
    /// Below zero it has yet to begin.
    age: f32,
    level: f32,
    phase: f32,
    modulator_phase: f32,
    filters: [Filter; 2],
    noise: Rng,
}

impl Voice {
    /// All the voices of a patch.
    pub(crate) fn of(patch: &'static Patch, touch: Touch, noise: &mut Rng) -> impl Iterator<Item = Self> {
        let (right, left) = ((touch.pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4).sin_cos();
        let steps =
            patch.layers.iter().flat_map(|layer| (0_u16..).zip(&layer.steps).map(move |step| (layer, step)));
        steps.map(move |(layer, (index, semitones))| Self {
            layer,
            transposition: interval(touch.semitones + semitones),
            sends: [left, right, patch.echo].map(|send| send * touch.gain * layer.gain),
            hold: if layer.sustain { (touch.seconds - layer.attack).max(0.0) } else { layer.hold },
            age: -layer.at - f32::from(index) * layer.every,
            level: 0.0,
            phase: 0.0,
            modulator_phase: 0.0,
            filters: Default::default(),
            noise: noise.fork(),
        })
    }

    pub(crate) fn is_over(&self) -> bool {
        self.age >= self.length()
    }

    /// Adds its next block to `out`, at `gain`.
    pub(crate) fn play(&mut self, out: &mut Block, gain: f32, sample_rate: f32) {
        self.age += BLOCK as f32 / sample_rate;
        if self.age <= 0.0 {
            return;
        }
        let (layer, envelope) = (self.layer, self.envelope());
        let progress = (self.age / self.length()).min(1.0);
        let wobble = |hz: f32| (TAU * hz * self.age).sin();
        let bend = layer.vibrato.map_or(1.0, |[hz, semitones]| interval(wobble(hz) * semitones));
        let step = (layer.hz.at(progress) * self.transposition * bend / sample_rate).min(0.45);
        let level =
            gain * envelope * layer.tremolo.map_or(1.0, |[hz, depth]| 1.0 - depth * (1.0 - wobble(hz)) / 2.0);
        // Noise has no pitch but that of its filters.
        let shift = if matches!(layer.wave, Wave::Noise) { self.transposition } else { 1.0 };
        let [low, high] = [layer.low, layer.high].map(|corner| {
            corner.map(|corner| Tuning::new(corner.at(progress) * shift / sample_rate, layer.ring))
        });

        let ramp = (level - self.level) / BLOCK as f32;
        for frame in out {
            let mut sample = self.oscillate(step, envelope);
            if layer.drive > 0.0 {
                sample = sample * (1.0 + layer.drive) / (1.0 + (sample * layer.drive).abs());
            }
            sample = low.map_or(sample, |tuning| self.filters[0].pass(sample, tuning).0);
            sample = high.map_or(sample, |tuning| self.filters[1].pass(sample, tuning).1);
            self.level += ramp;
            frame.iter_mut().zip(self.sends).for_each(|(sum, send)| *sum += sample * self.level * send);
        }
    }

    fn length(&self) -> f32 {
        self.layer.attack + self.hold + self.layer.decay
    }

    /// The fall is a cube, which sounds like a natural decay and, unlike one, reaches zero.
    fn envelope(&self) -> f32 {
        let left = ((self.length() - self.age) / self.layer.decay).clamp(0.0, 1.0);
        (self.age / self.layer.attack).min(1.0) * left.powi(3)
    }

    fn oscillate(&mut self, step: f32, envelope: f32) -> f32 {
        self.phase = (self.phase + step).fract();
        let phase = self.layer.fm.map_or(self.phase, |[ratio, depth]| {
            self.modulator_phase = (self.modulator_phase + step * ratio).fract();
            (self.phase + (TAU * self.modulator_phase).sin() * depth * envelope / TAU).rem_euclid(1.0)
        });
        match self.layer.wave {
            Wave::Sine => (TAU * phase).sin(),
            Wave::Triangle => 1.0 - 4.0 * ((phase + 0.25).fract() - 0.5).abs(),
            Wave::Saw => saw(phase, step),
            Wave::Square => saw(phase, step) - saw((phase + 0.5).fract(), step),
            Wave::Noise => self.noise.f32() * 2.0 - 1.0,
        }
    }
}

/// Its jump is rounded over two samples, or its high harmonics would fold back as whistles.
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = if phase < step {
        (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        -(1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}

#[derive(Clone, Copy)]
struct Tuning {
    slope: f32,
    damping: f32,
}

impl Tuning {
    fn new(cycles_a_sample: f32, ring: f32) -> Self {
        Self { slope: (PI * cycles_a_sample.min(0.45)).tan(), damping: 1.4 - 1.3 * ring.clamp(0.0, 1.0) }
    }
}

/// A state-variable filter, which stays stable however fast its corner moves.
#[derive(Default)]
struct Filter {
    band: f32,
    low: f32,
}

impl Filter {
    /// Returns what lies below the corner, and what lies above it.
    fn pass(&mut self, sample: f32, Tuning { slope, damping }: Tuning) -> (f32, f32) {
        let high = (sample - (damping + slope) * self.band - self.low) / (1.0 + slope * (slope + damping));
        let band = slope * high + self.band;
        let low = slope * band + self.low;
        (self.band, self.low) = (band + slope * high, low + slope * band);
        (low, high)
    }
}
