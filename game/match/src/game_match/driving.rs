//! What a [`Match`] and whoever runs its GGRS sessions say to each other, and a whole frame with the plain driver.

use std::time::Duration;

use ggrs::Frame;
use tandem_netcode::{Failure, Order, Phase, Report};
use tandem_sim::{Game, Input, Speed};

use crate::{Controller, Driver, Match, Tandem};

/// Whoever gives the people's inputs in a [`frame`](Match::frame), and is shown the game. `()` does neither.
pub trait Frontend {
    /// A session has started from `game`.
    fn started(&mut self, _match: &Match, _game: &Game) {}

    /// What each seat's person holds. It is asked only for a tick whose inputs GGRS will use.
    fn inputs(&mut self) -> [Input; 2] {
        Default::default()
    }

    /// The predicted game has been stepped, for the first time or again after a rollback.
    fn stepped(&mut self, _predicted: &Game) {}

    /// The confirmed game has been stepped.
    fn confirmed(&mut self, _game: &Game) {}
}

impl Frontend for () {}

impl Match {
    /// Does a whole frame of `ticks` ticks, which may be none. Each match needs a driver of its own.
    pub fn frame(&mut self, driver: &mut Driver, now: Duration, ticks: u32, frontend: &mut impl Frontend) {
        let order = self.poll(now);
        let starts = matches!(order, Some(Order::Start(_)));
        driver.apply(order);
        if let Some(game) = driver.predicted().filter(|_| starts) {
            frontend.started(self, game);
        }
        for _ in 0..ticks {
            let Some(predicted) = driver.predicted() else { break };
            let inputs = self.local_inputs(predicted, || frontend.inputs());
            driver.advance(&mut self.lifecycle, inputs, |predicted| frontend.stepped(predicted));
        }
        driver.report(&mut self.lifecycle, |confirmed| {
            self.persistence.tick(&confirmed);
            self.broadcast.tick(&confirmed);
            frontend.confirmed(confirmed.state);
        });
        self.persistence.update(&self.lifecycle, &self.seats);
    }

    /// Handles the network and the clock. `now` is real time since any fixed moment.
    #[must_use = "the driver has to apply the order"]
    pub fn poll(&mut self, now: Duration) -> Option<Order<Tandem>> {
        self.now = now;
        let order = self.lifecycle.poll(now);
        if let Some(online) = &mut self.online {
            online.update(&mut self.lifecycle);
            online.update_server(&self.lifecycle, now);
        }
        self.follow_invitation();
        self.follow_retry();
        self.persistence.update(&self.lifecycle, &self.seats);
        self.follow_party();
        // A bot has nobody to press Ready for it.
        if self.status().phase == Phase::Lobby && self.controller(self.viewer()) != Some(&Controller::Person)
        {
            self.set_ready(true);
        }
        if let (Some(Order::Start(_)), Some(played)) = (&order, self.lifecycle.confirmed()) {
            let has_stand_in = self.status().phase == Phase::PlayingOn;
            if let Err(error) = self.seats.prepare(played.state.setup(), has_stand_in) {
                self.lifecycle.fail(Failure::BadSetup { cause: error.to_string() });
                return None;
            }
            self.persistence.begin_epoch(&self.lifecycle, &self.seats);
        }
        self.poll_broadcast(matches!(order, Some(Order::Start(_))));
        order
    }

    /// The inputs for one call of the session's `advance_frame`, of which those of the seats played here count. Bots
    /// see `predicted`. `people` gives the other seats' inputs, and is not called for a tick whose inputs GGRS would drop.
    pub fn local_inputs(&mut self, predicted: &Game, people: impl FnOnce() -> [Input; 2]) -> [Input; 2] {
        self.seats.inputs(self.lifecycle.begin_tick(), predicted, people)
    }

    /// Takes the inputs that `frame` (from 0) was just stepped with, and the game that came of it.
    pub fn stepped(&mut self, frame: Frame, inputs: [Input; 2], predicted: &Game) {
        self.lifecycle.stepped(frame, inputs, predicted);
    }

    /// Advances the confirmed game and sends this frame's packets.
    pub fn report(&mut self, report: Report) {
        self.lifecycle.report(report, |confirmed| {
            self.persistence.tick(&confirmed);
            self.broadcast.tick(&confirmed);
        });
        self.persistence.update(&self.lifecycle, &self.seats);
    }

    /// Takes GGRS's finding that these frames of a sync test had other checksums the second time.
    pub fn sync_test_mismatched(&mut self, frames: &[Frame]) {
        self.lifecycle.sync_test_mismatched(frames);
    }

    /// How long the next tick should last, so that neither peer runs ahead. bevy_ggrs keeps this pace itself.
    pub fn tick_duration(&self) -> Duration {
        self.lifecycle.tick_duration() * 100 / u32::from(self.speed().percent())
    }

    /// How fast the players have agreed that the ticks should come.
    pub fn speed(&self) -> Speed {
        self.lifecycle.confirmed().map(|played| played.state.speed()).unwrap_or_default()
    }
}
