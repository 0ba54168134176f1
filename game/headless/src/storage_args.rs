//! The `--record` and `--profile` arguments. Without them, a bot's match leaves nothing behind.

use std::path::PathBuf;

use clap::Args;
use tandem_match::{DataFolder, Match, ProfileChoice};
use tandem_native::{Shutdown, wait_for_partings};

use crate::output::Output;

#[derive(Args)]
pub(crate) struct StorageArgs {
    /// Write a replay to this file; later matches go beside it
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Save the match, and count its result, in this profile, which is made if there is none
    #[arg(long, value_name = "NAME")]
    pub(crate) profile: Option<ProfileChoice>,
}

impl StorageArgs {
    pub(crate) fn apply_to(&self, game: &mut Match, data: &DataFolder) {
        if let Some(file) = &self.record {
            game.record_to(data, file.clone());
        }
        if let Some(whose) = &self.profile {
            game.count_for(data, whose.clone());
        }
    }
}

/// Leaves the match, waits for its files and its goodbye, and warns of whatever could not be stored.
pub(crate) fn close(game: Match, shutdown: &Shutdown, output: &Output) -> std::io::Result<()> {
    let parting = if shutdown.is_requested() { game.interrupt() } else { game.leave() };
    wait_for_partings([parting], |notice| output.warning(notice));
    output.clear_progress();
    shutdown.finish()
}
