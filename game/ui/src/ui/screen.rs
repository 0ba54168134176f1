//! Which screen is shown, what is forgotten on the way to it, and when it begins to take keys.

use super::Ui;
use crate::devices::{Devices, Key, Nav};
use crate::model::{MatchScreen, MatchView};
use crate::play::Play;
use crate::screens::{LOCKOUT_SECONDS, PLAY_AGAIN, Page, PartyPage, SHARED_PAUSE_LOCKOUT_SECONDS, Stall};
use crate::widgets::Focus;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Screen {
    MainMenu(Page),
    Replay,
    Lobby,
    Play,
    Pause,
    /// A page of the menus, over a paused game.
    PausePage(Page),
    /// Over any screen of a match but play itself.
    JoinRequest,
    Stall,
    StallChoice,
    Result,
    Failure,
    /// Over any screen of a match.
    Party(PartyPage),
    Watching,
}

impl Default for Screen {
    fn default() -> Self {
        Self::MainMenu(Page::default())
    }
}

impl Screen {
    /// Whether the keys go to the players, as they do in a stall.
    pub(super) fn is_gameplay(self) -> bool {
        matches!(self, Self::Play | Self::Stall)
    }
}

impl Ui {
    pub(super) fn screen_for(&mut self, view: Option<&MatchView>) -> Screen {
        self.viewer.take_if(|viewer| viewer.is_closed);
        if view.is_some_and(|view| !view.can_invite) {
            self.main_menu.close_invitation_pages();
        }
        let page = self.main_menu.page();
        if let Some(page) = self.party.page(view) {
            return Screen::Party(page);
        }
        let Some(view) = view else {
            return if self.viewer.is_some() { Screen::Replay } else { Screen::MainMenu(page) };
        };
        let is_in_menu = self.play.as_ref().is_some_and(|play| play.is_in_menu);
        let is_planning = self.play.as_ref().is_some_and(|play| play.is_planning);
        let has_request = view.online.as_ref().is_some_and(|online| online.join_request.is_some());
        match view.screen {
            MatchScreen::Lobby | MatchScreen::Stall | MatchScreen::Result if has_request => {
                Screen::JoinRequest
            }
            MatchScreen::Play if has_request && (is_in_menu || is_planning) => Screen::JoinRequest,
            MatchScreen::Watching => Screen::Watching,
            MatchScreen::Lobby => Screen::Lobby,
            MatchScreen::Starting if self.play.is_none() => Screen::Lobby,
            // Nothing that happens to the partner or the link closes a menu.
            MatchScreen::Starting | MatchScreen::Play | MatchScreen::Stall if is_in_menu => {
                if page.opens_in_pause() { Screen::PausePage(page) } else { Screen::Pause }
            }
            MatchScreen::Starting | MatchScreen::Stall if self.stall.shows_choice(view) => {
                Screen::StallChoice
            }
            MatchScreen::Starting | MatchScreen::Stall if view.online.is_some() => Screen::Stall,
            MatchScreen::Starting | MatchScreen::Play | MatchScreen::Stall => Screen::Play,
            MatchScreen::Result => Screen::Result,
            // A partner who leaves after the match, even in the frame that ends it, does not take its result away.
            MatchScreen::Failure
                if view.finished.is_some() && !matches!(self.screen, Screen::Lobby | Screen::Failure) =>
            {
                Screen::Result
            }
            MatchScreen::Failure => Screen::Failure,
        }
    }

    pub(super) fn switch_to(&mut self, screen: Screen) {
        let before = std::mem::replace(&mut self.screen, screen);
        let is_menu = matches!(before, Screen::MainMenu(_) | Screen::Pause | Screen::PausePage(_));
        let leads_to_party =
            matches!(before, Screen::Lobby | Screen::Result | Screen::Party(PartyPage::Home));
        if is_menu || (leads_to_party && matches!(screen, Screen::Party(_))) {
            self.focus_stack.push((before, self.focus.as_left()));
        }
        if screen == Screen::Play {
            self.focus_stack.retain(|(menu, _)| matches!(menu, Screen::MainMenu(_)));
        }
        let known = self.focus_stack.iter().position(|&(menu, _)| menu == screen);
        let left = known.and_then(|place| self.focus_stack.drain(place..).next());
        let is_back = left.is_some();
        if !matches!(screen, Screen::Party(_)) {
            self.focus_stack
                .retain(|(menu, _)| !matches!(menu, Screen::Lobby | Screen::Result | Screen::Party(_)));
        }
        self.focus = left.map_or_else(Focus::default, |(_, focus)| focus);
        self.lockout = match screen {
            Screen::Result if is_back => InputLockout::default(),
            Screen::Party(PartyPage::Asked) => InputLockout::until_still_for(SHARED_PAUSE_LOCKOUT_SECONDS),
            Screen::Pause if before.is_gameplay() && self.play.as_ref().is_some_and(Play::is_shared) => {
                InputLockout::until_still_for(SHARED_PAUSE_LOCKOUT_SECONDS)
            }
            Screen::JoinRequest | Screen::StallChoice | Screen::Result | Screen::Failure => {
                InputLockout::until_still_for(LOCKOUT_SECONDS)
            }
            _ => InputLockout::default(),
        };
        if let (Screen::Result, Some(play)) = (screen, &mut self.play) {
            play.resume();
        }
        (self.seconds_on_screen, self.is_drawn, self.main_menu.removal_asked_at) = (0.0, false, None);
        if screen.is_gameplay() {
            self.devices.deliver_all();
        }
        self.devices.stop_repeating();
        if !matches!(screen, Screen::Stall | Screen::StallChoice) {
            self.stall = Stall::default();
        }
        if !matches!(screen, Screen::MainMenu(_) | Screen::PausePage(_)) {
            self.main_menu.close_pause_pages();
        }
        if matches!(screen, Screen::MainMenu(_) | Screen::Lobby) {
            (self.play, self.lobby, self.spectator) = Default::default();
        }
    }
}

/// Keeps the keys of a fight from dismissing a screen that interrupts it.
///
/// A screen takes no key until the players' hands have been still for a while. The default takes them at once.
///
/// A fixed delay would not do: somebody who has not yet looked up goes on tapping for any length of time.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct InputLockout {
    seconds_needed: f32,
    seconds_still: f32,
}

impl InputLockout {
    fn until_still_for(seconds: f32) -> Self {
        Self { seconds_needed: seconds, seconds_still: 0.0 }
    }

    pub(super) fn is_locked(self) -> bool {
        self.seconds_still < self.seconds_needed
    }

    /// Whether the screen came up in the midst of somebody's play.
    pub(super) fn interrupts(self) -> bool {
        self.seconds_needed > 0.0
    }

    /// Takes in a frame, and forgets its keys if the screen is still locked.
    pub(super) fn advance(&mut self, devices: &mut Devices, seconds: f32) {
        if !self.is_locked() {
            return;
        }
        // An attack that is held will be pressed again. Other keys do not count, lest a stuck one lock the screen.
        let choosing = Nav::Choose.keys().iter().chain(Nav::Back.keys()).chain(PLAY_AGAIN);
        let is_busy = devices.presses().next().is_some()
            || choosing.chain(&[Key::MouseLeft]).any(|&key| devices.holds(key));
        self.seconds_still = if is_busy { 0.0 } else { self.seconds_still + seconds };
        devices.end_frame();
    }
}
