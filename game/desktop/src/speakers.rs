//! Plays the app's soundscape on the default audio device, whichever that is at the time.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use anyhow::{Context, bail};
use bevy::prelude::*;
use cpal::{
    Device, ErrorKind, FromSample, I24, SampleFormat, SizedSample, StreamConfig, U24,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use tandem_ui::{Mixer, Soundscape};

use crate::shell::{Frame, Tandem};

/// While no device takes samples, frames must not pile up.
const MAX_WAITING_FRAMES: usize = 64;
const REOPENING_INTERVAL: Duration = Duration::from_secs(1);

/// One stream after another reads it.
type Soundscapes = Arc<Mutex<Receiver<Soundscape>>>;

/// Opening a device can take seconds, so a thread does it.
pub(crate) fn plugin(app: &mut App) {
    let (frames, soundscapes) = mpsc::sync_channel(MAX_WAITING_FRAMES);
    let soundscapes = Arc::new(Mutex::new(soundscapes));
    thread::spawn(move || {
        loop {
            // ALSA would write several lines to stderr for each try.
            #[cfg(target_os = "linux")]
            let _complaints = alsa::Output::local_error_handler();
            if let Err(cause) = play_on_default_device(&soundscapes) {
                info!("There is no sound: {cause}");
            }
            thread::sleep(REOPENING_INTERVAL);
        }
    });
    let send = move |tandem: Res<Tandem>| drop(frames.try_send(tandem.ui().soundscape().clone()));
    app.add_systems(Update, send.after(Frame::Draw));
}

/// Returns when the device has gone, or is no longer the default and the system does not move the stream itself.
fn play_on_default_device(soundscapes: &Soundscapes) -> anyhow::Result<()> {
    let device = cpal::default_host().default_output_device().context("there is no audio device")?;
    let config = device.default_output_config()?;
    let play = match config.sample_format() {
        SampleFormat::I8 => play::<i8>,
        SampleFormat::I16 => play::<i16>,
        SampleFormat::I24 => play::<I24>,
        SampleFormat::I32 => play::<i32>,
        SampleFormat::I64 => play::<i64>,
        SampleFormat::U8 => play::<u8>,
        SampleFormat::U16 => play::<u16>,
        SampleFormat::U24 => play::<U24>,
        SampleFormat::U32 => play::<u32>,
        SampleFormat::U64 => play::<u64>,
        SampleFormat::F32 => play::<f32>,
        SampleFormat::F64 => play::<f64>,
        other => bail!("the device takes {other}, which is not PCM"),
    };
    play(&device, config.into(), soundscapes.clone())
}

fn play<Sample: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    soundscapes: Soundscapes,
) -> anyhow::Result<()> {
    let (channels, mut mixer) = (usize::from(config.channels), Mixer::new(config.sample_rate));
    // The effects of the frames that had no device would all start at once.
    soundscapes.lock().iter().flat_map(|waiting| waiting.try_iter()).for_each(drop);
    let fill = move |samples: &mut [Sample], _: &_| {
        if let Ok(waiting) = soundscapes.try_lock() {
            waiting.try_iter().for_each(|soundscape| mixer.hear(&soundscape));
        }
        samples.chunks_mut(channels).for_each(|frame| write_frame(frame, mixer.sample()));
    };
    let (report, errors) = mpsc::channel();
    let stream = device.build_output_stream(config, fill, move |error| drop(report.send(error)), None)?;
    stream.play()?;
    errors.iter().find(|error| ends_the_stream(error.kind())).map_or(Ok(()), |error| Err(error.into()))
}

fn ends_the_stream(error: ErrorKind) -> bool {
    !matches!(error, ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied)
}

fn write_frame<Sample: SizedSample + FromSample<f32>>(frame: &mut [Sample], [left, right]: [f32; 2]) {
    match frame {
        [first, second, others @ ..] => {
            (*first, *second) = (Sample::from_sample(left), Sample::from_sample(right));
            others.fill(Sample::EQUILIBRIUM);
        }
        mono => mono.fill(Sample::from_sample(left.midpoint(right))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_is_written_in_the_format_and_channels_of_the_device() {
        let (mut surround, mut mono) = ([0_u8; 4], [0_i16]);
        write_frame(&mut surround, [0.5, -0.5]);
        write_frame(&mut mono, [0.5, 0.0]);
        assert_eq!((surround, mono), ([192, 64, 128, 128], [8192]));
    }
}
