//! A frame's ticks: with the plain GGRS driver, or with an engine's.

use std::time::Duration;

use tandem_match::{Controller, Frontend, Match, Order, Report, Tandem};
use tandem_sim::{Game, Input, PlayerId};
use tandem_ui::{DeviceEvent, Ui};

use super::{App, Current, ShellRequest};

impl App {
    /// Does a whole frame, with the plain driver. `now` is the time since any fixed moment.
    pub fn frame(
        &mut self,
        now: Duration,
        events: impl IntoIterator<Item = DeviceEvent>,
    ) -> Vec<ShellRequest> {
        events.into_iter().for_each(|event| self.handle(event));
        self.ui.read_controls();
        if let Some(Current { game, driver, clock, .. }) = &mut self.current {
            let ticks = clock.ticks_due(now, game.tick_duration());
            game.frame(driver, now, ticks, &mut Screen(&mut self.ui));
        }
        self.draw(now)
    }

    /// Begins a frame's ticks. The game of a session that it orders goes to [`started`](Self::started).
    #[must_use = "the driver has to apply the order"]
    pub fn poll(&mut self, now: Duration) -> Option<Order<Tandem>> {
        self.ui.read_controls();
        let stop = std::mem::take(&mut self.has_stale_session).then_some(Order::Stop);
        self.current.as_mut().and_then(|current| current.game.poll(now)).or(stop)
    }

    /// Takes the game that a session has started from.
    pub fn started(&mut self, game: &Game) {
        self.current.iter().for_each(|current| Screen(&mut self.ui).started(&current.game, game));
    }

    /// The inputs for one tick, of which those of the seats played here count.
    pub fn local_inputs(&mut self, predicted: &Game) -> [Input; 2] {
        let Some(current) = &mut self.current else { return Default::default() };
        current.game.local_inputs(predicted, || self.ui.take_inputs())
    }

    /// Takes the inputs that `frame` (from 0) was just stepped with, and the game that came of it.
    pub fn stepped(&mut self, frame: i32, inputs: [Input; 2], predicted: &Game) {
        self.with_match(|game| game.stepped(frame, inputs, predicted));
        self.ui.stepped(predicted);
    }

    /// Ends a frame's ticks, if there is a session.
    pub fn report(&mut self, report: Report) {
        self.with_match(|game| game.report(report));
    }

    /// Takes GGRS's finding that these frames of a sync test had other checksums the second time.
    pub fn sync_test_mismatched(&mut self, frames: &[i32]) {
        self.with_match(|game| game.sync_test_mismatched(frames));
    }

    pub(super) fn with_match(&mut self, action: impl FnOnce(&mut Match)) {
        if let Some(current) = &mut self.current {
            action(&mut current.game);
        }
    }
}

struct Screen<'a>(&'a mut Ui);

impl Frontend for Screen<'_> {
    /// It shows the people on this machine, or else the bot that is being watched.
    fn started(&mut self, current: &Match, game: &Game) {
        let taken = game.setup().party.seats().iter().copied();
        let people: Vec<PlayerId> =
            taken.filter(|&seat| current.controller(seat) == Some(&Controller::Person)).collect();
        self.0.begin(game, &if people.is_empty() { vec![current.viewer()] } else { people });
    }

    fn inputs(&mut self) -> [Input; 2] {
        self.0.take_inputs()
    }

    fn stepped(&mut self, predicted: &Game) {
        self.0.stepped(predicted);
    }
}
