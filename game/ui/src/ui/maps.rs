//! What the app tells the editor.

use tandem_sim::CustomMap;
use tandem_sim::altair::editing::Draft;

use super::{Screen, Ui};
use crate::model::MapList;
use crate::screens::Page;

impl Ui {
    /// Replaces what the screens know of the player's own maps.
    pub fn set_maps(&mut self, maps: MapList) {
        self.main_menu.editor.set_list(maps);
    }

    /// Whether the last frame showed the list of those.
    pub fn is_listing_maps(&self) -> bool {
        self.screen == Screen::MainMenu(Page::Maps)
    }

    /// Opens the editor on what was read from `file`.
    pub fn edit_map(&mut self, file: String, draft: Draft) {
        self.main_menu.editor.begin(file, draft);
    }

    /// Takes the file that the open map has been stored in, or why it has not been.
    pub fn confirm_map_saved(&mut self, outcome: Result<String, String>) {
        self.main_menu.editor.confirm_saved(outcome);
    }

    /// Says that a map that was sent is among the player's own.
    pub fn confirm_map_kept(&mut self, map: CustomMap) {
        self.main_menu.editor.kept = Some(map);
    }
}
