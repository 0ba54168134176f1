//! Two peers on a clock that the test turns.

use std::time::Duration;

use super::fake_session::FakeSession;
use super::toy::{Toy, ToySetup, ToyState};
use super::{GUEST, HOST, Network, STRANGER, TICK, credentials};
use crate::{
    ConfirmedMatch, Corruption, Desync, Driver, Event, Lifecycle, MatchId, Notice, Order, Phase, Tick,
    TickAttempt, Ticket,
};

#[derive(Clone, Copy)]
pub(crate) enum Engine {
    /// GGRS itself. It reads the wall clock only for its reports on who is ahead.
    Ggrs,
    Fake,
}

pub(crate) struct Peer {
    pub(crate) lifecycle: Lifecycle<Toy>,
    /// Every input that this peer has given on a first attempt.
    pub(crate) inputs: Vec<u8>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) desyncs: Vec<Desync<Toy>>,
    /// While this is set, [`Pair::tick`] gives it no frames.
    pub(crate) is_frozen: bool,
    /// What it would find in its data folder.
    pub(crate) ticket: Option<Ticket>,
    engine: Engine,
    driver: Driver<Toy>,
    fake_session: Option<FakeSession<Toy>>,
    rng: fastrand::Rng,
}

impl Peer {
    pub(crate) fn new(lifecycle: Lifecycle<Toy>, engine: Engine, seed: u64) -> Self {
        let (ticket, rng) = (lifecycle.ticket(), fastrand::Rng::with_seed(seed));
        let (inputs, notices, desyncs, is_frozen, driver, fake_session) = Default::default();
        Self { lifecycle, inputs, notices, desyncs, is_frozen, ticket, engine, driver, fake_session, rng }
    }

    pub(crate) fn frame(&mut self, now: Duration, ticks: u32) {
        let (order, lifecycle) = (self.lifecycle.poll(now), &mut self.lifecycle);
        let mut input = |attempt| {
            let input = self.rng.u8(..3);
            self.inputs.extend((attempt == TickAttempt::First).then_some(input));
            input
        };
        match (self.engine, order) {
            (Engine::Ggrs, order) => self.driver.apply(order),
            (Engine::Fake, Some(Order::Start(start))) => self.fake_session = Some(FakeSession::new(start)),
            (Engine::Fake, Some(Order::Stop)) => self.fake_session = None,
            (Engine::Fake, None) => {}
        }
        if let Some(session) = &mut self.fake_session {
            (0..ticks).for_each(|_| session.tick(lifecycle, |attempt, _, _| input(attempt)));
            lifecycle.report(session.report(), |_| {});
        } else {
            (0..ticks).for_each(|_| self.driver.tick(lifecycle, |attempt, _| [input(attempt); 2]));
            self.driver.report(lifecycle, |_| {});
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

    fn game_or_result(&self) -> Option<&ConfirmedMatch<Toy>> {
        self.lifecycle.confirmed().or(self.lifecycle.status().finished)
    }

    pub(crate) fn tick(&self) -> Option<u32> {
        self.game_or_result().map(|game| game.state.tick)
    }

    pub(crate) fn match_id(&self) -> Option<MatchId> {
        self.game_or_result().map(|game| game.id)
    }

    /// Has its next epoch go wrong at this tick.
    pub(crate) fn corrupt_at(&mut self, tick: u32) {
        self.lifecycle.corrupt(Corruption { tick: Tick(tick), damage: |state| state.marks ^= 1 });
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
}

fn launch(network: &Network, machine: usize, setup: &ToySetup, ticket: Option<Ticket>) -> Lifecycle<Toy> {
    let (link, seat) = (network.link(machine), credentials(["Ada", "Bo", "Cy"][machine], ticket));
    match machine {
        HOST => Lifecycle::host(link, &seat, setup.clone().into()).unwrap(),
        _ => Lifecycle::join(link, &seat),
    }
}

impl Pair {
    /// Two peers that have yet to be polled.
    pub(crate) fn new(setup: ToySetup, round_trip_ms: u64, engine: Engine) -> Self {
        let network = Network::new();
        network.set_round_trip(Duration::from_millis(round_trip_ms / 2 * 2));
        network.world().is_recording = true;
        let [host, guest] =
            [HOST, GUEST].map(|it| Peer::new(launch(&network, it, &setup, None), engine, it as u64));
        Self { host, guest, stranger: None, network, setup }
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

    pub(crate) fn peers(&self) -> [&Peer; 2] {
        [&self.host, &self.guest]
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
        let lifecycle = launch(&self.network, machine, &self.setup, self.peers()[machine].ticket);
        *self.peer(machine) = Peer::new(lifecycle, self.host.engine, machine as u64);
    }

    pub(crate) fn bring_stranger(&mut self) {
        let lifecycle = launch(&self.network, STRANGER, &self.setup, None);
        self.stranger = Some(Peer::new(lifecycle, self.host.engine, STRANGER as u64));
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
            for (peer, ticks) in [(&mut self.host, ticks), (&mut self.guest, 1 - ticks)] {
                if !peer.is_frozen {
                    peer.frame(now, ticks);
                }
            }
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
