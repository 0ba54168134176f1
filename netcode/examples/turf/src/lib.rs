//! One player's end of a match, for a terminal and for a page alike.

pub mod rules;

use std::time::Duration;

use rules::Turf;
use tandem_netcode::{Credentials, Driver, Invitation, Lifecycle, WebRtcLink};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Peer {
    lifecycle: Lifecycle<Turf>,
    driver: Driver<Turf>,
    credentials: Credentials,
    held: u8,
}

#[wasm_bindgen]
impl Peer {
    /// Hosts on a server, or joins by an invitation. After a crash, what was [stored](Self::to_store) leads back.
    pub fn open(is_host: bool, address: &str, stored: &str) -> Result<Self, String> {
        let (link, last) = (WebRtcLink::default(), serde_json::from_str(stored).ok());
        let credentials = match is_host {
            true => address.parse().map(|server| Credentials::to_host(server, "P1", last)),
            false => Invitation::parse(address, None).map(|room| Credentials::to_join(room, "P2", last)),
        };
        let credentials = credentials.map_err(|error| error.to_string())?;
        let lifecycle = match is_host {
            true => Lifecycle::host(link, &credentials, ().into()).map_err(|error| error.to_string())?,
            false => Lifecycle::join(link, &credentials),
        };
        Ok(Self { lifecycle, driver: Driver::default(), credentials, held: 0 })
    }

    pub fn press(&mut self, key: char) {
        match key {
            ' ' => self.lifecycle.set_ready(true),
            'b' => self.lifecycle.play_on(),
            'q' => self.lifecycle.leave(),
            _ => self.held = "wasd".find(key).map_or(self.held, |way| way as u8 + 1),
        }
    }

    /// Plays up to now, and gives the screen.
    pub fn frame(&mut self, seconds: f64) -> String {
        let seat = self.lifecycle.status().role.map_or(0, |role| role.seat());
        // The bot's input counts only while it stands in.
        let inputs = |game: &Turf| [0, 1].map(|each| if each == seat { self.held } else { game.bot(each) });
        self.driver.frame(&mut self.lifecycle, Duration::from_secs_f64(seconds), inputs, |_| {});
        self.credentials.ticket =
            self.lifecycle.ticket().unwrap_or(self.credentials.ticket.between_matches());

        let status = self.lifecycle.status();
        let played = self.lifecycle.confirmed().or(status.finished).map(|it| &it.state);
        let floor = self.driver.predicted().or(played).map(Turf::draw).unwrap_or_default();
        let bot = if status.can_play_on { ", B plays with a bot" } else { "" };
        let keys = format!("You are P{}. WASD steers, Space is ready, Q leaves{bot}", seat + 1);
        format!("{}\n{}\n{keys}\n{floor}", self.credentials.invitation, status.phase)
    }

    /// It holds no game, which comes back from the partner.
    pub fn to_store(&self) -> String {
        serde_json::to_string(&self.credentials).expect("plain data")
    }

    pub fn is_over(&self) -> bool {
        self.lifecycle.has_parted()
    }
}
