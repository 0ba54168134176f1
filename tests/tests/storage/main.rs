//! What the real program leaves in a data folder, when it is killed, shares the folder, or cannot write to it.

mod bad_disks;
mod kills;
mod matches;
mod resuming;

use std::fs;
use std::path::Path;
use std::process::Command;

use tandem_match::{DataFolder, Profile, Profiles};
use tandem_tests::{Process, built_binary};
use tempfile::TempDir;

/// A game that is lost in its second wave, with saves on the way. Much of its time goes on storing.
const SHORT_GAME: &str = "run --map map.toml --bots idle --json";

/// `tandem-headless` in a data folder, with arguments that have no spaces in them.
fn headless(folder: &Path, arguments: &str) -> Process {
    let mut command = Command::new(built_binary("tandem-headless"));
    Process::spawn(
        command.current_dir(folder).env("TANDEM_DATA_DIR", folder).args(arguments.split_whitespace()),
    )
}

/// A data folder that has the map of [`SHORT_GAME`].
fn data_folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::copy("two-waves.toml", folder.path().join("map.toml")).unwrap();
    folder
}

fn profile_named(folder: &Path, name: &str) -> (Profiles, Profile) {
    let profiles = DataFolder::on_disk(folder).profiles().unwrap();
    let profile = profiles.list().unwrap().into_iter().find(|profile| profile.name == name).unwrap();
    (profiles, profile)
}
