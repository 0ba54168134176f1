//! A later release, made by retuning this one. Tuning is the whole program's, so this test has a program to itself.
//!
//! The rules never read their version, and the first release's fixtures have another already.

use std::fs;
use std::path::Path;

use tandem_core::assets::{self, Texts};
use tandem_sim::scene::Scene;
use tandem_sim::{Bots, Checkpoint, Game, Mode, Party, PlayerId, Setup, tuning_hash};
use tandem_store::{DataFolder, Disk, Replay, Storage};
use tempfile::TempDir;

/// Adds 1 to each length of time, and each amount of scrap.
fn retuned(tuning: &str) -> String {
    let retune = |line: &str| {
        let (name, value) =
            line.split_once(" = ").filter(|(name, _)| name.ends_with("_ticks") || name.ends_with("scrap"))?;
        Some(format!("{name} = {}", value.split_whitespace().next()?.parse::<u32>().ok()? + 1))
    };
    tuning.lines().map(|line| retune(line).unwrap_or(line.to_owned())).collect::<Vec<_>>().join("\n")
}

fn scenes_of(file: &Path) -> Vec<Scene> {
    let mut replay = Replay::open(&Disk, file).unwrap();
    let (ticks, seats) = (replay.scene_ticks().to_vec(), replay.info().party.seats());
    let views = ticks.into_iter().flat_map(|tick| seats.iter().map(move |&seat| (seat, tick)));
    views.map(|(seat, tick)| replay.scene(seat, tick).unwrap()).collect()
}

/// A release's scenes and checkpoints, and the games that its saved runs resume as.
fn read(release: &Path) -> (Vec<Scene>, Vec<Checkpoint>, Vec<Game>) {
    let replays = Disk.list(release).unwrap().into_iter().filter(|it| it.extension().unwrap() == "replay");
    // Opening migrates, so it is done to a copy.
    let copy = TempDir::new().unwrap();
    fs::copy(release.join("profiles.sqlite"), copy.path().join("profiles.sqlite")).unwrap();
    let profiles = DataFolder::on_disk(copy.path()).profiles().unwrap();
    let runs = profiles.saved_runs(profiles.chosen().unwrap().id).unwrap();
    let resume = |id| [Party::Solo, Party::Pair].map(|party| profiles.load_run(id, party).unwrap().game);
    (
        replays.flat_map(|file| scenes_of(&file)).collect(),
        runs.iter().map(|run| run.checkpoint.clone().unwrap()).collect(),
        runs.iter().flat_map(|run| resume(run.id)).collect(),
    )
}

#[test]
fn other_tuning_plays_the_fixtures_replays_and_resumes_their_checkpoints() {
    let releases = Disk.list("fixtures".as_ref()).unwrap();
    let before: Vec<_> = releases.iter().map(|release| read(release)).collect();
    let mut texts = Texts::new();
    for mode in Mode::ALL {
        let (path, hash) = (format!("tuning/{mode}.toml"), tuning_hash());
        let text = retuned(&fs::read_to_string(format!("../../assets/{path}")).unwrap());
        texts.insert(path, text.into());
        assets::replace(texts.clone(), || _ = tuning_hash()).unwrap();
        assert_ne!(tuning_hash(), hash, "{mode} is as it was");
    }

    for (release, before) in releases.iter().zip(before) {
        let (scenes, checkpoints, games) = read(release);
        assert!(!scenes.is_empty() && scenes == before.0 && !games.is_empty() && checkpoints == before.1);
        for mut game in games {
            let setup = game.setup().clone();
            let afresh = Game::new(&Setup { progress: None, ..setup.clone() }).unwrap();
            assert!(game.scene(PlayerId::One).hud != afresh.scene(PlayerId::One).hud, "{setup:?}");
            let mut bots = Bots::skilled(&setup);
            for _ in 0..120 {
                assert_eq!(game.outcome(), None, "{setup:?}");
                bots.step(&mut game);
            }
        }
    }
}
