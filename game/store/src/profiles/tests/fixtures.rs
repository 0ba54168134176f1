//! Every release's database and checkpoints. Beside the database is a JSON file that says what it held.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};
use tandem_sim::altair::Map;
use tandem_sim::{Career, CustomMap, Difficulty, Game, Mode, Party, PlayerId, Progress, Setup};
use tempfile::TempDir;

use super::{checkpoints, store};
use crate::testing::fixtures::{first_loss, missing, read_json, releases, write_json};
use crate::testing::games_after;
use crate::testing::specimens::specimens;
use crate::{Disk, PastGame, Profile, Profiles};

/// Opening migrates, so it is done to a copy.
pub(super) fn copy_of(database: &Path) -> (TempDir, Profiles) {
    let folder = TempDir::new().unwrap();
    let copy = folder.path().join("profiles.sqlite");
    fs::copy(database, &copy).unwrap();
    (folder, Profiles::open(Arc::new(Disk), &copy).unwrap())
}

fn contents(profiles: &Profiles) -> Value {
    let past =
        |PastGame { finished, level, map, seed, party, partner, ticks, outcome, score, stars, .. }| {
            json!([finished, level, map, seed, party, partner, ticks, outcome, score, stars]).to_string()
        };
    let of_mode = |profile: &Profile, mode: Mode| {
        let career = profiles.career(profile.id, mode).unwrap();
        let Career { games, wins, played, latest_score, best_score, counts, stars, unlocks, .. } = career;
        // A migration adds to these, so they are apart from the line that has to stay as it was.
        let (difficulties, unlocks): (Vec<_>, Vec<_>) =
            unlocks.into_iter().partition(|it| it.0 == "difficulty");
        let games_played = profiles.history(profile.id, mode, 99).unwrap();
        let played_at: Vec<_> =
            games_played.iter().map(|it| json!([it.difficulty, it.is_assisted])).collect();
        let history: Vec<_> = games_played.into_iter().map(past).collect();
        let totals =
            json!([games, wins, played, latest_score, best_score, stars, unlocks, career.has_done_tutorial]);
        json!({
            "totals": totals.to_string(), "counts": json!(counts).to_string(), "history": history,
            "difficulties": difficulties, "played_at": played_at, "met": career.met,
        })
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
fn the_first_releases_games_and_saves_are_hard_and_its_profiles_keep_that() {
    let (_folder, profiles) = copy_of("fixtures/0.1.0/profiles.sqlite".as_ref());
    let [idle, winner] = &profiles.list().unwrap()[..] else { panic!("not two profiles") };
    let newcomer = &profiles.create("New").unwrap();
    let open = |profile: &Profile, question| {
        let (career, question) =
            (profiles.career(profile.id, Mode::Cuscuta).unwrap(), Mode::Cuscuta.question(question).unwrap());
        Vec::from_iter(question.answers.iter().filter(|it| career.may_pick(question, it)).map(|it| it.name))
    };
    assert_eq!(open(newcomer, "difficulty"), ["easy", "normal"]);
    assert_eq!(open(idle, "difficulty"), ["easy", "normal", "hard"]);
    assert_eq!(open(winner, "difficulty"), ["easy", "normal", "hard", "challenge_1"]);
    assert!(open(winner, "kit").starts_with(&["standard", "shade", "graft"]));

    let career = profiles.career(winner.id, Mode::Cuscuta).unwrap();
    assert_eq!((career.by_difficulty, career.assisted), ([(Difficulty::Hard, (5, 4))].into(), 0));
    for &mode in Mode::ALL {
        let played_at = profiles.career(winner.id, mode).unwrap().by_difficulty;
        assert_eq!(Vec::from_iter(played_at.into_keys()), [Difficulty::Hard], "{mode}");
    }
    let unlocked_in_altair = |profile: &Profile| {
        let unlocks = profiles.career(profile.id, Mode::Altair).unwrap().unlocks.into_iter();
        BTreeSet::from_iter(unlocks.filter(|it| it.0 == "difficulty").map(|it| it.1))
    };
    assert_eq!(unlocked_in_altair(newcomer), [].into());
    assert_eq!(unlocked_in_altair(idle), ["hard".into()].into());
    assert_eq!(unlocked_in_altair(winner), ["hard".into(), "challenge_1".into()].into());
    let saves = checkpoints(&profiles, winner.id).into_iter().map(|it| it.setup(Party::Pair));
    let difficulties: Vec<_> = saves.filter_map(|setup| setup.difficulty()).collect();
    assert!(
        !difficulties.is_empty() && difficulties.iter().all(|&it| it == Difficulty::Hard),
        "{difficulties:?}"
    );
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
