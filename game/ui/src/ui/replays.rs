//! What the app tells the replay viewer.

use super::Ui;
use crate::model::ReplayView;
use crate::play::Playback;
use crate::screens::ReplayViewer;

impl Ui {
    /// Starts showing a replay, until the player leaves it. It fails if the first scene cannot be read.
    pub fn watch(&mut self, replay: ReplayView) -> Result<(), String> {
        self.viewer =
            Some(ReplayViewer::new(Playback::new(replay, &self.main_menu.settings, &self.devices)?));
        Ok(())
    }
}
