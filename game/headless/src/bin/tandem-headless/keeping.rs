//! The `--record` and `--profile` arguments. Without them, a bot's match leaves nothing behind.

use std::path::PathBuf;

use clap::Args;
use tandem_headless::{DataFolder, Match, Shutdown};
use tandem_store::ProfileChoice;

use crate::output::Output;

#[derive(Args)]
pub(crate) struct Keeping {
    /// Write a replay to this file; later matches go beside it
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Save the match, and count its result, in this profile, which is made if there is none
    #[arg(long, value_name = "NAME")]
    pub(crate) profile: Option<ProfileChoice>,
}

impl Keeping {
    pub(crate) fn apply_to(&self, game: &mut Match, data: &DataFolder) {
        if let Some(file) = &self.record {
            game.record_to(file.clone());
        }
        if let Some(whose) = &self.profile {
            game.count_for(data, whose.clone());
        }
    }
}

/// Leaves the match, waits for its files and its goodbye, and warns of whatever could not be stored.
pub(crate) fn close(game: Match, shutdown: &Shutdown, output: &Output) -> std::io::Result<()> {
    let mut parting = if shutdown.is_requested() { game.interrupt() } else { game.leave() };
    parting.wait_until_stored();
    while let Some(notice) = parting.take_notice() {
        output.warning(notice);
    }
    parting.wait();
    output.clear_progress();
    shutdown.finish()
}
