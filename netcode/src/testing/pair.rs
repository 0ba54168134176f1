//! Two peers on a clock that the test turns.

use std::time::Duration;

use super::fake_session::FakeSession;
use super::toy::ToyState;
use super::{Network, TICK, Toy, ToySetup};
use crate::{
    Credentials, Desync, Driver, Event, Invitation, Lifecycle, MatchId, Notice, Order, Phase, TickAttempt,
    Ticket,
};

/// The machines of a [`Network`].
pub(crate) const HOST: usize = 0;
pub(crate) const GUEST: usize = 1;
pub(crate) const STRANGER: usize = 2;

#[derive(Clone, Copy)]
pub(crate) enum Engine {
    /// GGRS itself. It reads the wall clock only for its reports on who is ahead.
    Ggrs,
    Fake,
}

enum Running {
    Ggrs(Box<Driver<Toy>>),
    Fake(Option<FakeSession>),
}

pub(crate) struct Peer {
    pub(crate) lifecycle: Lifecycle<Toy>,
    /// Every input that this peer has given on a first attempt.
    pub(crate) inputs: Vec<u8>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) desyncs: Vec<Desync<Toy>>,
    pub(crate) is_frozen: bool,
    /// What it would find in its data folder.
    pub(crate) ticket: Option<Ticket>,
    running: Running,
    rng: fastrand::Rng,
}

impl Peer {
    pub(crate) fn new(lifecycle: Lifecycle<Toy>, engine: Engine, seed: u64) -> Self {
        let running = match engine {
            Engine::Ggrs => Running::Ggrs(Box::default()),
            Engine::Fake => Running::Fake(None),
        };
        let (ticket, rng) = (lifecycle.ticket(), fastrand::Rng::with_seed(seed));
        let (inputs, notices, desyncs) = Default::default();
        Self { lifecycle, inputs, notices, desyncs, is_frozen: false, ticket, running, rng }
    }

    pub(crate) fn frame(&mut self, now: Duration, ticks: u32) {
        if self.is_frozen {
            return;
        }
        let (order, lifecycle) = (self.lifecycle.poll(now), &mut self.lifecycle);
        let mut input = |attempt| {
            let input = self.rng.u8(..3);
            self.inputs.extend((attempt == TickAttempt::First).then_some(input));
            input
        };
        match &mut self.running {
            Running::Ggrs(driver) => {
                driver.apply(order);
                (0..ticks).for_each(|_| driver.tick(lifecycle, |attempt, _| [input(attempt); 2]));
                driver.report(lifecycle, |_| {});
            }
            Running::Fake(session) => {
                match order {
                    Some(Order::Start(start)) => *session = Some(FakeSession::new(start)),
                    Some(Order::Stop) => *session = None,
                    None => {}
                }
                if let Some(session) = session {
                    (0..ticks).for_each(|_| session.tick(lifecycle, &mut input));
                    lifecycle.report(session.report(), |_| {});
                }
            }
        }
        while let Some(event) = lifecycle.take_event() {
            match event {
                Event::Notice(notice) => self.notices.push(notice),
                Event::Desync(desync) => self.desyncs.push(desync),
            }
        }
        self.ticket = lifecycle.ticket().or(self.ticket);
    }

    pub(crate) fn phase(&self) -> Phase {
        self.lifecycle.status().phase
    }

    pub(crate) fn result(&self) -> Option<ToyState> {
        self.lifecycle.status().finished.map(|finished| finished.state.clone())
    }

    /// Of the confirmed game or the result.
    pub(crate) fn tick(&self) -> Option<u32> {
        self.lifecycle
            .confirmed()
            .map(|confirmed| confirmed.state.clone())
            .or(self.result())
            .map(|state| state.tick)
    }

    /// Of the confirmed game or the result.
    pub(crate) fn match_id(&self) -> Option<MatchId> {
        self.lifecycle.confirmed().or(self.lifecycle.status().finished).map(|confirmed| confirmed.id)
    }

    /// All its events, of which none may be a desync.
    pub(crate) fn only_notices(&self) -> &[Notice] {
        assert!(self.desyncs.is_empty());
        &self.notices
    }

    pub(crate) fn was_told(&self, notice: Notice) -> bool {
        self.notices.contains(&notice)
    }
}

pub(crate) struct Pair {
    pub(crate) host: Peer,
    pub(crate) guest: Peer,
    /// Somebody else who knows the code.
    pub(crate) stranger: Option<Peer>,
    pub(crate) network: Network,
    setup: ToySetup,
    engine: Engine,
}

