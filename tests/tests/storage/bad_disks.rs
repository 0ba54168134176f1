//! Disks that are full or read-only, and files that are no replays, as a script meets them.

use std::fs;
use std::process::Command;

use tandem_tests::{Exit, Process, built_binary};

use crate::{Folder, SHORT_GAME};

/// Runs a script in a small disk of its own, which it can fill or remount. `$0` is `tandem-headless`.
fn on_a_small_disk(script: &str) -> Exit {
    let folder = Folder::new();
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--mount", "sh", "-ec"]);
    command.arg(format!(
        "mkdir disk; mount -t tmpfs -o size=512k tmpfs disk; cp map.toml disk; cd disk; {script}"
    ));
    command.arg(built_binary("tandem-headless")).current_dir(&folder.0).env("TANDEM_DATA_DIR", ".");
    Process::spawn(&mut command).finish()
}

#[test]
fn a_full_disk_or_a_read_only_folder_is_a_warning_for_each_file_and_play_goes_on() {
    let play = format!("\"$0\" {SHORT_GAME} --seed 1 --profile Ada --json");
    for (spoil, cause) in [
        ("cat /dev/zero >filling 2>&- || true", "No space left"),
        ("mount -o remount,ro,bind \"$PWD\"", "Read-only"),
    ] {
        for before in ["true", &play] {
            let exit = on_a_small_disk(&format!("{before}; {spoil}; {play} --record game.replay"));
            assert_eq!(exit.json()["outcome"], "lost");
            let warns_of = |text: &str| exit.stderr.lines().filter(|line| line.contains(text)).count() == 1;
            assert!(warns_of("profiles.sqlite cannot be written"), "{exit:#?}");
            assert!(warns_of(&format!("game.replay cannot be written: {cause}")), "{exit:#?}");
        }
    }
}

#[test]
fn a_replay_that_fills_the_disk_plays_up_to_there() {
    let exit = on_a_small_disk(
        "head -c 480k /dev/zero >filling
        \"$0\" run --seed 1 --bots skilled,skilled --ticks 3000 --record game.replay
        \"$0\" replay verify game.replay --json",
    );
    assert!((60..3000).contains(&exit.json()["ticks"].as_u64().unwrap()), "{exit:#?}");
    assert!(exit.stderr.contains("No space left") && exit.stderr.contains("is cut short"), "{exit:#?}");
}

#[test]
fn info_and_verify_agree_with_the_run_warn_of_a_cut_and_refuse_the_rest_in_one_line() {
    let folder = Folder::new();
    let (ask, file) = (|arguments: &str| folder.headless(arguments).finish(), folder.file("a"));
    let run = folder.json(&format!("{SHORT_GAME} --record a"));
    let (info, verified) = (folder.json("replay info a"), folder.json("replay verify a"));
    assert!(["mode", "seed", "outcome", "ticks"].iter().all(|&field| info[field] == run[field]), "{info}");
    assert!(run.as_object().unwrap().iter().all(|(field, value)| verified[field] == *value), "{verified}");
    assert!(!folder.file("profiles.sqlite").exists(), "a bot's game has counted");

    let mut bytes = fs::read(&file).unwrap();
    fs::write(&file, &bytes[..bytes.len() * 3 / 4]).unwrap();
    let cut = ask("replay info a --json");
    assert!(cut.json()["outcome"] == "unfinished" && cut.json()["ticks"].as_u64() < run["ticks"].as_u64());
    assert!(cut.stderr.starts_with("warning: a is cut short at byte"), "{cut:#?}");

    let middle = bytes.len() / 2;
    bytes[middle] ^= 1;
    fs::write(&file, bytes).unwrap();
    ask("replay verify a").expect_failure(1, "a is damaged");
    fs::write(&file, "Dear diary").unwrap();
    ask("replay info a").expect_failure(1, "a is not a Tandem replay");
    ask("replay info b").expect_failure(1, "b cannot be read");
    assert_eq!(ask(&format!("{SHORT_GAME} --profile {}", "a".repeat(25))).code, Some(2));
}
