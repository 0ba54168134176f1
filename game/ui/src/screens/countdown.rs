//! What a player who is not in a menu sees of a pause: who is waited for, and then the countdown.

use glam::ivec2;

use super::{MIDDLE, bottom_row, dialog_at};
use crate::{
    Situation,
    art::Colour,
    canvas::Rect,
    devices::Nav,
    play::Play,
    widgets::{Align, Menu, paragraph_height},
};

/// Above the middle, so that the players can see what they are about to be back in.
const TOP: i32 = 64;
/// It fits between the corners of Altair's HUD.
const WIDTH: i32 = 288;

pub(super) fn countdown(menu: &mut Menu, situation: &Situation, play: &Play) {
    if let Some(seat) = play.partner_in_a_menu() {
        let words = format!("Waiting for {} to leave the menus", situation.name(seat));
        let height = paragraph_height(&words, WIDTH - 32) + 76;
        let area =
            dialog_at(menu.canvas, "Paused", "cream", Rect::new(MIDDLE - WIDTH / 2, TOP, WIDTH, height));
        menu.canvas.paragraph(&words, area, Align::Centre, Colour::named("cream"));
        let key = menu.devices.label_of(Nav::Pause.shortcut());
        menu.canvas.hint(&key, "Open your own menu", bottom_row::<1>(area)[0].centre(), Align::Centre);
    } else if let Some(number) = play.countdown() {
        menu.canvas.panel(Rect::new(MIDDLE - 40, TOP, 80, 50));
        menu.canvas.label("Get ready", ivec2(MIDDLE, TOP + 10), Align::Centre, Colour::named("cream"));
        menu.canvas.heading(&number.to_string(), ivec2(MIDDLE, TOP + 25), Colour::named("cyan"));
    }
}
