//! Stopping a run, by a limit or a signal, and going on with `--resume`.

use tandem_sim::{Mode, Party};

use crate::Folder;

/// `idle` remembers nothing, so it plays a resumed game as it would have played on.
#[test]
fn a_run_of_any_mode_that_stops_twice_ends_on_the_checksum_of_one_that_never_stopped() {
    let folder = Folder::new();
    for bots in ["idle", "idle,idle"] {
        for mode in Mode::ALL {
            folder.json(&format!("run --mode {mode} --bots {bots} --seed 5 --ticks 101 --profile Ada"));
        }
        for mode in Mode::ALL {
            let game = format!("--mode {mode} --bots {bots}");
            let second = folder.json(&format!("run {game} --ticks 250 --profile Ada --resume"));
            let third = folder.json(&format!("run {game} --ticks 400 --profile Ada --resume --sync-test"));
            let whole = folder.json(&format!("run {game} --ticks 400 --seed 5"));
            assert_eq!([&whole, &second, &third].map(|it| it["first_tick"].clone()), [0, 101, 250]);
            assert!(third["checksum"] == whole["checksum"] && third["ticks"] == 400, "\n{third}\n{whole}");
        }
    }
    let (profiles, ada) = folder.profile("Ada");
    assert_eq!(profiles.saved_runs(ada).unwrap().len(), 2 * Mode::ALL.len());
}

#[test]
fn a_resumed_game_counts_once_with_all_its_time_and_its_replay_verifies() {
    let folder = Folder::new();
    folder.json("run --map map.toml --bots idle --seed 5 --ticks 200 --profile Ada");
    let resumed = folder.json("run --mode altair --bots idle --profile Ada --resume --record rest.replay");
    let verified = folder.json("replay verify rest.replay");
    assert!(resumed["outcome"] == "lost" && verified["checksum"] == resumed["checksum"], "{verified}");
    let (profiles, ada) = folder.profile("Ada");
    let career = profiles.career(ada, Mode::Altair).unwrap();
    assert_eq!((career.games, Some(career.played.0.into())), (1, resumed["ticks"].as_u64()));
}

#[test]
fn a_seed_or_a_map_chooses_among_the_saves() {
    let folder = Folder::new();
    for (game, ticks) in [("--map map.toml --seed 1", 10), ("--level 2 --seed 2", 20), ("--seed 3", 30)] {
        folder.json(&format!("run --mode altair {game} --bots idle --ticks {ticks} --profile Ada"));
    }
    for (game, seed, first_tick) in [
        ("", 3, 30),
        ("--map map.toml", 1, 10),
        ("--level 2", 2, 20),
        ("--level 1", 3, 40),
        ("--seed 2", 2, 40),
    ] {
        let resumed =
            folder.json(&format!("run --mode altair {game} --bots idle --ticks 40 --profile Ada --resume"));
        assert_eq!([&resumed["first_tick"], &resumed["seed"]], [first_tick, seed], "{game}");
    }
}

#[test]
fn nothing_to_resume_is_an_error_that_costs_no_save() {
    let folder = Folder::new();
    folder.json("run --bots idle --seed 1 --ticks 50 --profile Ada");
    for (arguments, code, cause) in [
        ("--profile Bo", 1, "no such profile"),
        ("--profile Ada --mode altair", 1, "no saved run of altair"),
        ("--profile Ada --seed 2", 1, "no saved run of cuscuta on that seed"),
        ("--profile Ada --ticks 49", 2, "saved at tick 50"),
    ] {
        let exit = folder.headless(&format!("run --bots idle --resume {arguments}")).finish();
        exit.expect_failure(code, cause);
    }
    assert_eq!(folder.headless("run --bots idle --resume").finish().code, Some(2));
    assert_eq!(folder.json("run --bots idle --profile Ada --resume --ticks 50")["first_tick"], 50);
}

#[test]
fn sigterm_and_ctrl_c_save_the_very_tick_at_which_the_replay_ends() {
    for signal in ["TERM", "INT"] {
        let folder = Folder::new();
        let mut program =
            folder.headless("run --bots skilled --seed 1 --events --profile Ada --record game.replay");
        (0..5).for_each(|_| _ = program.wait_for_line("event"));
        program.signal(signal);
        let exit = program.finish();
        assert_eq!((exit.code, exit.stderr.as_str()), (None, ""), "it ends by the signal");
        let (profiles, ada) = folder.profile("Ada");
        let saved = profiles.load_run(profiles.saved_runs(ada).unwrap()[0].id, Party::Solo).unwrap().game;
        let verified = folder.json("replay verify game.replay");
        assert_eq!(verified["checksum"], format!("{:016x}", saved.checksum()));
    }
}
