//! A later release, made by changing a copy of this one.

use std::fs;
use std::path::Path;
use std::process::Command;

use tandem_sim::{Mode, RULES_VERSION};

fn edit(file: &Path, change: impl FnOnce(&str) -> String) {
    let text = fs::read_to_string(file).unwrap();
    let changed = change(&text);
    assert!(changed != text, "{} has not changed", file.display());
    fs::write(file, changed).unwrap();
}

/// Adds 1 to each length of time, and each amount of scrap.
fn retuned(tuning: &str) -> String {
    let retune = |line: &str| {
        let (name, value) =
            line.split_once(" = ").filter(|(name, _)| name.ends_with("_ticks") || name.ends_with("scrap"))?;
        Some(format!("{name} = {}", value.split_whitespace().next()?.parse::<u32>().ok()? + 1))
    };
    tuning.lines().map(|line| retune(line).unwrap_or(line.to_owned())).collect::<Vec<_>>().join("\n")
}

#[test]
#[ignore = "it builds the rules a second time"]
fn a_build_with_other_tuning_and_rules_plays_the_fixtures_replays_and_resumes_their_checkpoints() {
    let (ours, scratch) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap(), Path::new(env!("CARGO_TARGET_TMPDIR")));
    let later = scratch.join("later-release");
    fs::remove_dir_all(&later).ok();
    fs::create_dir_all(&later).unwrap();
    let sources = ["Cargo.toml", "Cargo.lock", "assets", "game", "netcode", "signaling", "tests"];
    assert!(
        Command::new("cp").current_dir(ours).arg("-RL").args(sources).arg(&later).status().unwrap().success()
    );

    let version = |number| format!("RULES_VERSION: u32 = {number};");
    edit(&later.join("game/sim/src/game.rs"), |code| {
        code.replace(&version(RULES_VERSION), &version(RULES_VERSION + 1))
    });
    for mode in Mode::ALL {
        edit(&later.join(format!("assets/tuning/{mode}.toml")), |tuning| retuned(tuning) + "\n");
    }

    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(&later).env("CARGO_TARGET_DIR", scratch.join("later-release-target"));
    // Building is nearly all of the time.
    cargo.args([
        "--config",
        "profile.dev.opt-level=0",
        "--config",
        "profile.dev.package.tandem-sim.opt-level=0",
    ]);
    let output =
        cargo.args(["test", "--offline", "-p", "tandem-store", "--lib", "every_releases"]).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && report.contains("3 passed"), "{report}");
}
