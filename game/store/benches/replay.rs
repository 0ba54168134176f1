//! What a replay costs to record, to keep and to watch.
//!
//! `cargo bench -p tandem-store -- [MODE LEVEL SEED]...` has two bots play each game to its end, or for 30 minutes.

use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fs};

use tandem_sim::{Bots, Game, Mode, Party, PlayerId, Setup, Ticks};
use tandem_store::{Destination, Disk, MatchIdentity, Recorder, Replay, Run};

const HALF_HOUR: Ticks = Ticks(30 * 60 * Ticks::PER_SECOND);
const SEEKS: u32 = 50;

fn main() {
    let words: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let asked = words.as_chunks().0.iter().map(|[mode, level, seed]| {
        Setup::new(mode.parse().unwrap(), seed.parse().unwrap(), level.parse().unwrap(), Party::Pair)
    });
    let usual =
        Mode::ALL.iter().filter(|_| words.is_empty()).map(|&mode| Setup::new(mode, 1, 1, Party::Pair));
    println!("| Game | Minutes | MB | MB in 30 minutes | To hand over a tick | Next scene | Slowest seek |");
    println!(
        "| and without scenes | kB | Frames of a seek to the end | The slowest of them | Slowest seek after that |"
    );
    asked.chain(usual).for_each(|setup| measure(&setup));
}

fn measure(setup: &Setup) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.replay");
    let (ticks, handing_over) =
        record(setup, &Recorder::new(Arc::new(Disk), Destination::File(file.clone())));
    let megabytes = fs::metadata(&file).unwrap().len() as f64 / 1e6;
    let mut replay = Replay::open(&Disk, &file).unwrap();
    let mut read = |tick| timed(|| drop(replay.scene(PlayerId::Two, Ticks(tick)).unwrap()));
    let next_scene = median((0..ticks).step_by(3).map(&mut read).collect());
    let slowest_seek = (0..SEEKS).map(|_| read(fastrand::u32(..ticks))).max().unwrap();
    println!(
        "| {} {}, seed {} | {:.1} | {megabytes:.2} | {:.1} | {handing_over:.0?} | {next_scene:.0?} | {slowest_seek:.0?} |",
        setup.mode,
        setup.level,
        setup.seed,
        f64::from(ticks) / 3600.0,
        megabytes * f64::from(HALF_HOUR.0) / f64::from(ticks),
    );

    let bare = Run::without_scenes(&fs::read(&file).unwrap()).unwrap();
    let (mut replay, mut frames, mut is_there) =
        (Replay::from_bytes(&file, &bare).unwrap(), Vec::new(), false);
    while !is_there {
        frames.push(timed(|| is_there = replay.approach(Ticks(ticks)).unwrap().is_none()));
    }
    let seek = |_| timed(|| drop(replay.scene(PlayerId::Two, Ticks(fastrand::u32(..ticks))).unwrap()));
    let (slowest_seek, slowest_frame) = ((0..SEEKS).map(seek).max().unwrap(), frames.iter().max().unwrap());
    println!("| | {} | {} | {slowest_frame:.0?} | {slowest_seek:.0?} |", bare.len() / 1000, frames.len());
}

/// Gives the game's length, and the median time for which a tick holds up the caller.
fn record(setup: &Setup, recorder: &Recorder) -> (u32, Duration) {
    let (mut game, mut bots) = (Game::new(setup).unwrap(), Bots::skilled(setup));
    let identity = MatchIdentity { match_id: "0".into(), names: Default::default(), viewer: PlayerId::One };
    recorder.begin_epoch(identity, &game, false);
    let mut times = Vec::new();
    while game.outcome().is_none() && game.tick() < HALF_HOUR {
        let inputs = bots.inputs(&game);
        game.step(inputs);
        recorder.wait_while_behind();
        times.push(timed(|| recorder.tick(inputs, &game)));
    }
    recorder.break_off();
    recorder.wait_until_idle();
    assert_eq!(recorder.take_warning(), None);
    (game.tick().0, median(times))
}

fn timed(deed: impl FnOnce()) -> Duration {
    let began = Instant::now();
    deed();
    began.elapsed()
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
