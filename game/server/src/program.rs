//! The flags and commands that `tandem-server` has beside those of signaling.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::{Args, Subcommand, ValueEnum};
use tandem_signaling::{Addition, Site};

use crate::database::{Database, PlaceFlags, backup};
use crate::limits::Limits;
use crate::shared::Shared;
use crate::{accounts, routes, runs, sweep};

/// Where accounts and boards are kept, and their limits.
#[derive(Args)]
pub struct Flags {
    #[command(flatten)]
    database: PlaceFlags,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Subcommand)]
pub enum Command {
    /// Say who can list and delete players and runs
    Admin {
        change: Change,
        /// The name of an account that exists
        #[arg(allow_hyphen_values = true)]
        name: String,
    },
    /// Copy the SQLite database to a new file, or with - to stdout. The server can go on running
    Backup { file: PathBuf },
    /// Bring such a copy, or with - stdin, into a data folder that has no database
    Restore { file: PathBuf },
    /// Play the run on stdin. The server starts this itself
    #[command(hide = true)]
    Verify { seconds: u32, megabytes: u32 },
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Change {
    Add,
    Remove,
}

impl Addition for Flags {
    type Command = Command;

    fn run(self, command: Command) -> Result<()> {
        match command {
            Command::Verify { seconds, megabytes } => runs::serve_parent(seconds, megabytes),
            Command::Backup { file } => finish(backup::back_up(&self.database.place()?, &file)),
            Command::Restore { file } => finish(backup::restore(&self.database.place()?, &file)),
            Command::Admin { change, name } => finish(async {
                let place = self.database.place()?;
                place.check_exists()?;
                let database = Database::open(&place).await?;
                let name = accounts::set_admin(&database, &name, change == Change::Add).await?;
                println!("{name} is {} admin.", if change == Change::Add { "an" } else { "no" });
                Ok(())
            }),
        }
    }

    async fn start(self) -> Result<Site> {
        let shared = Shared::new(Database::open(&self.database.place()?).await?, self.limits).await?;
        for _ in 0..self.limits.verifiers {
            tokio::spawn(runs::verify_for_ever(Arc::clone(&shared)));
        }
        tokio::spawn(sweep::for_ever(Arc::clone(&shared)));
        Ok(routes::added_to(tandem_site::site(), shared))
    }
}

fn finish(work: impl Future<Output = Result<()>>) -> Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work)
}
