//! Plays the app's soundscape, as short buffers that are queued end to end.
//!
//! An AudioWorklet is only for https, so the mixer runs on the main thread.

use tandem_ui::{Mixer, Soundscape};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

/// How far ahead of the device the queue is kept. A frame that is later than this leaves a gap.
const LEAD_SECONDS: f64 = 0.09;
/// After a gap. The device has already asked for what is any sooner.
const RESTART_SECONDS: f64 = 0.02;
/// Each buffer is a node for the browser to make and collect.
const SHORTEST_SECONDS: f64 = 0.01;

#[derive(Default)]
pub(super) struct Speakers {
    output: Option<Output>,
    /// Of all that have been played.
    pub(super) loudest: f32,
}

struct Output {
    context: AudioContext,
    mixer: Mixer,
    /// Where the queue ends, in whole samples, so that no two buffers overlap.
    queued_until: u64,
}

impl Speakers {
    /// A page has sound only after a gesture, and a phone takes it away again for a call.
    pub(super) fn wake(&mut self) {
        match &self.output {
            Some(Output { context, .. }) if context.state() != AudioContextState::Running => {
                drop(context.resume())
            }
            Some(_) => {}
            None => {
                self.output = AudioContext::new().ok().map(|context| Output {
                    mixer: Mixer::new(context.sample_rate() as u32),
                    context,
                    queued_until: 0,
                });
            }
        }
    }

    pub(super) fn play(&mut self, soundscape: &Soundscape) {
        if let Some(output) =
            self.output.as_mut().filter(|it| it.context.state() == AudioContextState::Running)
        {
            output.mixer.hear(soundscape);
            self.loudest = self.loudest.max(output.top_up().unwrap_or_default());
        }
    }
}

impl Output {
    /// Gives the loudest of the samples that it has added.
    fn top_up(&mut self) -> Result<f32, JsValue> {
        let (rate, now) = (self.context.sample_rate(), self.context.current_time());
        let in_samples = |seconds: f64| (seconds * f64::from(rate)) as u64;
        if self.queued_until < in_samples(now) {
            self.queued_until = in_samples(now + RESTART_SECONDS);
        }
        let length = in_samples(now + LEAD_SECONDS).saturating_sub(self.queued_until);
        if length < in_samples(SHORTEST_SECONDS) {
            return Ok(0.0);
        }
        let (left, right): (Vec<f32>, Vec<f32>) = (0..length).map(|_| self.mixer.sample().into()).unzip();
        let buffer = self.context.create_buffer(2, length as u32, rate)?;
        buffer.copy_to_channel(&left, 0)?;
        buffer.copy_to_channel(&right, 1)?;
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&self.context.destination())?;
        source.start_with_when(self.queued_until as f64 / f64::from(rate))?;
        self.queued_until += length;
        Ok(left.iter().fold(0.0, |loudest, sample| sample.abs().max(loudest)))
    }
}
