//! What the menus and the app tell each other about the network, outside a match.

use super::{Screen, Ui};
use crate::model::{ConnectionTestView, Interest, NearbyEntry};
use crate::screens::{Form, Page};

impl Ui {
    /// What the last frame's screen wants to be kept told of.
    pub fn interest(&self) -> Interest {
        match self.screen {
            Screen::MainMenu(Page::Form(Form::Join)) => Interest::GamesNearby,
            Screen::MainMenu(Page::Waiting) => Interest::Invitation,
            Screen::MainMenu(Page::ConnectionTest) | Screen::PausePage(Page::ConnectionTest) => {
                Interest::ConnectionTest
            }
            _ => Interest::Nothing,
        }
    }

    /// Takes the games on this network, or why they cannot be looked for.
    pub fn set_nearby(&mut self, games: Option<Result<Vec<NearbyEntry>, String>>) {
        self.main_menu.nearby = games;
    }

    /// Takes the test of the connection as it stands.
    pub fn set_connection_test(&mut self, test: ConnectionTestView) {
        self.main_menu.connection_test = test;
    }

    /// Opens a page with these words, until the player cancels or [`stop_waiting`](Self::stop_waiting).
    pub fn wait_for(&mut self, words: String) {
        self.main_menu.awaited = words;
        self.main_menu.open(Page::Waiting);
    }

    /// Closes that page. Returns whether it was still open.
    pub fn stop_waiting(&mut self) -> bool {
        (self.main_menu.page() == Page::Waiting).then(|| self.main_menu.back()).is_some()
    }
}
