//! The party's menu, which opens over the lobby, a pause and a result: what to do next, and the running score.

mod chat;
mod proposals;
mod score;
mod watchers;

use glam::ivec2;
use tandem_render::{Align, Canvas, LINE_HEIGHT, Rect, shortened};
use tandem_sim::evening::{PartyStatus, Proposal};
use tandem_sim::{Mode, PlayerId, Speed};

use self::chat::Chat;
use super::{BUTTON_HEIGHT, MainMenu, Page, bottom_row, column, dialog, help, voyage};
use crate::config::ModeText;
use crate::devices::Key;
use crate::model::{MatchScreen, MatchView, PartyRequest, Request};
use crate::play::Play;
use crate::widgets::Menu;

/// No mode binds it, so it works in play too, unless the player has bound it.
const CHAT_KEY: Key = Key::KeyY;
const PARTY_KEYS: &[Key] = &[Key::KeyP, Key::PadStart];
const BUTTONS_WIDTH: i32 = 170;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PartyPage {
    Home,
    Games,
    Chat,
    Watchers,
    /// The partner waits for our answer.
    Asked,
    /// We wait for theirs.
    Waiting,
}

#[derive(Default)]
pub(crate) struct PartyMenu {
    pub(crate) status: PartyStatus,
    /// The partner in a party that can be gone back to.
    pub(crate) last_partner: Option<String>,
    /// What the partner has asked for and been granted. Unlike the setting, it ends with the party.
    pub(crate) agreed_speed: Speed,
    /// The pages that the player has opened, the latest last.
    stack: Vec<PartyPage>,
    /// What they were opened over.
    beneath: Option<MatchScreen>,
    chat: Chat,
    refusal: Option<String>,
    has_copied: bool,
}

impl PartyMenu {
    /// The page to show. Those that were open close when a game begins or ends.
    pub(crate) fn page(&mut self, view: Option<&MatchView>) -> Option<PartyPage> {
        let beneath = view.map(|view| match view.screen {
            MatchScreen::Starting | MatchScreen::Stall => MatchScreen::Play,
            screen => screen,
        });
        self.chat.sent = None;
        if std::mem::replace(&mut self.beneath, beneath) != beneath {
            self.stack.clear();
        }
        if view.is_none() {
            self.agreed_speed = Speed::FULL;
        }
        let is_online = view.filter(|view| view.screen != MatchScreen::Failure)?.online.is_some();
        let awaited =
            self.status.proposed.filter(|it| is_online && !matches!(it, Proposal::RemoveWatcher(_)));
        let asking = self.status.asked.map(|_| PartyPage::Asked).or(awaited.map(|_| PartyPage::Waiting));
        // The key that sends a message would agree.
        let is_typing = self.stack.last() == Some(&PartyPage::Chat) && !self.chat.field.text.is_empty();
        asking.filter(|_| !is_typing).or(self.stack.last().copied())
    }

    pub(crate) fn refuse(&mut self, reason: String) {
        self.refusal = Some(reason);
        // What was typed is not lost.
        if self.chat.take_back() && !self.stack.contains(&PartyPage::Chat) {
            self.stack.push(PartyPage::Chat);
        }
    }

    pub(crate) fn confirm_copy(&mut self) {
        (self.has_copied, self.refusal) = (true, None);
    }

    pub(crate) fn open(&mut self, page: PartyPage) {
        (self.refusal, self.has_copied) = (None, false);
        self.stack.push(page);
    }

    fn back_button(&mut self, menu: &mut Menu, area: Rect) {
        if menu.back_button(area, "Back") {
            (self.refusal, _) = (None, self.stack.pop());
        }
    }

    /// A button that opens the menu.
    pub(super) fn button(&mut self, menu: &mut Menu, area: Rect) {
        menu.shortcut(area, "Party", PARTY_KEYS).then(|| self.open(PartyPage::Home));
    }

    pub(super) fn chat_button(&mut self, menu: &mut Menu, area: Rect) {
        menu.shortcut(area, "Chat", &[CHAT_KEY]).then(|| self.open(PartyPage::Chat));
    }

    /// Opens the chat by its key, on a screen that has no button for it.
    pub(crate) fn listen(&mut self, menu: &Menu, view: &MatchView, play: Option<&Play>) {
        let is_bound = play.is_some_and(|play| play.controls()[0].binds(CHAT_KEY));
        if view.online.is_some() && menu.devices.pressed(CHAT_KEY) && !is_bound {
            self.open(PartyPage::Chat);
        }
    }

    /// Where the partner is, as a sentence without its full stop.
    pub(super) fn whereabouts(&self) -> Option<String> {
        let name = shortened(self.status.partner.as_deref()?, 140);
        Some(
            self.status
                .activity
                .map_or(format!("{name} is away"), |activity| format!("{name} is {activity}")),
        )
    }

    /// In the lobby's margins.
    pub(super) fn beside_lobby(&mut self, menu: &mut Menu, view: &MatchView, lobby: Rect) {
        let mut next = column(Rect::new(lobby.end().x + 6, lobby.y + 88, lobby.x - 12, 0));
        self.button(menu, next());
        self.chat_button(menu, next());
        let margin = Rect::new(6, lobby.y + 88, lobby.x - 12, 0);
        let below = score::draw_short(menu.canvas, &self.status.score, view, margin);
        watchers::draw_names(menu.canvas, &self.status.watchers, Rect { y: below, ..margin });
    }

    /// In a corner of the title screen.
    pub(crate) fn way_back(&self, menu: &mut Menu) -> Option<Request> {
        let label = format!("Back to the party with {}", shortened(self.last_partner.as_deref()?, 56));
        let area = Rect::new(6, 6, Canvas::text_width(&label) + 34, BUTTON_HEIGHT);
        menu.shortcut(area, &label, PARTY_KEYS).then_some(Request::Party(PartyRequest::GoBack))
    }

