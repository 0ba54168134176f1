//! The player's own maps, as the screens are told them and ask for them.

use tandem_sim::CustomMap;
use tandem_sim::altair::editing::Draft;

/// All of the player's own maps.
#[derive(Default)]
pub struct MapList {
    /// Where their files are.
    pub folder: String,
    /// One for each file.
    pub entries: Vec<MapEntry>,
}

/// One file of theirs.
pub struct MapEntry {
    /// Its name in the folder, by which a request calls it.
    pub file: String,
    /// What it says, or why it cannot be read.
    pub draft: Result<Draft, String>,
}

/// What the editor and its list ask of the app. A change to the list is answered as [`List`](Self::List) is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapRequest {
    /// Answer with [`Ui::set_maps`](crate::Ui::set_maps).
    List,
    /// Read this file, and answer with [`Ui::edit_map`](crate::Ui::edit_map).
    Open(String),
    /// Make a map, and open it.
    Create {
        /// What to call it.
        name: String,
        /// The level to copy, if any.
        level: Option<u32>,
    },
    /// Change a map's name. Its file keeps its own.
    Rename {
        /// Which map.
        file: String,
        /// What to call it.
        name: String,
    },
    /// Make another of a map, comments and all.
    Copy {
        /// Which map.
        file: String,
        /// What to call the copy.
        name: String,
    },
    /// Delete this file.
    Delete(String),
    /// Store the open map as this, and answer with [`Ui::confirm_map_saved`](crate::Ui::confirm_map_saved).
    Save(Draft),
    /// Store a map that was sent, and answer with [`Ui::confirm_map_kept`](crate::Ui::confirm_map_kept).
    Keep(CustomMap),
    /// Hand the player this file.
    Download(String),
    /// Hand the player the open map as this, since it cannot be stored.
    DownloadDraft(Draft),
    /// Let the player choose a file to add.
    Pick,
}
