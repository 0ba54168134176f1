//! What every mode shows over its play: the sync test, the stand-in and the connection.

mod countdown;

use glam::ivec2;
use tandem_render::{Align, Canvas, Rect};

use super::MIDDLE;
use crate::{
    devices::{Device, Key, Nav},
    model::{MatchView, OnlineView},
    play::Play,
    widgets::{self, Menu},
};

const PAUSE_BUTTON: Rect = Rect::new(Canvas::WIDTH - 19, 3, 16, 15);

#[derive(Default)]
pub(crate) struct Overlay {
    shows_connection: bool,
    has_seen_keys: bool,
}

impl Overlay {
    pub(crate) fn show(&mut self, menu: &mut Menu, view: &MatchView, play: &mut Play) {
        self.shows_connection ^= menu.devices.pressed(Key::F3);
        let status = match &view.online {
            _ if view.sync_test => Some(("Sync test: every tick is replayed".into(), "yellow")),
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
        let has_button = is_pointing || !self.has_seen_keys && menu.devices.in_use() == Device::Mouse;
        if has_button {
            widgets::plate(menu.canvas, PAUSE_BUTTON);
            menu.canvas.icon("ui/pause", PAUSE_BUTTON.centre());
        }
        let is_clicked = menu.devices.click().is_some_and(|click| PAUSE_BUTTON.contains(click.as_ivec2()));
        play.is_in_menu |= menu.devices.asks(Nav::Pause) || (has_button && is_clicked);
        countdown::show(menu, view, play);
    }
}

pub(super) fn connection(online: &OnlineView) -> String {
    let OnlineView { ping, input_delay, rollback_ticks: rollback, relayed, .. } = online;
    let ping = ping.map_or("?".into(), |ping| ping.as_millis().to_string());
    let path = relayed.map_or("", |relayed| if relayed { ", relayed" } else { ", direct" });
    format!("Ping {ping} ms, delay {input_delay}, rollback {rollback}{path}")
}
