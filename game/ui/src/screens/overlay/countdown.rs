//! What a player who is not in a menu sees of a pause: who is waited for, and then the countdown.

use glam::ivec2;
use tandem_render::{Align, Rect, paragraph_height};

use crate::{
    model::MatchView,
    play::Play,
    screens::{MIDDLE, bottom_row, dialog_at},
    widgets::{self, Menu},
};

/// Above the middle, so that the players can see what they are about to be back in.
const TOP: i32 = 64;
/// It fits between the top corners of any HUD.
const WIDTH: i32 = 288;

pub(super) fn show(menu: &mut Menu, view: &MatchView, play: &Play) {
    if let Some(seat) = play.partner_in_a_menu() {
        let words = format!("Waiting for {} to leave the menus", view.name(seat));
        let height = paragraph_height(&words, WIDTH - 32) + 76;
        let area =
            dialog_at(menu.canvas, "Paused", "cream", Rect::new(MIDDLE - WIDTH / 2, TOP, WIDTH, height));
        menu.canvas.paragraph(&words, area, Align::Centre, "cream");
        menu.pause_hint("Open your own menu", bottom_row::<1>(area)[0].centre());
    } else if let Some(number) = play.countdown() {
        widgets::panel(menu.canvas, Rect::new(MIDDLE - 40, TOP, 80, 50));
        menu.canvas.label("Get ready", ivec2(MIDDLE, TOP + 10), Align::Centre, "cream");
        menu.canvas.heading(&number.to_string(), ivec2(MIDDLE, TOP + 25), "cyan");
    }
}
