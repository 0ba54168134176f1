//! The main menu's state: which page is open, and what has been chosen and typed so far.

use std::collections::BTreeMap;

use tandem_render::Rect;
use tandem_sim::{Assist, CustomMap, Mode, Picks, PlayerId};

use super::account::AccountPages;
use crate::config::{Action, Layout, Settings};
use crate::model::{ConnectionTestView, GameChoice, NearbyEntry, Platform, Records};
use crate::play::Preview;
use crate::screens::choosers::Pager;
use crate::screens::editor::Editor;
use crate::screens::result::ResultPage;
use crate::screens::{Form, Hosted, Page, voyage};
use crate::widgets::{Field, Menu};

/// What the page of keys and buttons is showing.
#[derive(Default)]
pub(crate) struct RebindingPage {
    pub(crate) mode: Mode,
    pub(crate) layout: Layout,
    /// The action that the next key is for, and when on the screen's clock that was asked.
    pub(crate) listening: Option<(Action, f32)>,
}

/// It outlasts a match, so that after a mistyped invitation the text is still there to be mended.
#[derive(Default)]
pub(crate) struct MainMenu {
    pub(crate) settings: Settings,
    pub(crate) platform: Platform,
    pub(crate) records: Records,
    /// The pages that lead from the title to the open one.
    stack: Vec<Page>,
    pub(crate) mode: Mode,
    /// Counted from 0.
    pub(crate) level_index: usize,
    /// A map of the player's own, to play in place of the level.
    pub(crate) map: Option<CustomMap>,
    pub(crate) editor: Editor,
    pub(crate) account: AccountPages,
    pub(in crate::screens) result: ResultPage,
    /// Whether the next lobby opens on the chart of the voyage.
    pub(crate) wants_chart: bool,
    pub(crate) seed: Option<u64>,
    /// The profile's equipment, and what has been picked since the game was opened: our own, and those of whoever shares the screen.
    pub(crate) picks: BTreeMap<Mode, [Picks; 2]>,
    /// Which of the codex's is open.
    pub(crate) chapter: usize,
    pub(crate) pager: Pager,
    previews: BTreeMap<Mode, Preview>,
    pub(crate) rebinding: RebindingPage,
    pub(crate) field: Field,
    pub(crate) invitation: Field,
    /// The games on this network, or why they cannot be looked for.
    pub(crate) nearby: Option<Result<Vec<NearbyEntry>, String>>,
    /// What the page of waiting says.
    pub(crate) awaited: String,
    pub(crate) connection_test: ConnectionTestView,
    /// On the screen's clock.
    pub(crate) removal_asked_at: Option<f32>,
    pub(crate) refusal: Option<String>,
    /// Whether the open page has asked for the one thing that it is for, and closes unless that is refused.
    pub(crate) is_done: bool,
}

impl MainMenu {
    pub(crate) fn page(&mut self) -> Page {
        if std::mem::take(&mut self.is_done) {
            self.back();
        }
        self.stack.last().copied().unwrap_or_default()
    }

    pub(crate) fn close_pause_pages(&mut self) {
        while self.page().opens_in_pause() {
            self.back();
        }
    }

    /// Closes the pages that lead to inviting a friend into the game, once that is done.
    pub(crate) fn close_invitation_pages(&mut self) {
        self.stack.retain(|page| page.hosted() != Some(Hosted::ThisGame));
    }

    pub(crate) fn refuse(&mut self, reason: String) {
        (self.refusal, self.is_done) = (Some(reason), false);
    }

    /// Closes the page of waiting. What was asked for on a form or confirmed is then over, or has to be mended.
    pub(crate) fn conclude_account_request(&mut self, outcome: Result<(), String>) {
        self.back();
        let pages_done = match (self.page(), &outcome) {
            (Page::AccountForm(form, step), Err(_)) => {
                form.prepare(form.suspect(), self);
                step - form.suspect()
            }
            (Page::AccountForm(_, step), Ok(())) => step + 1,
            (Page::AccountDeletion, Ok(())) => 1,
            (Page::PlayerDeletion | Page::RunDeletion, Ok(())) => 2,
            _ => 0,
        };
        (0..pages_done).for_each(|_| self.back());
        self.refusal = outcome.err();
    }

    /// Whether every key is wanted for itself, so that none may do what it does on all screens.
    pub(crate) fn is_listening(&self) -> bool {
        self.rebinding.listening.is_some()
    }

    pub(crate) fn open(&mut self, page: Page) {
        match page {
            Page::Form(form) => self.field = Field::with(&self.first_text(form)),
            Page::Modes | Page::SavedRuns | Page::Replays | Page::Profiles | Page::Goals | Page::Partners => {
                self.pager = Pager::default()
            }
            Page::AccountForm(form, step) => form.prepare(step, self),
            Page::Daily | Page::Boards | Page::Account | Page::Accounts => {
                self.account.forget_answers();
                self.account.paging = Default::default();
                self.account.contest_index =
                    if self.mode.level_name(1).is_some() { self.level_index } else { 0 };
            }
            Page::Options => self.rebinding.mode = self.mode,
            _ => {}
        }
        self.stack.push(page);
        self.refusal = None;
    }

