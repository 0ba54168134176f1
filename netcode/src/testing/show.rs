//! Two peers, the host's broadcaster and its spectators, on a clock that the test turns.

use std::time::Duration;

use super::player::Player;
use super::toy::ToyState;
use super::{GUEST, HOST, Network, TICK, Toy, ToySetup, credentials};
use crate::{Broadcaster, Invitation, Link, Phase, RoomCode, Shown, Spectator, SpectatorPhase, Ticket};

pub(crate) struct Viewer {
    pub(crate) spectator: Spectator<Toy>,
    pub(crate) is_frozen: bool,
    pub(crate) starts: u32,
    /// How many ticks each frame has shown.
    pub(crate) steps: Vec<u32>,
    pub(crate) results: Vec<ToyState>,
}

impl Viewer {
    fn frame(&mut self, now: Duration) {
        let (mut tick, mut steps) = (self.spectator.game().map(|game| game.tick), 0);
        self.spectator.poll(now);
        self.spectator.play(TICK, &mut |shown, game| match shown {
            Shown::Started => self.starts += 1,
            Shown::Stepped => {
                assert_eq!(tick.replace(game.tick), Some(game.tick - 1), "a spectator never rolls back");
                steps += 1;
            }
            Shown::Finished => self.results.push(game.clone()),
        });
        self.steps.push(steps);
    }

    pub(crate) fn phase(&self) -> SpectatorPhase {
        self.spectator.phase()
    }
}

pub(crate) struct Show {
    pub(crate) network: Network,
    pub(crate) players: [Player<Toy>; 2],
    /// Each is on a machine of its own, after the players'.
    pub(crate) viewers: Vec<Viewer>,
    is_host_down: bool,
    rng: fastrand::Rng,
}

impl Show {
    /// The host allows spectators, and nobody is ready.
    pub(crate) fn new(setup: ToySetup, round_trip_ms: u64) -> Self {
        let network = Network::new();
        network.set_round_trip(Duration::from_millis(round_trip_ms));
        network.world().is_recording = true;
        let launch = |machine| Player::launch(&network, machine, &setup.clone().into(), Ticket::random());
        let mut players = [HOST, GUEST].map(|machine| launch(machine).unwrap());
        players[HOST].allow_spectators(&network);
        let rng = fastrand::Rng::with_seed(0);
        let mut show = Self { network, players, viewers: Vec::new(), is_host_down: false, rng };
        show.run_until(|show| show.players[GUEST].lifecycle.status().phase == Phase::Lobby);
        show
    }

    pub(crate) fn machine_of(viewer: usize) -> usize {
        viewer + 2
    }

    pub(crate) fn broadcaster(&mut self) -> &mut Broadcaster<Toy> {
        self.players[HOST].broadcaster.as_mut().unwrap()
    }

    pub(crate) fn names(&self) -> Vec<&str> {
        self.players[HOST].broadcaster.iter().flat_map(Broadcaster::watchers).map(|it| &*it.name).collect()
    }

    /// A new spectator, in place of any on that machine. Its name is its number.
    pub(crate) fn seat_viewer(&mut self, index: usize, link: impl Into<Box<dyn Link>>, code: RoomCode) {
        let invitation = Invitation { code, ..credentials("", None).invitation };
        let spectator = Spectator::new(link, invitation, &index.to_string());
        let viewer =
            Viewer { spectator, is_frozen: false, starts: 0, steps: Vec::new(), results: Vec::new() };
        self.viewers.splice(index..self.viewers.len().min(index + 1), [viewer]);
    }

    pub(crate) fn add_viewer_by(&mut self, code: RoomCode) {
        let index = self.viewers.len();
        self.seat_viewer(index, self.network.link_to_either(Self::machine_of(index)), code);
    }

    pub(crate) fn add_viewers(&mut self, count: usize) {
        let code = self.broadcaster().code();
        (0..count).for_each(|_| self.add_viewer_by(code));
    }

    pub(crate) fn crash_host(&mut self) {
        self.network.kill(HOST);
        (self.players[HOST].broadcaster, self.is_host_down) = (None, true);
    }

    pub(crate) fn start(&mut self) {
        let began = self.now();
        while self.players.iter().any(|player| player.lifecycle.status().phase != Phase::Playing) {
            assert!(self.now() < began + Duration::from_secs(60), "the match does not start");
            self.players.iter_mut().for_each(|player| player.lifecycle.set_ready(true));
            self.tick();
        }
    }

    /// Plays to the end, and gives the result.
    pub(crate) fn finish(&mut self) -> ToyState {
        self.run_until(|show| show.players.iter().all(|player| player.result().is_some()));
        assert_eq!(self.players[HOST].result(), self.players[GUEST].result());
        self.players[HOST].result().unwrap().clone()
    }

    pub(crate) fn now(&self) -> Duration {
        self.network.world().now
    }

    pub(crate) fn tick(&mut self) {
        let now = self.now() + TICK;
        self.network.advance_to(now);
        for player in self.players.iter_mut().skip(self.is_host_down.into()) {
            player.frame(now, true, |_, _| self.rng.u8(..3));
        }
        self.viewers.iter_mut().filter(|viewer| !viewer.is_frozen).for_each(|viewer| viewer.frame(now));
    }

    pub(crate) fn run_for(&mut self, seconds: u32) {
        (0..seconds * 60).for_each(|_| self.tick());
    }

    /// Returns how long that took.
    #[track_caller]
    pub(crate) fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) -> Duration {
        let began = self.now();
        while !is_done(self) {
            let players = self.players.iter().map(|player| player.lifecycle.status().phase);
            let phases = || (Vec::from_iter(players), Vec::from_iter(self.viewers.iter().map(Viewer::phase)));
            assert!(self.now() < began + Duration::from_secs(120), "stuck at {:?}", phases());
            self.tick();
        }
        self.now() - began
    }
}
