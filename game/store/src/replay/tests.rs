//! Recording games and reading them back, and what the tests of files share.

mod bad_files;
mod crowds;
mod fixtures;
mod library;
mod named_files;
mod simulating;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tandem_sim::{Game, Mode, Party, Picks, PlayerId, Setup, Ticks};
use tempfile::TempDir;

use super::track::rounded;
use super::writer::Writer;
use super::{Destination, Recorder, Replay, ReplayInfo};
use crate::Disk;
use crate::testing::{edit, games_after, identity, new_game, played_by};

fn scratch_file() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("Zoë's \"best\".replay");
    (folder, file)
}

fn recorder_to(file: &Path) -> Recorder {
    Recorder::new(Arc::new(Disk), Destination::File(file.to_owned()))
}

/// Records an epoch of a match, and gives its game at every tick.
fn record_epoch(recorder: &Recorder, match_id: &str, start: &Game, ticks: usize) -> Vec<Game> {
    recorder.begin_epoch(identity(match_id), start, false);
    let played = played_by(tandem_sim::PARTNER_BOT, start).take(ticks).map(|(inputs, game)| {
        recorder.wait_while_behind();
        recorder.tick(inputs, &game);
        game
    });
    [start.clone()].into_iter().chain(played).collect()
}

/// Ends the match, and gives the warnings.
fn finish(recorder: &Recorder) -> Vec<String> {
    recorder.break_off();
    recorder.wait_until_idle();
    std::iter::from_fn(|| recorder.take_warning()).map(|warning| warning.to_string()).collect()
}

/// Records a match of Altair to `file`, and gives the warnings.
fn record_match(file: &Path, match_id: &str, ticks: usize) -> Vec<String> {
    let recorder = recorder_to(file);
    record_epoch(&recorder, match_id, &new_game(Mode::Altair), ticks);
    finish(&recorder)
}

/// A file that holds a match of Altair.
fn recorded(ticks: usize) -> (TempDir, PathBuf) {
    let (folder, file) = scratch_file();
    assert_eq!(record_match(&file, "a", ticks), [""; 0]);
    (folder, file)
}

/// A recorder, and the file that it writes.
struct Recording {
    recorder: Recorder,
    file: PathBuf,
    _folder: TempDir,
}

impl Recording {
    fn new() -> Self {
        let (_folder, file) = scratch_file();
        Self { recorder: recorder_to(&file), file, _folder }
    }

    fn epoch(&self, start: &Game, ticks: usize) -> Vec<Game> {
        record_epoch(&self.recorder, "a", start, ticks)
    }

    /// Ends the match, which must have given no warning, and opens it.
    fn replay(&self) -> Replay {
        assert_eq!(finish(&self.recorder), [""; 0]);
        Replay::open(&Disk, &self.file).unwrap()
    }
}

#[test]
fn every_mode_reads_back_scene_for_scene_in_any_order_with_every_cue_and_verifies() {
    for &mode in Mode::ALL {
        let recording = Recording::new();
        let games = recording.epoch(&new_game(mode), 1000);
        let mut replay = recording.replay();
        let (mut ticks, mut cues) = (replay.scene_ticks().to_vec(), Vec::new());
        assert_eq!((ticks.len(), replay.info().ticks, replay.flaw()), (335, Ticks(1000), None));
        ticks.extend([999, 0, 903, 897, 900, 60].map(Ticks));
        for (tick, seat) in ticks.into_iter().flat_map(|tick| PlayerId::BOTH.map(|seat| (tick, seat))) {
            let scene = replay.scene(seat, tick).unwrap();
            assert!(scene == rounded(games[tick.0 as usize].scene(seat)), "{mode} at {tick:?}");
            cues.extend(scene.cues.into_iter().filter(|cue| !cues.contains(cue)).collect::<Vec<_>>());
        }
        assert!(games.iter().flat_map(|game| game.scene(PlayerId::One).cues).all(|cue| cues.contains(&cue)));
        assert_eq!(replay.verify(drop).unwrap().game.checksum(), games[1000].checksum());
    }
}

#[test]
fn an_epoch_that_goes_back_replaces_the_scenes_after_it_and_one_that_jumps_leaves_a_gap() {
    let recording = Recording::new();
    let first = recording.epoch(&new_game(Mode::Cuscuta), 200);
    let mut other = first[100].clone();
    other.corrupt();
    let second = recording.epoch(&other, 50);
    let later = games_after(&second[50]).nth(249).unwrap();
    let third = recording.epoch(&later, 10);
    let mut replay = recording.replay();
    for (tick, game) in [(99, &first[99]), (104, &second[3]), (399, &second[50]), (9999, &third[10])] {
        let scene = replay.scene(PlayerId::One, Ticks(tick)).unwrap();
        assert!(scene == rounded(game.scene(PlayerId::One)), "{tick}");
    }
    assert_eq!(replay.ticks_around(Ticks(180)), (Ticks(150), Some(Ticks(400))));
    let verified = replay.verify(drop).unwrap();
    assert_eq!((verified.epochs, verified.game.checksum()), (3, third[10].checksum()));
}

