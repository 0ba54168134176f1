//! The machines of one seed, and what happens on them in a tick.

use std::collections::VecDeque;
use std::fmt;
use std::time::Duration;

use super::audience::Audience;
use super::checked::Checked;
use super::fault::Fault;
use super::promise::{Log, Promise, broken, require};
use super::witness::Witness;
use super::{Faults, MakeInput, Summary};
use crate::testing::fake_session::bytes_of;
use crate::testing::player::Player;
use crate::testing::{GUEST, HOST, Network, TICK};
use crate::{LinkPath, MatchSettings, Phase, Simulation, Tick, Ticket};

const TICKS_A_HOLD: u8 = 8;
const MAX_INPUT_BYTES: usize = 64;

/// The confirmed tick, and the stalls so far.
type Progress = (Option<Tick>, u32);

/// What a run is compared by.
#[derive(Default)]
pub(super) struct Trace {
    /// For every tick, its time and each player's.
    pub(super) ticks: Vec<(Duration, [Progress; 2])>,
    /// When each wait for the spectators has ended. A run with none waits just as long.
    pub(super) waits: VecDeque<Duration>,
}

pub(super) struct Run<'a, S: Simulation> {
    pub(super) network: Network,
    pub(super) now: Duration,
    pub(super) players: [Player<Checked<S>>; 2],
    pub(super) stranger: Option<Player<Checked<S>>>,
    pub(super) audience: Audience<S>,
    pub(super) witnesses: [Witness; 2],
    /// The spectators have their own, so that the players' faults are the same for any number of them.
    pub(super) rng: fastrand::Rng,
    pub(super) is_stock: bool,
    /// Without it, all is played through tunnels.
    pub(super) has_udp: bool,
    /// As a person does, and a script does not.
    pub(super) guest_waits: bool,
    /// Whether each player takes a stand-in, rather than wait.
    pub(super) plays_on: [bool; 2],
    /// Each with the second at which it ends.
    pub(super) faults: Vec<(Fault, u32)>,
    pub(super) is_frozen: [bool; 2],
    pub(super) corruptions: u32,
    /// What each has last set.
    pub(super) presences: [u32; 2],
    pub(super) summary: Summary,
    pub(super) trace: Option<&'a mut Trace>,
    pub(super) log: &'a mut Log,
    settings: MatchSettings<S::Setup>,
    hands: Hands<'a, S>,
}

/// What plays the seats.
struct Hands<'a, S: Simulation> {
    input: &'a MakeInput<S>,
    rng: fastrand::Rng,
    held: [u64; 2],
    /// Whose length is known to be right.
    checked: [Option<S::Input>; 2],
}

impl<S: Simulation> Hands<'_, S> {
    fn input(&mut self, game: &S::State, seat: usize) -> S::Input {
        if self.rng.u8(..TICKS_A_HOLD) == 0 {
            self.held[seat] = self.rng.u64(..);
        }
        let input = (self.input)(self.held[seat], game, seat);
        if self.checked[seat].replace(input) != Some(input) {
            let [bytes, usual] = [input, S::Input::default()].map(|input| bytes_of(&input).len());
            require(
                bytes == usual && (1..=MAX_INPUT_BYTES).contains(&bytes),
                Promise::ContractIsKept,
                || format!("an input has {bytes} bytes, and the default has {usual}"),
            );
        }
        input
    }
}

impl<'a, S: Simulation> Run<'a, S> {
    pub(super) fn new(
        Faults { setup, input }: &'a Faults<S>,
        seed: u64,
        spectators: usize,
        trace: Option<&'a mut Trace>,
        log: &'a mut Log,
    ) -> Self {
        let (mut rng, network) = (fastrand::Rng::with_seed(seed), Network::new());
        let (round_trip, limit) = (Duration::from_millis(rng.u64(0..=250)), Tick(rng.u32(300..5000)));
        let is_stock = rng.u8(..4) == 0;
        let (has_udp, guest_waits, plays_on) =
            (rng.u8(..6) > 0 || is_stock, rng.u8(..3) > 0, [rng.bool(), rng.bool()]);
        network.set_round_trip(round_trip);
        network.set_udp(has_udp);
        network.world().rng = rng.fork();
        let settings = MatchSettings { setup: setup.clone(), tick_limit: Some(limit) };
        let players = [HOST, GUEST].map(|machine| launch(&network, machine, &settings, Ticket::random()));
        let mut run = Self {
            hands: Hands { input: &**input, rng: rng.fork(), held: [0; 2], checked: [None; 2] },
            audience: Audience::new(&network, spectators, &players[HOST].ticket, rng.fork()),
            network,
            now: Duration::ZERO,
            players,
            stranger: None,
            witnesses: Default::default(),
            rng,
            is_stock,
            has_udp,
            guest_waits,
            plays_on,
            faults: Vec::new(),
            is_frozen: [false; 2],
            corruptions: 0,
            presences: [0; 2],
            summary: Summary::default(),
            trace,
            log,
            settings,
        };
        run.note(format_args!(
            "round trip: {round_trip:?}, last tick: {limit}, stock server: {is_stock}, UDP: {has_udp}, \
             guest waits for host: {guest_waits}, host and guest play on: {plays_on:?}"
        ));
        run.end(Fault::ServerDown);
        [HOST, GUEST].into_iter().for_each(|machine| run.prepare(machine));
        run
    }

