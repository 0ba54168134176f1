//! Where the database is.

use std::fs::{DirBuilder, File};
use std::path::{Path, PathBuf};
use std::{fmt, io};

use anyhow::{Context, Result, ensure};
use clap::Args;
use directories::ProjectDirs;

/// The folder may be the game's too.
pub(super) const FILE: &str = "server.sqlite";
const LOCK: &str = "server.lock";

#[derive(Args)]
#[command(next_help_heading = "Database")]
pub(crate) struct PlaceFlags {
    /// Where to keep accounts and boards, in SQLite [default: `server` in the game's data folder]
    #[arg(long, global = true, env = "TANDEM_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Keep them in PostgreSQL instead: postgres://USER:PASSWORD@HOST/DATABASE
    #[arg(long, global = true, env = "TANDEM_DATABASE_URL", hide_env_values = true, value_name = "URL")]
    database_url: Option<String>,
}

pub(crate) enum Place {
    Folder(PathBuf),
    Postgres(String),
}

impl PlaceFlags {
    pub(crate) fn place(self) -> Result<Place> {
        if let Some(url) = self.database_url.filter(|url| !url.is_empty()) {
            // Not by clap, which would quote the password.
            ensure!(
                url.starts_with("postgres://") || url.starts_with("postgresql://"),
                "--database-url has to begin with postgres://. For SQLite, give --data-dir"
            );
            return Ok(Place::Postgres(url));
        }
        let usual = || Some(ProjectDirs::from("", "", "Tandem")?.data_dir().join("server"));
        self.data_dir
            .or_else(usual)
            .map(Place::Folder)
            .context("this user has no home folder: give --data-dir")
    }
}

impl Place {
    /// For a command that would otherwise make an empty database in a mistaken place.
    pub(crate) fn check_exists(&self) -> Result<()> {
        let is_missing = matches!(self, Self::Folder(folder) if !folder.join(FILE).exists());
        ensure!(
            !is_missing,
            "{self} does not exist: give the --data-dir or --database-url that the server has"
        );
        Ok(())
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Folder(folder) => write!(formatter, "the database {}", folder.join(FILE).display()),
            Self::Postgres(_) => formatter.write_str("the database of --database-url"),
        }
    }
}

/// Makes the folder if it is missing, and keeps other servers from opening its database until the result is dropped.
pub(super) fn lock(folder: &Path) -> io::Result<File> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    let lock = create_private(&folder.join(LOCK))?;
    lock.lock().map(|()| lock)
}

/// Opens a file that only its owner can read, if it is new.
pub(super) fn create_private(file: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Windows cannot lock a file that is open only for appending.
    options.create(true).read(true).append(true).open(file)
}
