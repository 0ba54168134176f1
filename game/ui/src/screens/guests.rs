//! A host's say over the second seat: letting somebody in, and removing them.

use tandem_render::{Align, Rect, shortened};

use super::{MainMenu, bottom_row, dialog};
use crate::devices::Key;
use crate::model::{JoinRequestView, Request};
use crate::widgets::Menu;

const SECONDS_TO_CONFIRM: f32 = 4.0;

pub(crate) fn join_request(
    menu: &mut Menu,
    JoinRequestView { id, name, address }: &JoinRequestView,
) -> Option<Request> {
    let area = dialog(menu.canvas, "Somebody asks to join", "amber", 380, 160);
    menu.canvas.label(&shortened(name, area.width), area.centre().with_y(area.y + 2), Align::Centre, "cyan");
    let words = format!(
        "They have seen your game on this network, from {address}. Anybody here can give any name, so let them in \
         only if you expect them."
    );
    menu.canvas.paragraph(&words, Rect { y: area.y + 24, height: 48, ..area }, Align::Centre, "cream");
    let [let_in, turn_away] = bottom_row(area);
    let admits = menu.button(let_in, "Let them in");
    menu.start_here();
    let refuses = menu.back_button(turn_away, "Turn them away");
    (admits || refuses).then_some(Request::Answer { id: *id, admits })
}

/// It has to be chosen twice, since the friend would need a new link.
pub(super) fn remove_button(
    menu: &mut Menu,
    state: &mut MainMenu,
    area: Rect,
    label: &str,
) -> Option<Request> {
    state.removal_asked_at.take_if(|asked_at| menu.seconds > *asked_at + SECONDS_TO_CONFIRM);
    let label = if state.removal_asked_at.is_some() { "Sure?" } else { label };
    if !menu.shortcut(area, label, &[Key::Delete, Key::PadSelect]) {
        return None;
    }
    let is_confirmed = state.removal_asked_at.take().is_some();
    state.removal_asked_at = (!is_confirmed).then_some(menu.seconds);
    is_confirmed.then_some(Request::RemoveGuest)
}
