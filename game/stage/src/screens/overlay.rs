//! What every mode shows over its play: waits, the sync test and the connection.

use glam::ivec2;

use super::{MIDDLE, bottom_row, dialog};
use crate::{
    Online, Phase, Request, Situation,
    art::Colour,
    canvas::Canvas,
    play::Play,
    widgets::{Align, Menu},
};

#[derive(Default)]
pub(crate) struct Overlay {
    shows_connection: bool,
}

impl Overlay {
    pub(crate) fn show(
        &mut self,
        menu: &mut Menu,
        situation: &Situation,
        play: &mut Play,
    ) -> Option<Request> {
        self.shows_connection ^= menu.devices.pressed("F3");
        let foot = ivec2(MIDDLE, Canvas::HEIGHT - 17);
        if situation.sync_test {
            menu.canvas.caption(
                "Sync test: every tick is replayed",
                foot,
                Align::Centre,
                Colour::named("yellow"),
            );
        } else if let Some(online) = situation.online.as_ref().filter(|_| self.shows_connection) {
            menu.canvas.caption(&connection(online), foot, Align::Centre, Colour::named("mint"));
        }
        if situation.phase == Phase::Playing {
            if menu.devices.pressed("Escape") {
                play.toggle_pause();
            }
            return None;
        }
        situation.online.as_ref()?;
        // A key and no button: a click or a roll meant for the game must not end the match.
        let area = dialog(menu.canvas, "Hold on", "amber", 240, 88);
        menu.canvas.paragraph(&situation.message, area, Align::Centre, Colour::named("cream"));
        menu.canvas.hint("Esc", "Leave the match", bottom_row::<1>(area)[0].centre(), Align::Centre);
        menu.devices.pressed("Escape").then_some(Request::Leave)
    }
}

fn connection(online: &Online) -> String {
    let Online { ping, input_delay, rollback, relayed, .. } = online;
    let ping = ping.map_or("?".into(), |ping| ping.as_millis().to_string());
    let path = relayed.map_or("", |relayed| if relayed { ", relayed" } else { ", direct" });
    format!("Ping {ping} ms, delay {input_delay}, rollback {rollback}{path}")
}
