//! The `--record` and `--profile` arguments. Without them, a bot's match leaves nothing behind.

use std::path::PathBuf;

use clap::Args;
use tandem_headless::{DataFolder, Match};
use tandem_store::ProfileChoice;

#[derive(Args)]
pub(crate) struct Keeping {
    /// Write a replay to this file; later matches go beside it
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Count the result, and save checkpoints, in this profile, which is made if there is none
    #[arg(long, value_name = "NAME")]
    profile: Option<ProfileChoice>,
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
