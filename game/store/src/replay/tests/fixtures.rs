//! Every release's replays. Beside each is a JSON file that says what it held when it was written.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tandem_sim::scene::Scene;
use tandem_sim::{Game, Mode, Party, Setup, Ticks};
use xxhash_rust::xxh3::Xxh3;

use super::{finish, record_epoch, recorder_to};
use crate::replay::index::put_ticks;
use crate::replay::record::{Record, deflate, kind, preamble};
use crate::replay::track::TrackWriter;
use crate::testing::fixtures::{first_loss, missing, read_json, releases, write_json};
use crate::testing::specimens::specimens;
use crate::testing::{identity, new_game, played_by};
use crate::{Disk, Replay, ReplayInfo};

/// Plays a replay to its end, requiring that each scene has all that the file has for it.
fn contents(file: &Path) -> Value {
    let mut replay = Replay::open(&Disk, file).unwrap();
    assert_eq!(replay.flaw(), None);
    let (ticks, mut digest) = (replay.scene_ticks().to_vec(), Xxh3::new());
    for &tick in &ticks {
        for &seat in replay.info().party.seats() {
            let track = replay.track_at(seat, tick).unwrap();
            let mut stored: Value = track.scene.read().unwrap();
            stored["ground"]["cells"] = track.cells.read().unwrap();
            let scene = replay.scene(seat, tick).unwrap_or_else(|error| panic!("{error}"));
            assert_eq!(first_loss(&stored, &json!(scene)), None, "{} at {tick:?}", file.display());
            stored.sort_all_objects();
            digest.update(format!("{tick:?}{stored}").as_bytes());
        }
    }
    json!({ "header": replay.info(), "scenes": ticks.len(), "digest": format!("{:016x}", digest.digest()) })
}

#[test]
fn every_releases_replays_play_to_their_end_and_lose_nothing() {
    for release in releases() {
        let files = fs::read_dir(release).unwrap().map(|entry| entry.unwrap().path());
        let replays: Vec<_> = files.filter(|file| file.extension().unwrap() == "replay").collect();
        assert!(replays.len() > 1);
        for file in replays {
            let loss = first_loss(&read_json(&file.with_extension("json")), &contents(&file));
            assert_eq!(loss, None, "{}", file.display());
        }
    }
}

#[test]
fn this_release_has_a_replay_of_every_mode() {
    let lacking = Mode::ALL.iter().find_map(|mode| missing(&format!("{mode}.replay")));
    assert_eq!(lacking, None, "run `cargo test -p tandem-store -- --ignored write_fixtures`");
}

#[test]
#[ignore = "it writes the fixtures of a new release"]
fn write_fixtures() {
    let mut written = Vec::new();
    for &mode in Mode::ALL {
        written.extend(missing(&format!("{mode}.replay")).inspect(|file| write_excerpts(mode, file)));
    }
    written.extend(missing("specimens.replay").inspect(|file| write_specimens(file)));
    written.iter().for_each(|file| write_json(&file.with_extension("json"), &contents(file)));
}

/// A game's first seconds, some from its middle and its last, each as an epoch.
fn write_excerpts(mode: Mode, file: &Path) {
    let (recorder, start) = (recorder_to(file), new_game(mode));
    let game = || played_by(tandem_sim::PARTNER_BOT, &start).take(100_000);
    let length = game().count();
    record_epoch(&recorder, "fixture", &start, 90);
    record_epoch(&recorder, "fixture", &game().nth(length / 2).unwrap().1, 90);
    let mut ending = game().skip(length - 30);
    recorder.begin_epoch(identity("fixture"), &ending.next().unwrap().1, false);
    ending.for_each(|(inputs, game)| recorder.tick(inputs, &game));
    assert_eq!(finish(&recorder), [""; 0]);
}

fn write_specimens(file: &Path) {
    let scenes = specimens::<Scene>(40 * Mode::ALL.len());
    let ticks: Vec<_> = (0..).map(Ticks).take(scenes.len()).collect();
    let (mut track, mut patches, mut payload) = (TrackWriter::default(), Vec::new(), Vec::new());
    scenes.into_iter().for_each(|scene| track.write(scene, &mut patches).unwrap());
    put_ticks(&ticks, &mut payload);
    payload.extend(deflate(&patches));
    let alone = Game::new(&Setup::new(Mode::default(), 1, 1, Party::Solo)).unwrap();
    let (info, mut bytes) = (ReplayInfo::new(identity("fixture"), &alone, 0), preamble());
    for record in [info.header(), Record { kind: kind::KEY_SCENES, payload }, info.end()] {
        record.append_to(&mut bytes);
    }
    fs::write(file, bytes).unwrap();
}
