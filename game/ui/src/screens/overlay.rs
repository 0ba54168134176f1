//! What every mode shows over its play: the sync test, the stand-in, the connection and the countdown.

use glam::ivec2;
use tandem_render::{Align, Canvas, Rect, paragraph_height, shortened};

use super::planning::PauseBar;
use super::{MIDDLE, bottom_row, dialog_at};
use crate::config::ModeText;
use crate::devices::{Device, Key, Nav};
use crate::model::{MatchView, OnlineView, Route};
use crate::play::Play;
use crate::widgets::{self, Menu};

const PAUSE_BUTTON: Rect = Rect::new(Canvas::WIDTH - 19, 3, 16, 15);
const FINGER_MARGIN: i32 = 12;
/// Above the middle, so that the players can see what they are about to be back in.
const PAUSED_TOP: i32 = 64;
/// It fits between the top corners of any HUD.
const PAUSED_WIDTH: i32 = 288;

#[derive(Default)]
pub(crate) struct Overlay {
    shows_connection: bool,
    has_seen_keys: bool,
    pause_bar: PauseBar,
}

impl Overlay {
    pub(crate) fn show(&mut self, menu: &mut Menu, view: &MatchView, play: &mut Play) {
        self.shows_connection ^= menu.devices.pressed(Key::F3);
        let status = match &view.online {
            _ if view.sync_test => Some(("Sync test: every tick is replayed".into(), "yellow")),
            Some(OnlineView { join_request: Some(request), .. }) => {
                Some((format!("{} asks to join. Pause to answer", shortened(&request.name, 200)), "cyan"))
            }
            Some(online) if online.has_stand_in => {
                Some(("A bot stands in until your partner comes".into(), "amber"))
            }
            online => online.as_ref().filter(|_| self.shows_connection).map(|it| (connection(it), "mint")),
        };
        if let Some((line, colour)) = status {
            widgets::caption(menu.canvas, &line, ivec2(MIDDLE, Canvas::HEIGHT - 39), Align::Centre, colour);
        }
        self.has_seen_keys |= menu.devices.presses().any(|key| key.device() != Device::Mouse);
        // Where a click is an attack, it is only for someone who has nothing but the mouse.
        let is_pointing = play.pointer_picture() == Some("ui/pointer");
        let is_touched = play.is_played_by_touch();
        let has_button =
            is_pointing || is_touched || !self.has_seen_keys && menu.devices.in_use() == Device::Mouse;
        let button = PAUSE_BUTTON.moved(ivec2(0, ModeText::of(play.mode()).pause_drop));
        if has_button {
            widgets::plate(menu.canvas, button);
            menu.canvas.icon("ui/pause", button.centre());
        }
        let is_clicked = menu.click_in(button.grown(if is_touched { FINGER_MARGIN } else { 0 })).is_some();
        let asks_pause = menu.devices.asks(Nav::Pause) || (has_button && is_clicked);
        if ModeText::of(play.mode()).plans_in_a_pause {
            self.pause_bar.show(menu, view, play, asks_pause);
        } else {
            play.is_in_menu |= asks_pause;
        }
        countdown(menu, view, play);
    }
}

pub(super) fn connection(online: &OnlineView) -> String {
    let OnlineView { ping, input_delay, rollback_ticks: rollback, route, .. } = online;
    let ping = ping.map_or("?".into(), |ping| ping.as_millis().to_string());
    let path = match route {
        Some(Route::Direct) => ", direct",
        Some(Route::Relay) => ", relayed",
        Some(Route::Server) => ", through the server",
        None => "",
    };
    format!("Ping {ping} ms, delay {input_delay}, rollback {rollback}{path}")
}

/// What a player who is not in a menu sees of a pause: who is waited for, and then the countdown.
fn countdown(menu: &mut Menu, view: &MatchView, play: &Play) {
    if let Some(seat) = play.partner_in_a_menu().filter(|_| !ModeText::of(play.mode()).plans_in_a_pause) {
        let words = format!("Waiting for {} to leave the menus", view.name(seat));
        let height = paragraph_height(&words, PAUSED_WIDTH - 32) + 76;
        let panel = Rect::new(MIDDLE - PAUSED_WIDTH / 2, PAUSED_TOP, PAUSED_WIDTH, height);
        let area = dialog_at(menu.canvas, "Paused", "cream", panel);
        menu.canvas.paragraph(&words, area, Align::Centre, "cream");
        menu.pause_hint("Open your own menu", bottom_row::<1>(area)[0].centre());
    } else if let Some(number) = play.countdown() {
        widgets::panel(menu.canvas, Rect::new(MIDDLE - 40, PAUSED_TOP, 80, 50));
        menu.canvas.label("Get ready", ivec2(MIDDLE, PAUSED_TOP + 10), Align::Centre, "cream");
        menu.canvas.heading(&number.to_string(), ivec2(MIDDLE, PAUSED_TOP + 25), "cyan");
    }
}
