//! Files without scenes, and the game at a tick.

use std::fs;
use std::path::Path;

use serde_json::json;
use tandem_sim::{Button, Game, Input, Mode, PlayerId, RULES_VERSION, Ticks};

use super::bad_files::{rewrite, set_in_headers};
use super::{Recording, recorded};
use crate::replay::hostile::read_damaged_replay;
use crate::replay::record::{kind, preamble};
use crate::replay::simulation::TICKS_A_FRAME;
use crate::replay::writer::{epoch_record, inputs_record};
use crate::testing::{edit, games_after, identity, new_game, played_by};
use crate::{Disk, Replay, ReplayInfo, Run, StoreError};

fn strip(file: &Path) {
    edit(file, |bytes| *bytes = Run::without_scenes(bytes).unwrap());
}

/// The recording as it is, and then without its scenes.
fn both_ways(recording: &Recording) -> [Replay; 2] {
    let whole = Replay::from_bytes(Path::new("whole"), &fs::read(recording.replay().path).unwrap());
    strip(&recording.file);
    [whole.unwrap(), recording.replay()]
}

/// A game that is paused for so many minutes, with a checksum that is right for the first `sound_minutes`.
fn paused_for(minutes: u32, sound_minutes: u32) -> Result<Replay, StoreError> {
    let (mut game, mut file) = (new_game(Mode::Altair), preamble());
    let (info, inputs) =
        (ReplayInfo::new(identity("a"), &game, 0), [Input::default().with(Button::Pause, true); 2]);
    info.header().append_to(&mut file);
    epoch_record(&game, false).append_to(&mut file);
    let unsound = inputs_record(&[inputs; 3600], &game);
    for _ in 0..sound_minutes {
        (0..3600).for_each(|_| game.step(inputs));
        inputs_record(&[inputs; 3600], &game).append_to(&mut file);
    }
    (sound_minutes..minutes).for_each(|_| unsound.append_to(&mut file));
    info.end().append_to(&mut file);
    Replay::from_bytes(Path::new("run"), &file)
}

#[test]
fn a_file_without_scenes_shows_every_mode_from_either_seat_in_any_order_and_verifies() {
    for &mode in Mode::ALL {
        let recording = Recording::new();
        let games = recording.epoch(&new_game(mode), 700);
        let [whole, mut bare] = both_ways(&recording);
        assert_eq!((bare.scene_ticks(), bare.info(), bare.flaw()), (whole.scene_ticks(), whole.info(), None));
        for (tick, seat) in [600, 603, 0, 700, 297, 300, 3].into_iter().zip(PlayerId::BOTH.repeat(4)) {
            assert!(
                bare.scene(seat, Ticks(tick)).unwrap() == games[tick as usize].scene(seat),
                "{mode} {tick}"
            );
        }
        assert_eq!(bare.verify(drop).unwrap().game.checksum(), games[700].checksum());
    }
}

#[test]
fn a_published_run_is_watched_to_its_ending() {
    let (recording, start) = (Recording::new(), new_game(Mode::Altair));
    recording.recorder.begin_epoch(identity("a"), &start, false);
    played_by("idle", &start).for_each(|(inputs, game)| {
        recording.recorder.wait_while_behind();
        recording.recorder.tick(inputs, &game)
    });
    let run = Run::read(&fs::read(recording.replay().path).unwrap(), Ticks(1 << 20)).unwrap();
    let mut replay =
        Replay::from_bytes(Path::new("run"), &run.play_and_publish(|_, _| {}).unwrap().1).unwrap();
    assert_eq!(replay.info().ticks, run.info().ticks);
    assert!(replay.scene(PlayerId::Two, run.info().ticks).unwrap().ending.is_some());
    assert_eq!(replay.verify(drop).unwrap().game.outcome(), run.info().outcome);
}