    pub(super) fn note(&mut self, line: fmt::Arguments) {
        self.log.note(self.now, line);
    }

    pub(super) fn phases(&self) -> [Phase; 2] {
        self.players.each_ref().map(|player| player.lifecycle.status().phase)
    }

    pub(super) fn launch(&self, machine: usize, ticket: Ticket) -> Player<Checked<S>> {
        launch(&self.network, machine, &self.settings, ticket)
    }

    /// Runs the same command again.
    pub(super) fn restart(&mut self, machine: usize) {
        self.players[machine] = self.launch(machine, self.players[machine].ticket);
        (self.witnesses[machine], self.is_frozen[machine]) = (self.witnesses[machine].restarted(), false);
        self.prepare(machine);
    }

    fn prepare(&mut self, machine: usize) {
        let player = &mut self.players[machine];
        player.lifecycle.set_presence(&self.presences[machine]);
        match machine {
            HOST if !self.audience.is_empty() => player.allow_spectators(&self.network),
            GUEST if self.guest_waits => player.lifecycle.wait_for_host(),
            _ => {}
        }
    }

    pub(super) fn tick(&mut self) {
        // Two frames, as on a fast screen, so that some frames only poll.
        self.frame(HOST);
        self.frame(GUEST);
        self.summary.watched_ticks += self.audience.frame(self.now, self.log);
        if let Some(stranger) = &self.stranger {
            require(stranger.game().is_none(), Promise::SeatIsKept, || "a stranger has the game");
            self.stranger.take_if(|_| self.players[HOST].result().is_some());
        }
        // A guest whose result could not be got across has gone home, so the host has to finish alone.
        let guest = &self.players[GUEST];
        self.plays_on[HOST] |= guest.lifecycle.has_parted() && guest.result().is_some();
        for machine in [HOST, GUEST] {
            self.witness(machine);
            self.react(machine);
        }
        if let Some(trace) = &mut self.trace {
            let progress = |it: &Player<Checked<S>>| {
                (it.game().map(|it| S::tick(&it.state.game)), it.lifecycle.network_stats().stalled_ticks)
            };
            trace.ticks.push((self.now, self.players.each_ref().map(progress)));
        }
    }

    /// Only one machine has a tick in it.
    fn frame(&mut self, ticking: usize) {
        self.now += TICK / 2;
        self.network.advance_to(self.now);
        for (machine, player) in self.players.iter_mut().chain(&mut self.stranger).enumerate() {
            if self.is_frozen.get(machine) != Some(&true) {
                player.frame(self.now, machine == ticking, |state, seat| self.hands.input(&state.game, seat));
            }
        }
    }

    /// Does what the person at that machine would.
    fn react(&mut self, machine: usize) {
        let player = &mut self.players[machine];
        if self.plays_on[machine] && player.lifecycle.confirmed().is_some() {
            player.lifecycle.play_on();
        }
        // Somebody who is told that there is no way back tries again.
        if player.lifecycle.has_parted() && player.game().is_none() && !self.is_dead(machine) {
            let phase = &self.phases()[machine];
            let name = Witness::name(machine);
            require(self.witnesses[machine].tick.is_none(), Promise::MatchIsKept, || {
                format!("the {name} loses it to {phase:?}")
            });
            self.note(format_args!("the {name} starts again after {phase:?}"));
            self.restart(machine);
        }
    }

    /// Counts ticks that the host has just confirmed.
    pub(super) fn count_ticks(&mut self, ticks: u32, phase: &Phase) {
        let path = self.players[HOST].lifecycle.network_stats().path;
        if *phase == Phase::Playing && path == Some(LinkPath::Websocket) {
            self.summary.tunnelled_ticks += ticks;
        }
    }
}

fn launch<S: Simulation>(
    network: &Network,
    machine: usize,
    settings: &MatchSettings<S::Setup>,
    ticket: Ticket,
) -> Player<S> {
    let launched = Player::launch(network, machine, settings, ticket);
    launched.unwrap_or_else(|failure| broken(Promise::ContractIsKept, failure))
}
