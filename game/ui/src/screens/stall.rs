//! The screens of a match that stands still for want of the partner, or cannot go on.

use tandem_render::{Align, LINE_HEIGHT, Rect, paragraph_height};
use tandem_sim::PlayerId;

use super::{LOCKOUT_SECONDS, bottom_row, dialog};
use crate::devices::Nav;
use crate::model::{MatchView, Request};
use crate::widgets::Menu;

/// A new epoch usually begins within this, and a box that flashed up for it would only startle.
const UNREMARKED_SECONDS: f32 = 0.3;

/// By now nobody is still clicking at the game.
const CLICKABLE_SECONDS: f32 = 2.0;
const FAILURE_WIDTH: i32 = 400;
const MOST_FAILURE_LINES: i32 = 18;

/// A small notice at first. It has no button: a roll meant for the game must not choose anything.
#[derive(Default)]
pub(crate) struct Stall {
    has_offered_bot: bool,
    shows_choice: bool,
}

impl Stall {
    /// Whether to show [`choice`](Self::choice), as it does by itself when a bot is first on offer.
    pub(crate) fn shows_choice(&mut self, view: &MatchView) -> bool {
        let can_play_on = view.online.as_ref().is_some_and(|online| online.can_play_on);
        self.shows_choice |= can_play_on && !std::mem::replace(&mut self.has_offered_bot, true);
        self.shows_choice
    }

    pub(crate) fn notice(&mut self, menu: &mut Menu, view: &MatchView) {
        if menu.seconds > UNREMARKED_SECONDS {
            let area = dialog(menu.canvas, "Hold on", "amber", 240, 88);
            menu.canvas.paragraph(&view.message, area, Align::Centre, "cream");
            let (verb, row) =
                (if self.has_offered_bot { "Play on or leave" } else { "Leave" }, bottom_row::<1>(area)[0]);
            if menu.seconds > LOCKOUT_SECONDS {
                menu.pause_hint(verb, row.centre());
            }
            self.shows_choice |= menu.click_in(row.grown(4)).is_some() && menu.seconds > CLICKABLE_SECONDS;
        }
        self.shows_choice |= menu.devices.asks(Nav::Pause) && menu.seconds > LOCKOUT_SECONDS;
    }

    pub(crate) fn choice(&mut self, menu: &mut Menu, view: &MatchView) -> Option<Request> {
        let online = view.online.as_ref()?;
        let words = match view.names[online.seat.partner().index()] {
            _ if !online.can_play_on => {
                "The connection has only just gone quiet, and may be back in a moment.".into()
            }
            Some(name) => format!(
                "{name} is away or lagging. Their seat is kept, and they are put back in it as soon as they can \
                 play, whether you wait or play on."
            ),
            None => "Your partner has gone. They get their seat back if they return, and a bot can have it meanwhile.".into(),
        };
        let area =
            dialog(menu.canvas, "On your own", "amber", 440, paragraph_height(&words, 408).max(30) + 86);
        menu.canvas.paragraph(&words, area, Align::Centre, "cream");
        let [play_on, wait, leave] = bottom_row(area);
        let plays_on = online.can_play_on && menu.button(play_on, "Play on with a bot");
        self.shows_choice &= !menu.back_button(wait, "Wait");
        let leaves = menu.button(leave, view.leave_label());
        plays_on.then_some(Request::PlayOn).or(leaves.then_some(Request::Leave))
    }
}

pub(crate) fn failure(menu: &mut Menu, view: &MatchView) -> Option<Request> {
    let height = paragraph_height(&view.message, FAILURE_WIDTH - 32).min(MOST_FAILURE_LINES * LINE_HEIGHT);
    // Only a host who was there can have sent a guest a setup.
    let was_let_in = view.seat() != PlayerId::One && view.setup.is_some();
    let met = view.names.iter().all(Option::is_some) || view.online.is_none() || was_let_in;
    let heading = if met { "The match is over" } else { "No luck" };
    let area = dialog(menu.canvas, heading, "pink", FAILURE_WIDTH, height + 86);
    menu.canvas.paragraph(&view.message, Rect { height, ..area }, Align::Centre, "cream");
    // A host on a phone is away from the game for as long as it takes to send the link.
    if let Some(online) = view.online.as_ref().filter(|online| !met && online.seat != PlayerId::One) {
        let [again, back] = bottom_row(area);
        let again = menu.button(again, "Try again").then(|| Request::Join(online.invitation.clone()));
        return again.or(menu.back_button(back, "Back").then_some(Request::Leave));
    }
    menu.back_button(bottom_row::<3>(area)[1], "Back").then_some(Request::Leave)
}