pub(crate) fn credentials(name: &str, ticket: Option<Ticket>) -> Credentials {
    let invitation = Invitation::parse("den/KX7M4P", None).unwrap();
    Credentials { invitation, name: name.into(), ticket: ticket.unwrap_or_else(Ticket::random) }
}

fn launch(
    network: &Network,
    machine: usize,
    setup: &ToySetup,
    ticket: Option<Ticket>,
    engine: Engine,
) -> Peer {
    let (link, seat) = (network.link(machine), credentials(["Ada", "Bo", "Cy"][machine], ticket));
    let lifecycle = match machine {
        HOST => Lifecycle::host(link, &seat, setup.clone().into()).unwrap(),
        _ => Lifecycle::join(link, &seat),
    };
    Peer::new(lifecycle, engine, machine as u64)
}

impl Pair {
    /// Two peers that have yet to be polled.
    pub(crate) fn new(setup: ToySetup, round_trip_ms: u64, engine: Engine) -> Self {
        let network = Network::new();
        network.set_round_trip(Duration::from_millis(round_trip_ms / 2 * 2));
        let [host, guest] = [HOST, GUEST].map(|machine| launch(&network, machine, &setup, None, engine));
        Self { host, guest, stranger: None, network, setup, engine }
    }

    pub(crate) fn in_lobby(setup: ToySetup, round_trip_ms: u64) -> Self {
        let mut pair = Self::new(setup, round_trip_ms, Engine::Ggrs);
        pair.run_until(|pair| pair.guest.lifecycle.status().setup.is_some());
        pair
    }

    pub(crate) fn playing(setup: ToySetup, round_trip_ms: u64) -> Self {
        let mut pair = Self::in_lobby(setup, round_trip_ms);
        pair.start();
        pair
    }

    pub(crate) fn start(&mut self) {
        let began = self.now();
        while self.phases() != [Phase::Playing, Phase::Playing] {
            assert!(self.now() < began + Duration::from_secs(60), "stuck at {:?}", self.phases());
            self.host.lifecycle.set_ready(true);
            self.guest.lifecycle.set_ready(true);
            self.tick();
        }
    }

    pub(crate) fn peer(&mut self, machine: usize) -> &mut Peer {
        if machine == HOST { &mut self.host } else { &mut self.guest }
    }

    pub(crate) fn kill(&mut self, machine: usize) {
        self.network.kill(machine);
        self.peer(machine).is_frozen = true;
    }

    /// Runs the same command again.
    pub(crate) fn restart(&mut self, machine: usize) {
        let ticket = self.peer(machine).ticket;
        *self.peer(machine) = launch(&self.network, machine, &self.setup, ticket, self.engine);
    }

    pub(crate) fn bring_stranger(&mut self) {
        self.stranger = Some(launch(&self.network, STRANGER, &self.setup, None, self.engine));
    }

    pub(crate) fn dismiss_stranger(&mut self) {
        self.network.kill(STRANGER);
        self.stranger = None;
    }

    pub(crate) fn now(&self) -> Duration {
        self.network.world().now
    }

    /// Each tick is two frames, as on a fast screen, so that some frames only poll.
    pub(crate) fn tick(&mut self) {
        for ticks in [1, 0] {
            self.network.world().now += TICK / 2;
            let now = self.now();
            self.host.frame(now, ticks);
            self.guest.frame(now, 1 - ticks);
            self.stranger.iter_mut().for_each(|stranger| stranger.frame(now, ticks));
        }
    }

    pub(crate) fn run_for(&mut self, seconds: u32) {
        (0..seconds * 60).for_each(|_| self.tick());
    }

    /// Returns how long that took.
    #[track_caller]
    pub(crate) fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) -> Duration {
        let began = self.now();
        while !is_done(self) {
            assert!(self.now() < began + Duration::from_secs(120), "stuck at {:?}", self.phases());
            self.tick();
        }
        self.now() - began
    }

    #[track_caller]
    pub(crate) fn run_until_both(&mut self, phase: Phase) -> Duration {
        self.run_until(|pair| pair.phases() == [phase.clone(), phase.clone()])
    }

    /// Plays to the end, on which both have to agree.
    #[track_caller]
    pub(crate) fn finish(&mut self) {
        self.run_until_both(Phase::Finished);
        assert_eq!(self.host.result().unwrap(), self.guest.result().unwrap());
    }

    pub(crate) fn phases(&self) -> [Phase; 2] {
        [self.host.phase(), self.guest.phase()]
    }
}
