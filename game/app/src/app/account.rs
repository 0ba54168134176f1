//! The account, the daily run and the boards.

use std::time::Duration;

use anyhow::Result;
use tandem_ui::account::AccountRequest;

use super::{App, ShellRequest};

#[derive(Default)]
pub(super) struct Accounts {}

impl App {
    pub(super) fn follow_account(&mut self, _now: Duration) {}

    pub(super) fn fulfil_for_account(&mut self, request: AccountRequest) -> Result<Option<ShellRequest>> {
        match request {}
    }
}
