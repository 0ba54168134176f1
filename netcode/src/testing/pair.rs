//! Two peers with real GGRS sessions, on a clock that the test turns.
//!
//! GGRS reads the wall clock only to repeat its handshake and to send its reports. So a test lets the sessions
//! find each other before it makes the link lossy; from then on the adapter repeats, by the test's clock.

use std::time::Duration;

use super::toy::ToyState;
use super::{Network, TICK, Toy, ToySetup};
use crate::{Attempt, Driver, Invitation, Lifecycle, LinkEvent, Phase};

fn invitation() -> Invitation {
    Invitation::parse("den/KX7M4P", None).unwrap()
}

pub(crate) struct Peer {
    pub(crate) lifecycle: Lifecycle<Toy>,
    /// Every input that this peer has given on a first attempt.
    pub(crate) inputs: Vec<u8>,
    pub(crate) is_frozen: bool,
    driver: Driver<Toy>,
    whims: fastrand::Rng,
}

impl Peer {
    pub(crate) fn new(lifecycle: Lifecycle<Toy>, seed: u64) -> Self {
        let whims = fastrand::Rng::with_seed(seed);
        Self { lifecycle, inputs: Vec::new(), is_frozen: false, driver: Driver::default(), whims }
    }

    pub(crate) fn frame(&mut self, now: Duration, ticks: u32) {
        if self.is_frozen {
            return;
        }
        self.driver.obey(self.lifecycle.poll(now));
        for _ in 0..ticks {
            self.driver.tick(&mut self.lifecycle, |attempt, _| {
                let input = self.whims.u8(..3);
                if attempt == Attempt::First {
                    self.inputs.push(input);
                }
                [input; 2]
            });
        }
        self.driver.report(&mut self.lifecycle, |_| {});
    }

    pub(crate) fn phase(&self) -> Phase {
        self.lifecycle.status().phase
    }

    pub(crate) fn result(&self) -> Option<ToyState> {
        self.lifecycle.status().finished.map(|finished| finished.state.clone())
    }
}

pub(crate) struct Pair {
    pub(crate) host: Peer,
    pub(crate) guest: Peer,
    pub(crate) network: Network,
}

impl Pair {
    /// Two peers whose links have yet to report anything.
    pub(crate) fn apart(setup: ToySetup) -> Self {
        let network = Network::default();
        let host = Lifecycle::host(network.end(0), invitation(), "Ada", setup.into()).unwrap();
        let guest = Lifecycle::join(network.end(1), invitation(), "Bo");
        Self { host: Peer::new(host, 1), guest: Peer::new(guest, 2), network }
    }

    pub(crate) fn in_lobby(setup: ToySetup, round_trip_ms: u64) -> Self {
        let mut pair = Self::apart(setup);
        pair.network.wires().one_way = Duration::from_millis(round_trip_ms / 2);
        for seat in 0..2 {
            pair.network.tell(seat, [LinkEvent::EnteredRoom, LinkEvent::PartnerFound, LinkEvent::Connected]);
        }
        pair.run_until(|pair| pair.guest.lifecycle.status().setup.is_some());
        pair
    }

    pub(crate) fn playing(setup: ToySetup, round_trip_ms: u64) -> Self {
        let mut pair = Self::in_lobby(setup, round_trip_ms);
        pair.start();
        pair
    }

    pub(crate) fn start(&mut self) {
        self.host.lifecycle.set_ready(true);
        self.guest.lifecycle.set_ready(true);
        self.run_until_both(Phase::Playing);
    }

    pub(crate) fn now(&self) -> Duration {
        self.network.wires().now
    }

    /// Each tick is two frames, as on a fast screen, so that some frames only poll.
    pub(crate) fn tick(&mut self) {
        for ticks in [1, 0] {
            self.network.wires().now += TICK / 2;
            self.host.frame(self.now(), ticks);
            self.guest.frame(self.now(), 1 - ticks);
        }
    }

    pub(crate) fn run_for(&mut self, seconds: u32) {
        (0..seconds * 60).for_each(|_| self.tick());
    }

    /// Returns how long that took.
    pub(crate) fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) -> Duration {
        let began = self.now();
        while !is_done(self) {
            assert!(self.now() < began + Duration::from_secs(90), "stuck at {:?}", self.phases());
            self.tick();
        }
        self.now() - began
    }

    pub(crate) fn run_until_both(&mut self, phase: Phase) -> Duration {
        self.run_until(|pair| pair.phases() == [phase.clone(), phase.clone()])
    }

    pub(crate) fn phases(&self) -> [Phase; 2] {
        [self.host.phase(), self.guest.phase()]
    }
}