    fn first_text(&self, form: Form) -> String {
        match form {
            Form::Server => self.settings.server.clone(),
            Form::Seed => self.seed.map(|seed| seed.to_string()).unwrap_or_default(),
            Form::Name => self.settings.name.clone(),
            Form::ProfileName => self.records.profile().unwrap_or_default().to_owned(),
            Form::Join | Form::NewProfile | Form::PublicAddress(_) => String::new(),
        }
    }

    pub(crate) fn back(&mut self) {
        if let Some(Page::Setup(_)) = self.stack.pop() {
            self.map = None;
        }
        (self.refusal, self.rebinding.listening) = (None, None);
    }

    /// A button that opens `page`.
    pub(crate) fn page_button(&mut self, menu: &mut Menu, area: Rect, label: &str, page: Page) {
        menu.button(area, label).then(|| self.open(page));
    }

    /// The button that closes the open page.
    pub(crate) fn back_button(&mut self, menu: &mut Menu, area: Rect) {
        menu.back_button(area, "Back").then(|| self.back());
    }

    /// Opens the last of `pages` as if it had been reached from the title by the others.
    pub(crate) fn jump(&mut self, pages: &[Page]) {
        (self.stack, self.refusal) = (pages.to_vec(), None);
        self.map.take_if(|_| !pages.iter().any(|page| matches!(page, Page::Setup(_))));
    }

    /// Goes to the title, or after a map of the player's own to the page from which that was played.
    pub(crate) fn leave_match(&mut self) {
        let setup = self.stack.iter().position(|page| matches!(page, Page::Setup(_)));
        let pages = self.stack[..setup.filter(|_| self.map.is_some()).unwrap_or(0)].to_vec();
        self.jump(&pages);
    }

    pub(crate) fn choose_mode(&mut self, mode: Mode) {
        if mode != self.mode {
            self.mode = mode;
            self.choose_level(voyage::next_level(mode, self.records.career(mode)));
        }
    }

    pub(crate) fn choose_level(&mut self, level: u32) {
        (self.level_index, self.map) = (level as usize - 1, None);
    }

    pub(crate) fn preview(&mut self, mode: Mode) -> &mut Preview {
        let level = if mode == self.mode { self.level() } else { 1 };
        self.previews.retain(|&shown, preview| shown != mode || preview.level() == level);
        self.previews.entry(mode).or_insert_with(|| Preview::new(mode, level))
    }

    /// A preview is a game under the tuning that it began with, and a level may be gone.
    pub(crate) fn follow_reload(&mut self) {
        self.previews.clear();
        self.level_index = self.level_index.min(self.mode.levels().saturating_sub(1) as usize);
    }

    pub(crate) fn server_label(&self) -> String {
        format!("Server: {}", self.settings.server().unwrap_or(self.platform.default_server()))
    }

    pub(crate) fn level(&self) -> u32 {
        self.level_index as u32 + 1
    }

    pub(crate) fn picks_for(&self, mode: Mode) -> [Picks; 2] {
        self.picks.get(&mode).cloned().unwrap_or_default()
    }

    /// For the first or the second `player` at this screen, whichever seat they get.
    pub(crate) fn pick(&mut self, mode: Mode, player: usize, question: &str, answer: &str) {
        let picks = &mut self.picks.entry(mode).or_default()[player];
        *picks = picks.clone().with(question, answer);
    }

    /// The assist that they have asked for, which goes with them into whatever game of the mode they play.
    pub(crate) fn assist(&self, mode: Mode, player: usize) -> Option<Assist> {
        Assist::given_in(&self.picks.get(&mode)?[player])
    }

    pub(crate) fn choice(&self) -> GameChoice {
        if let Some(daily) = self.account.daily.clone().filter(|_| self.stack.contains(&Page::Daily)) {
            return daily;
        }
        let picks = self.picks_for(self.mode);
        let picks = PlayerId::BOTH.map(|seat| picks[seat].fitted_to(self.mode.questions(), seat));
        GameChoice::New {
            mode: self.mode,
            level: self.level(),
            map: self.map.clone(),
            seed: self.seed,
            picks,
        }
    }

    /// Another profile has not earned what this one has.
    pub(crate) fn set_records(&mut self, records: Records) {
        if records.profile() != self.records.profile() {
            self.picks =
                records.careers.iter().map(|(&mode, career)| (mode, career.equipment.clone())).collect();
        }
        for (&mode, players) in &mut self.picks {
            *players = players.clone().map(|picks| records.career(mode).within_means(mode, picks));
        }
        let career = records.career(self.mode);
        if voyage::is_charted(self.mode) && career.stars != self.records.career(self.mode).stars {
            self.level_index = voyage::next_level(self.mode, career) as usize - 1;
        }
        // They go by their place in a list that may have changed.
        self.stack.retain(|page| !matches!(page, Page::SavedRun(_) | Page::SavedRunDeletion(_)));
        self.stack.retain(|page| !matches!(page.hosted(), Some(Hosted::SavedRun(_))));
        self.records = records;
    }
}
