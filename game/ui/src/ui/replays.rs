//! What the app tells the replay viewer.

use tandem_sim::{PlayerId, Ticks};

use super::Ui;
use crate::model::ReplayView;
use crate::model::replay::Detour;
use crate::play::Playback;
use crate::screens::{Form, Page, ReplayViewer};

impl Ui {
    /// Starts showing a replay, until the player leaves it. It fails if the first scene cannot be read.
    pub fn watch(&mut self, replay: ReplayView) -> Result<(), String> {
        let playback = Playback::new(replay, &self.main_menu.settings, &self.devices)?;
        self.viewer = Some(ReplayViewer::new(playback));
        self.stop_hosting_a_moment();
        Ok(())
    }

    /// Forgets a practice, and pauses the replay that is shown again at its `tick` and `seat`.
    pub fn come_back_to(&mut self, tick: Ticks, seat: PlayerId) -> Result<(), String> {
        let Some(ReplayViewer { playback, .. }) = &mut self.viewer else { return Ok(()) };
        (self.play, playback.is_paused) = (None, true);
        playback.cut_to(seat, tick, &self.main_menu.settings)
    }

    /// Whether a replay is shown.
    pub fn is_watching(&self) -> bool {
        self.viewer.as_ref().is_some_and(|viewer| !viewer.is_closed)
    }

    /// What has become of a player who left a replay to practise.
    pub fn detour(&mut self) -> Detour {
        match self.main_menu.page() {
            _ if self.main_menu.is_hosting_a_moment() => Detour::Hosting,
            Page::ConnectionTest | Page::Form(Form::Server) => Detour::Hosting,
            Page::Modes | Page::Players | Page::Setup(_) | Page::Voyage | Page::Equipment(_) => {
                Detour::Abandoned
            }
            _ => Detour::Over,
        }
    }

    /// Closes the pages that ask where the friend is with whom to play on from a replay.
    pub fn stop_hosting_a_moment(&mut self) {
        while self.main_menu.is_hosting_a_moment() {
            self.main_menu.back();
        }
    }

    /// Says where a [GIF](crate::replay::ReplayRequest::SaveGif) has been stored, or why it has not.
    pub fn saved_gif(&mut self, path: Result<String, String>) {
        if let Some(viewer) = &mut self.viewer {
            viewer.saved_gif(path);
        }
    }
}
