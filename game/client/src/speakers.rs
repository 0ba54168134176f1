//! Plays the stage's soundscape on the default audio device. With none, the game is silent.

use std::sync::mpsc::{self, SyncSender};

use anyhow::Context;
use bevy::prelude::*;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Stream, StreamConfig};
use tandem_sound::{Mixer, Soundscape};

use crate::{Frame, Staged};

/// A device that has stopped taking samples must not make frames pile up.
const MAX_WAITING_FRAMES: usize = 64;

struct Speakers {
    _stream: Stream,
    soundscapes: SyncSender<Soundscape>,
}

pub(crate) fn plugin(app: &mut App) {
    match open() {
        Ok(speakers) => drop(app.insert_non_send(speakers).add_systems(Update, play.in_set(Frame::Draw))),
        Err(error) => info!("There will be no sound: {error}"),
    }
}

fn open() -> anyhow::Result<Speakers> {
    let device = cpal::default_host().default_output_device().context("there is no audio device")?;
    let config: StreamConfig = device.default_output_config()?.into();
    let (channels, mut mixer) = (usize::from(config.channels), Mixer::new(config.sample_rate));
    let (soundscapes, heard) = mpsc::sync_channel(MAX_WAITING_FRAMES);
    let fill = move |samples: &mut [f32], _: &_| {
        heard.try_iter().for_each(|soundscape| mixer.hear(&soundscape));
        for frame in samples.chunks_mut(channels) {
            let [left, right] = mixer.sample();
            match frame {
                [first, second, others @ ..] => {
                    (*first, *second) = (left, right);
                    others.fill(0.0);
                }
                mono => mono.fill(left.midpoint(right)),
            }
        }
    };
    let stream = device.build_output_stream(config, fill, |error| info!("{error}"), None)?;
    stream.play()?;
    Ok(Speakers { _stream: stream, soundscapes })
}

fn play(speakers: NonSend<Speakers>, stage: Res<Staged>) {
    speakers.soundscapes.try_send(stage.soundscape().clone()).ok();
}
