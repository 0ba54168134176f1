//! Where the data folder and the settings are.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use directories::ProjectDirs;
use tandem_match::{DataFolder, Disk, Services};

use crate::network::WebRtcNetwork;

/// Where the game keeps its files.
#[derive(Args, Clone, Debug)]
pub struct DataArgs {
    /// Where to keep everything that the game stores [default: the platform's data folder]
    #[arg(long, global = true, env = "TANDEM_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl DataArgs {
    /// That folder and this machine's network. Neither is touched until it is needed.
    pub fn services(&self) -> Services {
        let data = match (&self.data_dir, ProjectDirs::from("", "", "Tandem")) {
            (Some(named), _) => DataFolder::on_disk(named),
            (None, Some(usual)) => {
                DataFolder::on_disk(usual.data_dir()).with_settings_in(usual.config_dir().to_owned())
            }
            (None, None) => DataFolder::new(Arc::new(Disk), None),
        };
        Services { data, network: Arc::new(WebRtcNetwork) }
    }
}