    /// Draws what has just been typed, and returns whether the partner has added to it.
    pub(crate) fn draw_new_lines(
        &mut self,
        canvas: &mut Canvas,
        view: &MatchView,
        is_muted: bool,
        is_hidden: bool,
        seconds: f32,
    ) -> bool {
        self.chat.draw_new_lines(canvas, &self.status, view, is_muted, is_hidden, seconds)
    }

    /// `is_running` says whether a game goes on beneath it.
    pub(crate) fn show(
        &mut self,
        menu: &mut Menu,
        page: PartyPage,
        view: &MatchView,
        state: &mut MainMenu,
        is_running: bool,
    ) -> Option<Request> {
        let request = match page {
            PartyPage::Home => self.home(menu, view, state),
            PartyPage::Games => self.games(menu, view, state),
            PartyPage::Chat => self.show_chat(menu, view, &mut state.settings.chat, is_running),
            PartyPage::Watchers => self.show_watchers(menu, view),
            PartyPage::Asked => proposals::asked(menu, &self.status, view),
            PartyPage::Waiting => proposals::waiting(menu, &self.status, view),
        };
        self.refusal.take_if(|_| request.is_some());
        request
    }

    fn home(&mut self, menu: &mut Menu, view: &MatchView, state: &mut MainMenu) -> Option<Request> {
        let is_online = view.online.is_some();
        let (title, width) = if is_online { ("The party", 500) } else { ("Start over", 280) };
        let area = dialog(menu.canvas, title, "cream", width, if is_online { 270 } else { 190 });
        let mut next = column(if is_online { Rect { width: BUTTONS_WIDTH, ..area } } else { area });
        // Only a host can start a game.
        let can_ask = view.seat() == PlayerId::One || self.status.activity.is_some();
        let is_playing = self.beneath == Some(MatchScreen::Play);
        let retry =
            self.status.checkpoint.as_ref().map(|place| format!("Retry from {}", place.to_lowercase()));
        let mut request = None;
        for (label, proposal, meaning) in [
            (retry.filter(|_| is_playing), Proposal::Retry, "Go back to where that began."),
            (
                (is_playing || self.beneath == Some(MatchScreen::Result)).then(|| "Restart".into()),
                Proposal::Restart,
                "The same game from its beginning, on the same seed.",
            ),
            (
                (is_online && self.beneath != Some(MatchScreen::Lobby)).then(|| "Back to the lobby".into()),
                Proposal::Lobby,
                "Choose what is next together. An unfinished run is saved.",
            ),
        ] {
            if let Some(label) = label.filter(|_| can_ask) {
                request = menu.button(next(), &label).then(|| proposal.into()).or(request);
                menu.explain(meaning);
            }
        }
        // Online, the lobby comes between the two games and closes it.
        if request.is_some() && !is_online {
            self.stack.clear();
        }
        if can_ask {
            match menu.button(next(), "Change game") {
                true if is_online => self.open(PartyPage::Games),
                true => request = Some(Request::Leave).inspect(|_| state.jump(&[Page::Modes])),
                false => {}
            }
            menu.explain("An unfinished run is saved.");
        }
        if is_online {
            self.chat_button(menu, next());
            menu.explain("Y opens it on any screen, and in play.");
            let watchers = format!("Watchers: {}", self.status.watchers.len());
            menu.button(next(), &watchers).then(|| self.open(PartyPage::Watchers));
            menu.explain("Up to eight more friends can watch, by a link of their own.");
            let beside =
                Rect { x: area.x + BUTTONS_WIDTH + 20, width: area.width - BUTTONS_WIDTH - 20, ..area };
            let whereabouts = self.whereabouts().unwrap_or("Nobody has come yet".into());
            menu.canvas.label(&whereabouts, ivec2(beside.centre().x, beside.y + 4), Align::Centre, "amber");
            score::draw(menu.canvas, &self.status.score, view, beside.moved(ivec2(0, 28)));
            if let Some(known) = self.status.partner.as_ref().and_then(|name| state.records.partner(name)) {
                let words = format!("Together so far: {} played, {} won", known.games, known.wins);
                menu.canvas.label(&words, ivec2(beside.centre().x, beside.y + 140), Align::Centre, "sage");
            }
        }
        if is_online && view.seat() == PlayerId::One {
            request =
                menu.button(next(), "End the party").then_some(Request::Party(PartyRequest::End)).or(request);
            menu.explain("The link stops working. If you only leave, you can come back to it for 12 hours.");
        }
        let back = if is_online { bottom_row::<3>(area)[1] } else { bottom_row::<1>(area)[0] };
        self.back_button(menu, back);
        help(menu, state, "", Rect { y: back.y - 2 * LINE_HEIGHT - 4, height: 2 * LINE_HEIGHT, ..area });
        request
    }

    fn games(&mut self, menu: &mut Menu, view: &MatchView, state: &MainMenu) -> Option<Request> {
        let area = dialog(menu.canvas, "Which game?", "cream", 320, 120 + 25 * Mode::ALL.len() as i32);
        let (mut next, mut request) = (column(area), None);
        for &mode in Mode::ALL {
            let text = ModeText::of(mode);
            if view.setup.is_some_and(|setup| setup.mode == mode) {
                menu.start_here();
            }
            if menu.button(next(), &text.title) {
                let level = voyage::next_level(mode, state.records.career(mode));
                request = Some(Proposal::Game { mode, level }.into());
                self.stack.clear();
            }
            menu.explain(&text.tagline);
        }
        help(menu, state, "", Rect { height: 2 * LINE_HEIGHT, ..next() });
        self.back_button(menu, bottom_row::<1>(area)[0]);
        request
    }
}
