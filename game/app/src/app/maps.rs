//! Keeping the player's own maps.

use anyhow::Result;
use tandem_ui::MapRequest;

use super::{App, ShellRequest};

impl App {
    pub(super) fn fulfil_for_maps(&mut self, request: MapRequest) -> Result<Option<ShellRequest>> {
        match request {}
    }
}
