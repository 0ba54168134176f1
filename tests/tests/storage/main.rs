//! What the real program leaves in a data folder, when it is killed, shares the folder, or cannot write to it.

mod bad_disks;
mod kills;
mod matches;
mod resuming;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tandem_match::{DataFolder, ProfileChoice, ProfileId, Profiles};
use tandem_tests::{Process, built_binary};
use tempfile::TempDir;

/// A game that is lost in its second wave, with saves on the way. Much of its time goes on storing.
const SHORT_GAME: &str = "run --map map.toml --bots idle";

/// A data folder that has the map of [`SHORT_GAME`].
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::copy("two-waves.toml", folder.file("map.toml")).unwrap();
        folder
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `tandem-headless` in it, with arguments that have no spaces in them.
    fn headless(&self, arguments: &str) -> Process {
        let mut command = Command::new(built_binary("tandem-headless"));
        command.current_dir(&self.0).env("TANDEM_DATA_DIR", self.0.path());
        Process::spawn(command.args(arguments.split_whitespace()))
    }

    /// The result of a command that has to succeed.
    fn json(&self, arguments: &str) -> Value {
        self.headless(&format!("{arguments} --json")).finish().json()
    }

    fn profile(&self, name: &str) -> (Profiles, ProfileId) {
        let profiles = DataFolder::on_disk(self.0.path()).profiles().unwrap();
        let id = profiles.find(&ProfileChoice::Named(name.into())).unwrap().unwrap();
        (profiles, id)
    }
}
