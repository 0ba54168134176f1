//! A later release, made by retuning this one.
//!
//! Tuning is the whole program's, so the tests of the fixtures run again in a process of their own. The rules never
//! read their version, and the first release's fixtures have another already.

use std::env;
use std::fs;
use std::process::Command;
use std::sync::Once;

use tandem_sim::{Mode, tuning_hash};

const IS_LATER_RELEASE: &str = "TANDEM_TEST_LATER_RELEASE";

/// Adds 1 to each length of time, and each amount of scrap.
fn retuned(tuning: &str) -> String {
    let retune = |line: &str| {
        let (name, value) =
            line.split_once(" = ").filter(|(name, _)| name.ends_with("_ticks") || name.ends_with("scrap"))?;
        Some(format!("{name} = {}", value.split_whitespace().next()?.parse::<u32>().ok()? + 1))
    };
    tuning.lines().map(|line| retune(line).unwrap_or(line.to_owned())).collect::<Vec<_>>().join("\n")
}

/// Retunes every mode, if this is that process.
pub(super) fn begin_if_asked() {
    static RETUNING: Once = Once::new();
    if env::var_os(IS_LATER_RELEASE).is_none() {
        return;
    }
    RETUNING.call_once(|| {
        let mut texts = tandem_core::assets::Texts::new();
        for mode in Mode::ALL {
            let (path, before) = (format!("tuning/{mode}.toml"), tuning_hash());
            let text = fs::read_to_string(format!("{}/../../assets/{path}", env!("CARGO_MANIFEST_DIR")));
            texts.insert(path, retuned(&text.unwrap()).into());
            tandem_core::assets::replace(texts.clone(), || _ = tuning_hash()).unwrap();
            assert_ne!(tuning_hash(), before, "{mode} is as it was");
        }
    });
}

#[test]
fn other_tuning_plays_the_fixtures_replays_and_resumes_their_checkpoints() {
    let mut tests = Command::new(env::current_exe().unwrap());
    let output = tests.arg("every_releases").env(IS_LATER_RELEASE, "1").output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && report.contains("3 passed"), "{report}");
}
