//! The menus: which page is open, and what has been chosen and typed so far.

use std::collections::BTreeMap;

use tandem_sim::{Mode, Picks, PlayerId};

use super::{Form, Page};
use crate::{
    GameChoice, Records, Settings,
    bindings::{Action, Layout},
    play::Preview,
    widgets::Field,
};

/// What the page of keys and buttons is showing.
#[derive(Default)]
pub(super) struct Rebinder {
    pub(super) mode: Mode,
    pub(super) layout: Layout,
    /// The action that the next key is for, and when on the screen's clock that was asked.
    pub(super) listening: Option<(Action, f32)>,
}

/// It outlasts a match, so that after a mistyped invitation the text is still there to be mended.
#[derive(Default)]
pub(crate) struct Front {
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    /// The pages that lead from the title to the open one.
    trail: Vec<Page>,
    pub(super) mode: Mode,
    /// Counted from 0.
    pub(super) level_index: usize,
    pub(super) seed: Option<u64>,
    /// For every mode at once: our own, and those of whoever shares the screen.
    pub(super) picks: [Picks; 2],
    /// Which page of a long list is showing, from 0.
    pub(super) leaf: usize,
    previews: BTreeMap<Mode, Preview>,
    pub(super) rebinding: Rebinder,
    pub(super) field: Field,
    pub(super) invitation: Field,
    pub(super) refusal: Option<String>,
    /// Whether the open page has asked for the one thing that it is for, and closes unless that is refused.
    pub(super) is_done: bool,
}

impl Front {
    pub(crate) fn new(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    pub(crate) fn page(&mut self) -> Page {
        if std::mem::take(&mut self.is_done) {
            self.back();
        }
        self.trail.last().copied().unwrap_or_default()
    }

    pub(crate) fn close_asides(&mut self) {
        while self.page().is_aside() {
            self.back();
        }
    }

    pub(crate) fn refuse(&mut self, reason: String) {
        (self.refusal, self.is_done) = (Some(reason), false);
    }

    /// Whether every key is wanted for itself, so that none may do what it does on all screens.
    pub(crate) fn is_listening(&self) -> bool {
        self.rebinding.listening.is_some()
    }

    pub(super) fn open(&mut self, page: Page) {
        if let Page::Form(form) = page {
            self.field = Field::with(&self.first_text(form));
        }
        if matches!(page, Page::SavedRuns | Page::Replays | Page::Profiles) {
            self.leaf = 0;
        }
        if page == Page::Options {
            self.rebinding.mode = self.mode;
        }
        self.trail.push(page);
        self.refusal = None;
    }

    fn first_text(&self, form: Form) -> String {
        match form {
            Form::Invite | Form::Server => self.settings.server.clone(),
            Form::Seed => self.seed.map(|seed| seed.to_string()).unwrap_or_default(),
            Form::Name => self.settings.name.clone(),
            Form::ProfileName => self.records.profile().unwrap_or_default().to_owned(),
            Form::Join | Form::NewProfile => String::new(),
        }
    }

    pub(super) fn back(&mut self) {
        self.trail.pop();
        (self.refusal, self.rebinding.listening) = (None, None);
    }

    /// Opens the last of `pages` as if it had been reached from the title by the others.
    pub(crate) fn jump(&mut self, pages: &[Page]) {
        (self.trail, self.refusal) = (pages.to_vec(), None);
    }

    pub(super) fn choose_mode(&mut self, mode: Mode) {
        if mode != self.mode {
            (self.mode, self.level_index) = (mode, 0);
        }
    }

    pub(super) fn preview(&mut self, mode: Mode) -> &mut Preview {
        let level = if mode == self.mode { self.level() } else { 1 };
        self.previews.retain(|&shown, preview| shown != mode || preview.level() == level);
        self.previews.entry(mode).or_insert_with(|| Preview::new(mode, level))
    }

    pub(super) fn level(&self) -> u32 {
        self.level_index as u32 + 1
    }

    pub(super) fn choice(&self) -> GameChoice {
        let picks =
            PlayerId::BOTH.map(|seat| self.picks[seat.index()].fitted_to(self.mode.questions(), seat));
        GameChoice::New { mode: self.mode, level: self.level(), seed: self.seed, picks }
    }

    /// Our own answers in every mode.
    pub(crate) fn own_picks(&self) -> &Picks {
        &self.picks[0]
    }

    /// Another profile has not earned what this one has.
    pub(crate) fn set_records(&mut self, records: Records) {
        if records.profile() != self.records.profile() {
            self.picks = Default::default();
        }
        // They go by their place in a list that may have changed.
        self.trail.retain(|page| !matches!(page, Page::SavedRun(_) | Page::SavedRunDeletion(_)));
        self.records = records;
    }
}
