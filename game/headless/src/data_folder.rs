//! Where the game keeps its files.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use directories::ProjectDirs;
use tandem_store::{Profiles, ReplayLibrary, StoreError};

/// Where the game keeps its files. Nothing is made until something is stored.
#[derive(Args, Clone, Debug, Default)]
pub struct DataFolder {
    /// Where to keep everything that the game stores [default: the platform's data folder]
    #[arg(long, global = true, env = "TANDEM_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl From<PathBuf> for DataFolder {
    fn from(folder: PathBuf) -> Self {
        Self { data_dir: Some(folder) }
    }
}

impl DataFolder {
    /// Where it is.
    fn root(&self) -> io::Result<PathBuf> {
        self.given_or(ProjectDirs::data_dir)
    }

    /// Where the settings are: in the platform's folder for those, unless a data folder was named.
    pub fn settings_file(&self) -> io::Result<PathBuf> {
        Ok(self.given_or(ProjectDirs::config_dir)?.join("settings.toml"))
    }

    fn given_or(&self, kind: fn(&ProjectDirs) -> &Path) -> io::Result<PathBuf> {
        let platforms = || Some(kind(&ProjectDirs::from("", "", "Tandem")?).to_owned());
        self.data_dir.clone().or_else(platforms).ok_or(io::Error::other("there is no home folder"))
    }

    /// Opens its profiles.
    pub fn profiles(&self) -> Result<Profiles, StoreError> {
        Profiles::open(&self.database()?)
    }

    /// Its replays.
    pub fn replays(&self) -> Result<ReplayLibrary, StoreError> {
        Ok(ReplayLibrary::new(self.root()?.join("replays")))
    }

    pub(crate) fn database(&self) -> io::Result<PathBuf> {
        Ok(self.root()?.join("profiles.sqlite"))
    }

    /// A folder inside it, made if it is missing.
    pub(crate) fn make(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.root()?.join(name);
        fs::create_dir_all(&folder)
            .map_err(|cause| io::Error::new(cause.kind(), format!("{}: {cause}", folder.display())))?;
        Ok(folder)
    }
}
