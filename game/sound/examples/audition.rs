//! Writes every effect, stem and whole song to a WAV file in a folder, and prints their levels.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use hound::{SampleFormat, WavSpec, WavWriter};
use tandem_sound::{Library, Mixer, OneShot, Soundscape, Stem};

const RATE: u32 = 48_000;
const EFFECT_SECONDS: u32 = 3;
const SONG_SECONDS: u32 = 20;
/// About as long as the ear takes to judge how loud something is.
const WINDOW_SAMPLES: usize = RATE as usize / 10;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args().nth(1).ok_or("usage: audition FOLDER")?);
    fs::create_dir_all(&folder)?;
    let library = &*Box::leak(Box::new(Library::read(&Default::default())?));
    let silence = || Soundscape { library: Some(library), ..Soundscape::default() };
    println!("{:28} {:>8} {:>14}", "", "peak dB", "loudest 0.1 s");
    for name in library.effect_names() {
        let shots = vec![OneShot { name: name.into(), gain: 1.0, pan: 0.0 }];
        record(&folder, name, &Soundscape { shots, ..silence() }, EFFECT_SECONDS)?;
    }
    let stems: Vec<_> = library.stem_names().map(|(song, name)| Stem { song, name, gain: 1.0 }).collect();
    for song in stems.chunk_by(|first, second| first.song == second.song) {
        let each = song.iter().map(|stem| (format!("{}.{}", stem.song, stem.name), vec![*stem]));
        for (name, stems) in each.chain([(format!("{}.all", song[0].song), song.to_vec())]) {
            record(&folder, &name, &Soundscape { stems, ..silence() }, SONG_SECONDS)?;
        }
    }
    Ok(())
}

fn record(folder: &Path, name: &str, soundscape: &Soundscape, seconds: u32) -> Result<(), Box<dyn Error>> {
    let mut mixer = Mixer::new(RATE);
    mixer.hear(soundscape);
    let samples: Vec<f32> = (0..RATE * seconds).flat_map(|_| mixer.sample()).collect();
    let format =
        WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 32, sample_format: SampleFormat::Float };
    let mut file = WavWriter::create(folder.join(format!("{}.wav", name.replace('/', "-"))), format)?;
    samples.iter().try_for_each(|&sample| file.write_sample(sample))?;

    let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
    let power =
        |window: &[f32]| window.iter().map(|sample| sample * sample).sum::<f32>() / window.len() as f32;
    let loudest = samples.chunks(2 * WINDOW_SAMPLES).map(power).fold(0.0, f32::max);
    println!("{name:28} {:8.1} {:14.1}", 20.0 * peak.log10(), 10.0 * loudest.log10());
    Ok(file.finalize()?)
}
