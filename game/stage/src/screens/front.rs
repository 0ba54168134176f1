//! The menus before a match: which page is open, and what has been chosen and typed so far.

use tandem_sim::Mode;

use super::{connect, modes, title};
use crate::{Choice, Request, widgets::Menu};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Page {
    #[default]
    Title,
    Modes,
    Company,
    Host,
    Join,
    Seed,
}

/// It outlasts a match, so that after a mistyped invitation the text is still there to be mended.
#[derive(Default)]
pub(crate) struct Front {
    page: Page,
    pub(super) mode: Mode,
    /// Counted from 0.
    pub(super) level_index: usize,
    pub(super) seed: Option<u64>,
    pub(super) seed_text: String,
    /// Whether the form for inviting a friend into a paused game is open.
    pub(super) is_inviting: bool,
    pub(super) server: String,
    pub(super) invitation: String,
    pub(super) refusal: Option<String>,
}

impl Front {
    pub(crate) fn page(&self) -> Page {
        self.page
    }

    pub(crate) fn is_inviting(&self) -> bool {
        self.is_inviting
    }

    pub(crate) fn stop_inviting(&mut self) {
        self.is_inviting = false;
    }

    pub(crate) fn refuse(&mut self, reason: String) {
        self.refusal = Some(reason);
    }

    pub(crate) fn show(&mut self, menu: &mut Menu) -> Option<Request> {
        let request = match self.page {
            Page::Title => title::show(menu, self),
            Page::Modes => modes::choose_mode(menu, self),
            Page::Company => modes::choose_company(menu, self),
            Page::Host => connect::host(menu, self),
            Page::Seed => connect::seed(menu, self),
            Page::Join => connect::join(menu, self),
        };
        if request.is_some() {
            self.refusal = None;
        }
        request
    }

    pub(super) fn open(&mut self, page: Page) {
        (self.page, self.refusal) = (page, None);
    }

    pub(super) fn level(&self) -> u32 {
        self.level_index as u32 + 1
    }

    pub(super) fn choice(&self) -> Choice {
        Choice { mode: self.mode, level: self.level(), seed: self.seed }
    }

    pub(super) fn server(&self) -> Option<String> {
        Some(self.server.clone()).filter(|server| !server.trim().is_empty())
    }
}
