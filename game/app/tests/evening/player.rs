//! A person at an app, with no display, disk, socket or clock.

use std::time::Duration;

use tandem_app::{App, ShellRequest};
use tandem_match::testing::{Home, MemoryNetwork};
use tandem_match::{DataFolder, PeerOptions, Phase, Services, Status, Tandem};
use tandem_sim::Ticks;
use tandem_ui::{DeviceEvent, Key};

/// Several ticks, since it is drawing that takes a test its time.
const FRAME: Duration = Duration::from_millis(50);

pub(crate) struct Player {
    pub(crate) app: App,
    pub(crate) data: DataFolder,
    services: Services,
    /// What the next frame is given.
    events: Vec<DeviceEvent>,
}

/// The players of one network, who share a clock and, in place of a chat, a clipboard.
pub(crate) struct Evening {
    pub(crate) network: MemoryNetwork,
    pub(crate) home: Home,
    pub(crate) players: Vec<Player>,
    now: Duration,
    clipboard: String,
}

impl Player {
    pub(crate) fn new(services: Services, name: &str, warn: impl FnOnce(&str)) -> Self {
        let peer = PeerOptions { name: Some(name.into()), ..PeerOptions::default() };
        let (data, mut app) = (services.data.clone(), App::new(services.clone(), peer, warn));
        app.log_text();
        Self { app, data, services, events: Vec::new() }
    }

    /// As a page does.
    pub(crate) fn reload(&mut self) {
        let bookmark = self.app.bookmark().expect("a match to go back to");
        self.restart();
        self.app.reopen(bookmark).unwrap();
    }

    /// On the title screen, with no goodbye.
    pub(crate) fn restart(&mut self) {
        self.app.suspend();
        *self = Self::new(self.services.clone(), "Reloaded", |it| panic!("{it}"));
    }

    pub(crate) fn screen(&self) -> String {
        self.app.ui().canvas().text_log().iter().map(|(line, _)| format!("{line} ")).collect()
    }

    pub(crate) fn status(&self) -> Status<'_, Tandem> {
        self.app.current_match().expect("a match").status()
    }

    pub(crate) fn tick(&self) -> Ticks {
        self.app.current_match().and_then(|game| game.confirmed()).expect("a game").tick()
    }

    pub(crate) fn is_in(&self, phase: &Phase) -> bool {
        self.app.current_match().is_some_and(|game| game.status().phase == *phase)
    }
}

impl Evening {
    /// The first is the one who can host.
    pub(crate) fn of(names: &[&str]) -> Self {
        // The menus draw their seeds from this.
        fastrand::seed(1);
        let (network, home) = (MemoryNetwork::new(), Home::default());
        let player =
            |(machine, name)| Player::new(home.services(&network, machine), name, |it| panic!("{it}"));
        let players = names.iter().copied().enumerate().map(player).collect();
        Self { network, home, players, now: Duration::ZERO, clipboard: String::new() }
    }

    pub(crate) fn frame(&mut self) {
        self.now += FRAME;
        self.network.advance_to(self.now);
        for Player { app, events, .. } in &mut self.players {
            for request in app.frame(self.now, events.drain(..)) {
                match request {
                    ShellRequest::Copy(text) => {
                        self.clipboard = text;
                        app.copied(Ok(()));
                    }
                    ShellRequest::Paste => app.pasted(Ok(self.clipboard.clone())),
                    other => panic!("nobody has asked for {other:?}"),
                }
            }
        }
    }

    pub(crate) fn wait(&mut self, seconds: u32) {
        let end = self.now + Duration::from_secs(seconds.into());
        self.until(|evening| evening.now >= end);
    }

    #[track_caller]
    pub(crate) fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        let deadline = self.now + Duration::from_secs(200);
        while !is_so(self) {
            assert!(self.now < deadline, "{:#?}", Vec::from_iter(self.players.iter().map(Player::screen)));
            self.frame();
        }
    }

    #[track_caller]
    pub(crate) fn until_shown(&mut self, player: usize, text: &str) {
        self.until(|evening| evening.players[player].screen().contains(text));
    }

    #[track_caller]
    pub(crate) fn until_all_are_in(&mut self, phase: Phase) {
        self.until(|evening| evening.players.iter().all(|player| player.is_in(&phase)));
    }

    pub(crate) fn tap(&mut self, player: usize, keys: &[Key]) {
        for &key in keys {
            self.frame();
            self.players[player].events.extend(DeviceEvent::tap(key));
            self.frame();
        }
    }
}
