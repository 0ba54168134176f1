//! Every release's database and checkpoints. Beside the database is a JSON file that says what it held.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};
use tandem_sim::altair::Map;
use tandem_sim::{Career, CustomMap, Game, Mode, Party, PlayerId, Progress, Setup};
use tempfile::TempDir;

use super::{checkpoints, store};
use crate::testing::fixtures::{first_loss, missing, read_json, releases, write_json};
use crate::testing::games_after;
use crate::testing::specimens::specimens;
use crate::{Disk, PastGame, Profile, Profiles};

/// Opening migrates, so it is done to a copy.
fn copy_of(database: &Path) -> (TempDir, Profiles) {
    let folder = TempDir::new().unwrap();
    let copy = folder.path().join("profiles.sqlite");
    fs::copy(database, &copy).unwrap();
    (folder, Profiles::open(Arc::new(Disk), &copy).unwrap())
}

fn contents(profiles: &Profiles) -> Value {
    let past = |PastGame { finished, level, map, seed, party, partner, ticks, outcome, score, stars }| {
        json!([finished, level, map, seed, party, partner, ticks, outcome, score, stars]).to_string()
    };
    let of_mode = |profile: &Profile, mode: Mode| {
        let career = profiles.career(profile.id, mode).unwrap();
        let Career { games, wins, played, latest_score, best_score, counts, stars, unlocks, .. } = career;
        let history: Vec<_> = profiles.history(profile.id, mode, 99).unwrap().into_iter().map(past).collect();
        let totals =
            json!([games, wins, played, latest_score, best_score, stars, unlocks, career.has_done_tutorial]);
        json!({ "totals": totals.to_string(), "counts": json!(counts).to_string(), "history": history })
    };
    let of_profile = |profile: &Profile| {
        let modes: Value = Mode::ALL.iter().map(|&mode| (mode.name(), of_mode(profile, mode))).collect();
        json!({ "name": profile.name, "modes": modes, "saved_runs": checkpoints(profiles, profile.id) })
    };
    let all: Vec<_> = profiles.list().unwrap().iter().map(of_profile).collect();
    json!({ "chosen": profiles.chosen().unwrap().name, "profiles": all })
}

#[test]
fn every_releases_database_has_all_that_it_had() {
    for release in releases() {
        let (_folder, profiles) = copy_of(&release.join("profiles.sqlite"));
        assert_eq!(first_loss(&read_json(&release.join("profiles.json")), &contents(&profiles)), None);
    }
}

#[test]
fn every_releases_saved_runs_resume_alone_and_in_a_pair() {
    for release in releases() {
        let (_folder, profiles) = copy_of(&release.join("profiles.sqlite"));
        let saved = profiles.saved_runs(profiles.chosen().unwrap().id).unwrap();
        let modes: Vec<_> =
            saved.iter().map(|it| it.checkpoint.clone().unwrap().setup(Party::Pair).mode).collect();
        assert!(modes.contains(&Mode::Cuscuta) && modes.contains(&Mode::Altair), "{modes:?}");
        for (run, party) in saved.iter().flat_map(|run| [Party::Solo, Party::Pair].map(|party| (run, party)))
        {
            let resumed = profiles.load_run(run.id, party).unwrap().game;
            let setup = resumed.setup();
            let afresh = Game::new(&Setup { progress: None, ..setup.clone() }).unwrap();
            assert!(resumed.scene(PlayerId::One).hud != afresh.scene(PlayerId::One).hud, "{setup:?}");
            assert_eq!(games_after(&resumed).take(120).count(), 120);
        }
    }
}

#[test]
fn every_name_that_a_releases_checkpoints_could_hold_is_still_known() {
    for release in releases() {
        let stored = read_json(&release.join("progress.json"));
        let read: Vec<Progress> = serde_json::from_value(stored.clone()).unwrap();
        assert_eq!(first_loss(&stored, &json!(read)), None);
    }
}

#[test]
#[ignore = "it writes the fixtures of a new release"]
fn write_fixtures() {
    if let Some(file) = missing("progress.json") {
        let lines: Vec<_> = specimens::<Progress>(80).iter().map(|it| json!(it).to_string()).collect();
        fs::write(file, format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
    }
    let Some(file) = missing("profiles.sqlite") else { return };
    let profiles = Profiles::open(Arc::new(Disk), &file).unwrap();
    let id = profiles.create("Zoë \"/'").unwrap().id;
    profiles.choose(id).unwrap();
    let map = Map::parse("map", include_str!("../../../../../assets/maps/altair/5-trident.toml")).unwrap();
    let on_a_map =
        Setup { map: Some(CustomMap::Altair(map)), ..Setup::new(Mode::Altair, u64::MAX, 1, Party::Solo) };
    let setups = Mode::ALL.iter().flat_map(|&mode| {
        (1..=5).map(move |seed| Setup::new(mode, seed, 1, Party::Pair)).chain([Setup::tutorial(mode)])
    });
    for (number, setup) in setups.chain([on_a_map]).enumerate() {
        let start = Game::new(&setup).unwrap();
        let games = || games_after(&start).take(100_000);
        let end = games().last().unwrap();
        store(&profiles, id, &number.to_string(), &end);
        store(&profiles, id, &format!("{number}b"), &games().nth(end.tick().0 as usize * 3 / 4).unwrap());
    }
    write_json(&file.with_extension("json"), &contents(&profiles));
}