#[test]
fn the_game_at_a_tick_is_that_of_the_epoch_that_stands_and_a_gap_has_none() {
    let recording = Recording::new();
    let first = recording.epoch(&new_game(Mode::Cuscuta), 400);
    let mut other = first[100].clone();
    other.corrupt();
    let second = recording.epoch(&other, 50);
    let third = recording.epoch(&games_after(&second[50]).nth(249).unwrap(), 10);
    for mut replay in both_ways(&recording) {
        for (tick, game) in [(410, &third[10]), (99, &first[99]), (100, &second[0]), (150, &second[50])] {
            assert_eq!(replay.game(Ticks(tick)).map(|it| it.checksum()), Ok(game.checksum()), "{tick}");
        }
        assert_eq!(replay.ticks_around(Ticks(180)), (Ticks(150), Some(Ticks(400))));
        assert_eq!(replay.approach(Ticks(180)), Ok(None));
        assert!(replay.game(Ticks(180)).unwrap_err().to_string().contains("was not in the game"));
    }
}

#[test]
fn a_desync_that_the_match_found_can_be_watched_but_has_no_game() {
    let recording = Recording::new();
    let mut game = recording.epoch(&new_game(Mode::Cuscuta), 70).pop().unwrap();
    game.corrupt();
    for _ in 0..60 {
        game.step(Default::default());
        recording.recorder.tick(Default::default(), &game);
    }
    recording.recorder.begin_epoch(identity("a"), &game, true);
    for mut replay in both_ways(&recording) {
        assert!(replay.scene(PlayerId::One, Ticks(126)).is_ok());
        assert!(replay.game(Ticks(126)).unwrap_err().to_string().contains("out of step"));
        assert_eq!(replay.game(Ticks(130)).as_ref().map(Game::checksum), Ok(game.checksum()));
    }
}

#[test]
fn a_long_seek_goes_a_little_at_a_time_and_leaves_a_bounded_set_of_snapshots() {
    let (mut replay, end) = (paused_for(20, 20).unwrap(), Ticks(20 * 3600));
    let reached = Vec::from_iter(std::iter::from_fn(|| replay.approach(end).unwrap()));
    assert_eq!(reached, Vec::from_iter((1..end.0 / TICKS_A_FRAME).map(|frame| Ticks(frame * TICKS_A_FRAME))));
    assert!((100..=128).contains(&replay.simulation.as_ref().unwrap().snapshots.len()));
    assert_eq!([40_000, 5, 70_000].map(|tick| replay.approach(Ticks(tick))), [Ok(None), Ok(None), Ok(None)]);
}

#[test]
fn inputs_that_give_another_game_or_last_too_long_are_refused() {
    let mut replay = paused_for(2, 1).unwrap();
    let error = replay.scene(PlayerId::One, Ticks(7200)).unwrap_err();
    assert_eq!(error.to_string(), "run is damaged: its inputs give another game by 2:00");
    assert!(replay.scene(PlayerId::One, Ticks(3600)).is_ok());
    assert!(paused_for(361, 0).err().unwrap().to_string().contains("more than 6 hours"));
}

#[test]
fn other_rules_have_no_game_and_cannot_show_a_file_without_scenes() {
    let (_folder, file) = recorded(10);
    set_in_headers(&file, "rules_version", json!(RULES_VERSION - 1));
    let refusal = Replay::open(&Disk, &file).unwrap().game(Ticks(3)).unwrap_err();
    assert!(refusal.to_string().contains("under other rules"), "{refusal}");
    strip(&file);
    let refusal = Replay::open(&Disk, &file).err().unwrap();
    assert!(refusal.to_string().contains("only under the rules that it was played by"), "{refusal}");
}

#[test]
fn a_file_without_scenes_that_is_cut_or_damaged_is_an_error_and_never_a_panic() {
    let ((_folder, file), mut dice) = (recorded(70), fastrand::Rng::with_seed(3));
    strip(&file);
    assert_eq!(read_damaged_replay(&Disk, &file, &[]), Ok(()));
    let scripts = (0..200).map(|_| [(); 4].map(|()| dice.u8(..)));
    assert!(scripts.filter(|script| read_damaged_replay(&Disk, &file, script).is_err()).count() > 60);

    let refusal = || Replay::open(&Disk, &file).err().unwrap().to_string();
    rewrite(&file, |record| record.kind = if record.kind == kind::EPOCH { b'?' } else { record.kind });
    assert!(refusal().ends_with("it has no snapshot"));
    edit(&file, |bytes| bytes.truncate(bytes.len() - 1));
    assert!(refusal().contains("is cut short"));
}