#[test]
fn a_game_that_its_inputs_do_not_give_fails_to_verify_unless_the_match_itself_found_the_desync() {
    for was_found in [false, true] {
        let recording = Recording::new();
        let mut game = recording.epoch(&new_game(Mode::Cuscuta), 70).pop().unwrap();
        game.corrupt();
        game.step(Default::default());
        recording.recorder.tick(Default::default(), &game);
        recording.recorder.begin_epoch(identity("a"), &game, was_found);
        match recording.replay().verify(drop) {
            Ok(verified) => assert!(was_found && verified.desyncs == 1),
            Err(error) => assert!(!was_found && error.to_string().ends_with("by tick 71"), "{error}"),
        }
    }
}

#[test]
fn a_result_that_came_from_the_partner_ends_the_replay() {
    let recording = Recording::new();
    let start = recording.epoch(&new_game(Mode::Altair), 10).remove(0);
    let lost = played_by("idle", &start).last().unwrap().1;
    recording.recorder.end_match(identity("a"), &lost);
    let mut replay = recording.replay();
    assert_eq!((replay.info().ticks, replay.info().outcome), (lost.tick(), lost.outcome()));
    assert!(replay.scene(PlayerId::Two, lost.tick()).unwrap().ending.is_some());
    assert_eq!(replay.info().names, identity("a").names);
}

#[test]
fn a_game_played_alone_has_one_view() {
    let recording = Recording::new();
    recording.epoch(&Game::new(&Setup::new(Mode::Cuscuta, 1, 1, Party::Solo)).unwrap(), 10);
    assert_eq!(recording.replay().scene(PlayerId::Two, Ticks(9)).unwrap().viewer, PlayerId::One);
}

#[test]
fn all_but_the_last_second_is_on_disk_while_the_match_goes_on() {
    let recording = Recording::new();
    recording.epoch(&new_game(Mode::Altair), 179);
    recording.recorder.wait_until_idle();
    let replay = Replay::open(&Disk, &recording.file).unwrap();
    assert_eq!((replay.info().ticks, replay.info().is_whole), (Ticks(120), false));
}

#[test]
fn whoever_returns_after_a_crash_goes_on_in_the_same_file() {
    let recording = Recording::new();
    record_match(&recording.file, "a", 200);
    edit(&recording.file, |bytes| bytes.truncate(bytes.len() - 400));
    let later = games_after(&new_game(Mode::Altair)).nth(499).unwrap();
    recording.epoch(&later, 30);
    let mut replay = recording.replay();
    assert_eq!((replay.first_tick(), replay.info().ticks, replay.flaw()), (Ticks(0), Ticks(530), None));
    assert_eq!(replay.verify(drop).unwrap().epochs, 2);
}

#[test]
fn ticks_that_outrun_the_recorder_lose_scenes_but_no_input() {
    let ((_folder, file), start) = (scratch_file(), new_game(Mode::Altair));
    let info = ReplayInfo::new(identity("a"), &start, 0);
    let mut writer =
        Writer::begin(Box::new(fs::File::create(&file).unwrap()), info, start.clone(), false).unwrap();
    let ticks: Vec<_> = played_by(tandem_sim::PARTNER_BOT, &start).take(310).collect();
    for (inputs, game) in ticks.iter().cloned() {
        writer.tick(inputs, Some(game).filter(|game| game.tick().0 % 100 == 0)).unwrap();
    }
    writer.end_match().unwrap();
    let mut replay = Replay::open(&Disk, &file).unwrap();
    assert_eq!(replay.scene_ticks(), [0, 100, 200, 300].map(Ticks));
    assert_eq!(replay.verify(drop).unwrap().game.checksum(), ticks[299].1.checksum());
}

#[test]
fn a_minute_of_any_mode_keeps_to_the_rate_of_10_mb_in_half_an_hour() {
    for &mode in Mode::ALL {
        let recording = Recording::new();
        let ticks = recording.epoch(&new_game(mode), 3600).len() as u64;
        assert_eq!(finish(&recording.recorder), [""; 0]);
        let in_half_an_hour = fs::metadata(&recording.file).unwrap().len() * 30 * 3600 / ticks;
        assert!(in_half_an_hour <= 10_000_000, "{mode}: {in_half_an_hour} bytes");
    }
}

#[test]
fn a_replay_knows_how_the_game_ended_for_its_own_side() {
    let picks = ["zombie", "watch"].map(|role| Picks::default().with("role", role));
    let start = Game::new(&Setup { picks, ..Setup::new(Mode::Outbreak, 1, 1, Party::Solo) }).unwrap();
    let (recording, end) = (Recording::new(), games_after(&start).last().unwrap());
    recording.epoch(&end, 0);
    let info = recording.replay().info().clone();
    assert!(info.outcome == end.outcome() && info.own_outcome.is_some() && info.own_outcome != info.outcome);
}
