//! What every mode shows over its play: the sync test, the stand-in and the connection.

use glam::ivec2;

use super::{MIDDLE, countdown::countdown};
use crate::{
    Online, Situation,
    art::Colour,
    canvas::{Canvas, Rect, Style},
    devices::{Device, Nav},
    play::Play,
    widgets::{Align, Menu},
};

const PAUSE_BUTTON: Rect = Rect::new(Canvas::WIDTH - 19, 3, 16, 15);

#[derive(Default)]
pub(crate) struct Overlay {
    shows_connection: bool,
    has_seen_keys: bool,
}

impl Overlay {
    pub(crate) fn show(&mut self, menu: &mut Menu, situation: &Situation, play: &mut Play) {
        self.shows_connection ^= menu.devices.pressed("F3");
        let foot = ivec2(MIDDLE, Canvas::HEIGHT - 39);
        if situation.sync_test {
            menu.canvas.caption(
                "Sync test: every tick is replayed",
                foot,
                Align::Centre,
                Colour::named("yellow"),
            );
        } else if situation.online.as_ref().is_some_and(|online| online.has_stand_in) {
            menu.canvas.caption(
                "A bot stands in until your partner comes",
                foot,
                Align::Centre,
                Colour::named("amber"),
            );
        } else if let Some(online) = situation.online.as_ref().filter(|_| self.shows_connection) {
            menu.canvas.caption(&connection(online), foot, Align::Centre, Colour::named("mint"));
        }
        self.has_seen_keys |= menu.devices.presses().any(|key| Device::of(key) != Device::Mouse);
        // Where a click is an attack, it is only for someone who has nothing but the mouse.
        let is_pointing = play.pointer_picture() == Some("ui/pointer");
        let has_button = is_pointing || !self.has_seen_keys && menu.devices.in_use() == Device::Mouse;
        if has_button {
            menu.canvas.plate(PAUSE_BUTTON);
            menu.canvas.picture("ui/pause", 0, PAUSE_BUTTON.centre(), Style::default());
        }
        let is_clicked = menu.devices.click().is_some_and(|click| PAUSE_BUTTON.contains(click.as_ivec2()));
        play.is_in_menu |= menu.devices.asks(Nav::Pause) || (has_button && is_clicked);
        countdown(menu, situation, play);
    }
}

pub(super) fn connection(online: &Online) -> String {
    let Online { ping, input_delay, rollback_ticks: rollback, relayed, .. } = online;
    let ping = ping.map_or("?".into(), |ping| ping.as_millis().to_string());
    let path = relayed.map_or("", |relayed| if relayed { ", relayed" } else { ", direct" });
    format!("Ping {ping} ms, delay {input_delay}, rollback {rollback}{path}")
}
