//! Plays the app's soundscape, as short buffers that are queued end to end.
//!
//! An AudioWorklet is only for https, so an ordinary worker mixes them, and the main thread hands them to the device.

use std::cell::RefCell;
use std::rc::Rc;

use tandem_ui::Soundscape;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Array, Float32Array};
use web_sys::{AudioContext, AudioContextState, Element, MessageEvent, Url, Worker};

use super::dom::{document, element, on};
use super::synthesiser;

/// How far ahead of the device the queue is kept. A frame that is later than this leaves a gap.
const LEAD_SECONDS: f64 = 0.11;
/// After a gap. The worker needs a frame to answer.
const RESTART_SECONDS: f64 = 0.04;
/// Each buffer is a node for the browser to make and collect.
const SHORTEST_SECONDS: f64 = 0.02;

#[derive(Default)]
pub(super) struct Speakers {
    output: Option<Output>,
    /// Of all that have been played.
    pub(super) loudest: f32,
}

struct Output {
    context: AudioContext,
    worker: Worker,
    /// What the worker has sent since the last frame. With `None`, it is not ready.
    mixed: Rc<RefCell<Option<Vec<Array>>>>,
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
            None => self.output = Output::open().ok(),
        }
    }

    pub(super) fn play(&mut self, soundscape: &Soundscape) {
        let Some(output) = self.output.as_mut().filter(|it| it.context.state() == AudioContextState::Running)
        else {
            return;
        };
        let Some(mixed) = output.mixed.borrow_mut().as_mut().map(std::mem::take) else { return };
        for stretch in mixed {
            self.loudest = self.loudest.max(output.queue(&stretch).unwrap_or_default());
        }
        output.ask(soundscape).ok();
    }
}

impl Output {
    fn open() -> Result<Self, JsValue> {
        let attribute = |id, name| element::<Element>(id).get_attribute(name).unwrap_or_default();
        let (context, worker) =
            (AudioContext::new()?, Worker::new(&attribute("loader", "data-synthesiser"))?);
        let bindings = Url::new_with_base(&attribute("game-bindings", "href"), &document().url()?)?;
        worker.post_message(&Array::of3(
            &bindings.href().into(),
            &wasm_bindgen::module(),
            &context.sample_rate().into(),
        ))?;
        let mixed = Rc::<RefCell<Option<Vec<Array>>>>::default();
        let inbox = Rc::clone(&mixed);
        on(&worker, "message", move |event: &MessageEvent| {
            inbox.borrow_mut().get_or_insert_default().extend(event.data().dyn_into::<Array>());
        });
        Ok(Self { context, worker, mixed, queued_until: 0 })
    }

    /// Sends the soundscape, and asks for the samples that the queue lacks.
    fn ask(&mut self, soundscape: &Soundscape) -> Result<(), JsValue> {
        let (rate, now) = (f64::from(self.context.sample_rate()), self.context.current_time());
        let in_samples = |seconds: f64| (seconds * rate) as u64;
        if self.queued_until < in_samples(now) {
            self.queued_until = in_samples(now + RESTART_SECONDS);
        }
        let lacking = in_samples(now + LEAD_SECONDS).saturating_sub(self.queued_until);
        let length = if lacking < in_samples(SHORTEST_SECONDS) { 0 } else { lacking };
        let start_seconds = self.queued_until as f64 / rate;
        self.queued_until += length;
        let soundscape = synthesiser::encode(soundscape);
        self.worker.post_message(&Array::of3(
            &soundscape.into(),
            &(length as u32).into(),
            &start_seconds.into(),
        ))
    }

    /// Takes the worker's samples and their time, and gives the loudest.
    fn queue(&self, stretch: &Array) -> Result<f32, JsValue> {
        let samples = stretch.get(0).unchecked_into::<Float32Array>().to_vec();
        let (left, right) = samples.split_at(samples.len() / 2);
        let buffer = self.context.create_buffer(2, left.len() as u32, self.context.sample_rate())?;
        buffer.copy_to_channel(left, 0)?;
        buffer.copy_to_channel(right, 1)?;
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&self.context.destination())?;
        let start_seconds = stretch.get(1).as_f64().unwrap_or_default();
        // One that is late loses its beginning, or it would run into the next.
        let late_seconds = (self.context.current_time() - start_seconds).max(0.0);
        source.start_with_when_and_grain_offset(start_seconds, late_seconds)?;
        Ok(left.iter().fold(0.0, |loudest, sample| sample.abs().max(loudest)))
    }
}
