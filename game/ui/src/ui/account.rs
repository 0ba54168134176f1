//! What the app tells the screens of the account, the daily run and the boards.

use super::{Screen, Ui};
use crate::model::account::{AccountView, Fetched, Query};
use crate::screens::Page;

impl Ui {
    /// Takes the account as it stands.
    pub fn set_account(&mut self, view: AccountView) {
        self.main_menu.account.set_view(view);
    }

    /// What the last frame's screen is waiting to be given through [`set_fetched`](Self::set_fetched).
    pub fn query(&self) -> Option<&Query> {
        self.main_menu.account.wanted.as_ref().filter(|_| matches!(self.screen, Screen::MainMenu(_)))
    }

    /// Takes the answer to a query, or a sentence on why there is none.
    pub fn set_fetched(&mut self, query: Query, answer: Result<Fetched, String>) {
        self.main_menu.account.set_fetched(query, answer);
    }

    /// Has the screens ask again for a list, which may have changed.
    pub fn forget_lists(&mut self) {
        self.main_menu.account.forget_lists();
    }

    /// Opens a page with these words, until the player cancels or [`end_server_wait`](Self::end_server_wait).
    pub fn wait_for_server(&mut self, words: String) {
        self.main_menu.awaited = words;
        self.main_menu.open(Page::ServerWait);
    }

    /// Whether that page is still open.
    pub fn is_waiting_for_server(&mut self) -> bool {
        self.main_menu.page() == Page::ServerWait
    }

    /// Closes that page, and then the forms that led to it, or else says on them what went wrong.
    pub fn end_server_wait(&mut self, outcome: Result<(), String>) {
        if self.is_waiting_for_server() {
            self.main_menu.conclude_account_request(outcome);
        } else if let Err(sentence) = outcome {
            self.notify(sentence);
        }
    }

    /// Has the account's page show this until the player says that they have kept it.
    pub fn show_recovery_code(&mut self, code: String) {
        self.main_menu.account.recovery_code = Some(code);
    }
}
