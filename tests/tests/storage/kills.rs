//! Several programs in one data folder, which finish or are killed.

use std::thread;
use std::time::Instant;

use tandem_match::{Disk, Replay};
use tandem_sim::{Mode, Party, PlayerId};

use crate::{Folder, SHORT_GAME};

#[test]
fn a_hundred_kills_at_random_moments_leave_every_profile_checkpoint_and_replay_readable() {
    let folder = Folder::new();
    let play =
        |seed| folder.headless(&format!("{SHORT_GAME} --seed {seed} --profile Ada --record {seed}.replay"));
    // The kills are spread over the time that a game takes on this machine, and a little more.
    let time_a_game = |seed| {
        let began = Instant::now();
        play(seed).finish().expect_success();
        began.elapsed()
    };
    let (lifetime, mut dice) = (time_a_game(101).min(time_a_game(102)), fastrand::Rng::with_seed(1));
    let (mut games, mut saved_runs, mut cut_replays) = (2, 2, 0);
    for seed in 1..=100 {
        let victim = play(seed);
        thread::sleep(lifetime.mul_f64(1.1 * dice.f64()));
        drop(victim);
        let (profiles, ada) = folder.profile("Ada");
        let (career, runs) = (profiles.career(ada, Mode::Altair).unwrap(), profiles.saved_runs(ada).unwrap());
        assert!(career.games >= games && runs.len() >= saved_runs, "kill {seed} has undone what was stored");
        (games, saved_runs) = (career.games, runs.len());
        for run in runs {
            assert_eq!(profiles.load_run(run.id, Party::Pair).unwrap().warning, None);
        }
        let file = folder.file(&format!("{seed}.replay"));
        match Replay::open(&Disk, &file) {
            Ok(mut replay) => {
                replay.scene(PlayerId::One, replay.info().ticks).unwrap();
                assert!(replay.flaw().is_none_or(|flaw| flaw.to_string().contains("cut short")));
                cut_replays += u32::from(!replay.info().is_whole);
            }
            Err(error) => assert!(!file.exists() || error.to_string().contains("cut short"), "{error}"),
        }
    }
    println!("{games} games, {saved_runs} saved runs and {cut_replays} cut replays, in {lifetime:?} each");
    assert!(saved_runs > 2 && cut_replays > 0, "the kills all missed");
}

#[test]
fn programs_that_make_and_use_one_database_at_once_lose_no_game() {
    let folder = Folder::new();
    let arguments = |seed: usize| format!("{SHORT_GAME} --seed {seed} --profile {}", ["Ada", "Bo"][seed % 2]);
    let programs: Vec<_> = (0..8).map(|seed| folder.headless(&arguments(seed))).collect();
    for program in programs {
        assert_eq!(program.finish().expect_success().stderr, "");
    }
    for name in ["Ada", "Bo"] {
        let (profiles, profile) = folder.profile(name);
        assert_eq!(profiles.career(profile, Mode::Altair).unwrap().games, 4);
        assert_eq!((profiles.saved_runs(profile).unwrap().len(), profiles.list().unwrap().len()), (4, 3));
    }
}
