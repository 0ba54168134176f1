//! Where the game keeps its files.

use std::fs;
use std::io;
use std::path::PathBuf;

use clap::Args;
use directories::ProjectDirs;

/// Where the game keeps its files. Nothing is made until something is stored.
#[derive(Args, Clone, Debug, Default)]
pub struct DataFolder {
    /// Where to keep everything that the game stores [default: the platform's data folder]
    #[arg(long, global = true, env = "TANDEM_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl DataFolder {
    /// A folder inside it, made if it is missing.
    pub(crate) fn make(&self, name: &str) -> io::Result<PathBuf> {
        let platforms = || Some(ProjectDirs::from("", "", "Tandem")?.data_dir().to_owned());
        let root =
            self.data_dir.clone().or_else(platforms).ok_or(io::Error::other("there is no home folder"))?;
        let folder = root.join(name);
        fs::create_dir_all(&folder)
            .map_err(|cause| io::Error::new(cause.kind(), format!("{}: {cause}", folder.display())))?;
        Ok(folder)
    }
}
