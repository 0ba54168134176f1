//! Which screen a situation calls for, and what is forgotten on the way to it.

use super::{Stage, deafness::Deafness};
use crate::{
    Phase, Situation,
    play::Play,
    screens::{DEAF_SECONDS, Page, Waiting},
    widgets::Focus,
};

/// Of two at one screen, one pauses while the other is still playing, or is about to pause as well.
const SHARED_PAUSE_DEAF_SECONDS: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Screen {
    Front(Page),
    Viewer,
    Lobby,
    Play,
    Pause,
    /// A page of the menus, over a paused game.
    Aside(Page),
    Stall,
    StallChoice,
    Result,
    Trouble,
}

impl Default for Screen {
    fn default() -> Self {
        Self::Front(Page::default())
    }
}

impl Screen {
    /// Whether the keys go to the players, as they do in a stall.
    pub(super) fn is_played_on(self) -> bool {
        matches!(self, Self::Play | Self::Stall)
    }
}

impl Stage {
    pub(super) fn screen_for(&mut self, situation: Option<&Situation>) -> Screen {
        self.viewer.take_if(|viewer| viewer.is_closed);
        let page = self.front.page();
        let Some(situation) = situation else {
            return if self.viewer.is_some() { Screen::Viewer } else { Screen::Front(page) };
        };
        let is_in_menu = self.play.as_ref().is_some_and(|play| play.is_in_menu);
        match situation.phase {
            Phase::Lobby => Screen::Lobby,
            Phase::Starting if self.play.is_none() => Screen::Lobby,
            // Nothing that happens to the partner or the link closes a menu.
            Phase::Starting | Phase::Playing | Phase::Stalled if is_in_menu => {
                if page.is_aside() {
                    Screen::Aside(page)
                } else {
                    Screen::Pause
                }
            }
            Phase::Starting | Phase::Stalled if self.waiting.shows_choice(situation) => Screen::StallChoice,
            Phase::Starting | Phase::Stalled if situation.online.is_some() => Screen::Stall,
            Phase::Starting | Phase::Playing | Phase::Stalled => Screen::Play,
            Phase::Finished => Screen::Result,
            // A partner who leaves after the match, even in the frame that ends it, does not take its result away.
            Phase::Failed
                if situation.finished.is_some()
                    && !matches!(self.screen, Screen::Lobby | Screen::Trouble) =>
            {
                Screen::Result
            }
            Phase::Failed => Screen::Trouble,
        }
    }

    pub(super) fn turn_to(&mut self, screen: Screen) {
        let before = std::mem::replace(&mut self.screen, screen);
        if matches!(before, Screen::Front(_) | Screen::Pause | Screen::Aside(_)) {
            self.way_back.push((before, self.focus.as_left()));
        }
        if screen == Screen::Play {
            self.way_back.retain(|(menu, _)| matches!(menu, Screen::Front(_)));
        }
        let known = self.way_back.iter().position(|&(menu, _)| menu == screen);
        self.focus = known
            .and_then(|place| self.way_back.drain(place..).next())
            .map_or_else(Focus::default, |it| it.1);
        self.deafness = match screen {
            Screen::Pause if before.is_played_on() && self.play.as_ref().is_some_and(Play::is_shared) => {
                Deafness::until_still_for(SHARED_PAUSE_DEAF_SECONDS)
            }
            Screen::StallChoice | Screen::Result | Screen::Trouble => Deafness::until_still_for(DEAF_SECONDS),
            _ => Deafness::default(),
        };
        if let (Screen::Result, Some(play)) = (screen, &mut self.play) {
            play.is_in_menu = false;
        }
        (self.seconds_on_screen, self.is_drawn) = (0.0, false);
        if screen.is_played_on() {
            self.backlog.deliver_all(&mut self.devices);
        }
        self.devices.stop_repeating();
        if !matches!(screen, Screen::Stall | Screen::StallChoice) {
            self.waiting = Waiting::default();
        }
        if !matches!(screen, Screen::Front(_) | Screen::Aside(_)) {
            self.front.close_asides();
        }
        if matches!(screen, Screen::Front(_) | Screen::Lobby) {
            (self.play, self.lobby) = Default::default();
        }
    }
}
