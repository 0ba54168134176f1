//! The course of a seed, from the lobby to the rematch, and the promises that have to hold at its end.

use std::time::Duration;

use super::Summary;
use super::checked::Checked;
use super::fault::{Fault, draw_seconds};
use super::promise::{Promise, broken, require};
use super::run::Run;
use crate::testing::{GUEST, HOST};
use crate::{Failure, MatchId, Phase, Role, Simulation, TICKS_PER_SECOND, Tick};

const FAULT_SECONDS: u32 = 60;
const SECONDS_A_FAULT: u32 = 5;
/// One seed in so many is an outage.
const OUTAGE_INTERVAL: u8 = 11;
/// From the healing to playing together, on a round trip of up to 250 ms.
const CONVERGENCE_TIME: Duration = Duration::from_secs(20);
const START_TIME: Duration = Duration::from_secs(60);
/// More than the longest match takes.
const MATCH_TIME: Duration = Duration::from_secs(120);
/// From the players' result to the spectators', who may be backing off from a server that has refused them.
const SPECTATORS_TIME: Duration = Duration::from_secs(30);
const REMATCH_TICKS: Tick = Tick(120);

impl<S: Simulation> Run<'_, S> {
    pub(super) fn play(mut self) -> Summary {
        self.run_until(START_TIME, Promise::PlayResumes, |run| run.phases()[GUEST] == Phase::Lobby);
        if self.rng.bool() {
            let role = if self.rng.bool() { Role::Host } else { Role::Guest };
            self.strike(Fault::Desync(role), 0);
        }
        let (id, loss) = (self.start(Promise::PlayResumes), self.rng.f64() * 0.2);
        self.note(format_args!("the match has begun, and the loss is {loss:.2}"));
        self.network.set_loss(loss);
        if self.rng.u8(..OUTAGE_INTERVAL) == 0 && self.players[HOST].result().is_none() {
            self.outage(id);
        } else {
            self.inject_faults();
            self.converge(id);
        }
        self.summary
    }

    fn inject_faults(&mut self) {
        for second in 0..FAULT_SECONDS {
            self.heal(second);
            let strikes_at = self.rng.u32(..TICKS_PER_SECOND * SECONDS_A_FAULT);
            for tick in 0..TICKS_PER_SECOND {
                if tick == strikes_at {
                    let (fault, seconds) = (Fault::draw(&mut self.rng), draw_seconds(&mut self.rng));
                    self.strike(fault, second + seconds);
                }
                self.tick();
            }
        }
        self.heal_all();
        self.network.set_loss(0.0);
    }

    fn heal_all(&mut self) {
        self.heal(u32::MAX);
        self.audience.is_spared = true;
        self.note(format_args!("the faults are over"));
    }

    fn converge(&mut self, id: Option<MatchId>) {
        let timeout = CONVERGENCE_TIME + self.players[HOST].lifecycle.backoff();
        self.run_until(timeout, Promise::PlayResumes, |run| {
            run.phases() == [Phase::Playing, Phase::Playing] || run.results() > 0
        });
        // A guest who has finished alone waits only so long to pass the result to a host who has crashed.
        if self.phases()[GUEST] == Phase::Failed(Failure::Stalled) && self.players[HOST].game().is_none() {
            return self.require_result(GUEST, id);
        }
        self.run_until(MATCH_TIME, Promise::PlayResumes, |run| run.results() == 2);
        [HOST, GUEST].into_iter().for_each(|machine| self.require_result(machine, id));
        // A host who calls a match off does not wait to hear that the guest knows.
        let is_called_off = self.players[HOST].lifecycle.finished().is_some_and(|it| it.is_called_off);
        let [host_apart, guest_apart] = self.witnesses.map(|witness| witness.finished_apart);
        if !(guest_apart && (host_apart || is_called_off)) {
            self.require_one_result();
        }
        self.run_for(5);
        self.await_spectators();
        if !matches!(self.phases()[GUEST], Phase::Failed(Failure::PartnerLost | Failure::Stalled)) {
            self.rematch();
        }
    }

    fn rematch(&mut self) {
        let offered = self.players[HOST].lifecycle.limit_next_match(REMATCH_TICKS);
        offered.unwrap_or_else(|failure| broken(Promise::ContractIsKept, format!("the rematch: {failure}")));
        self.start(Promise::RematchStarts);
        self.note(format_args!("the rematch has begun"));
        self.run_until(CONVERGENCE_TIME, Promise::RematchStarts, |run| {
            run.phases() == [Phase::Finished, Phase::Finished]
        });
        self.require_one_result();
        let heard = [GUEST, HOST].map(|machine| self.witnesses[machine].heard);
        require(heard == self.presences, Promise::PresenceArrives, || {
            format!("they have set {:?}, and {heard:?} have come", self.presences)
        });
        self.await_spectators();
    }

    /// The host crashes, and cannot reach the guest for so long that it may begin another match.
    fn outage(&mut self, id: Option<MatchId>) {
        let (begins_anew, calm, seconds) = (self.rng.u8(..4) > 0, self.rng.u32(..4), self.rng.u32(20..60));
        self.run_for(calm);
        self.strike(Fault::Cut(Role::Guest), u32::MAX);
        self.strike(Fault::Crash(Role::Host), 0);
        self.heal(0);
        for _ in 0..seconds * TICKS_PER_SECOND {
            self.tick();
            if begins_anew && self.players[HOST].result().is_none() {
                self.players[HOST].lifecycle.play_on();
            }
        }
        self.heal_all();
        self.plays_on[GUEST] = true;
        self.run_until(MATCH_TIME, Promise::PlayResumes, |run| {
            let guest = &run.players[GUEST];
            guest.result().is_some() || guest.game().map(|game| game.id) != id
        });
        self.require_result(GUEST, id);
        self.network.set_loss(0.0);
        self.await_spectators();
    }

    /// Has both get ready until each has another match than now, and gives its id.
    fn start(&mut self, promise: Promise) -> Option<MatchId> {
        let id = |run: &Self, machine: usize| run.players[machine].game().map(|game| game.id);
        let (last, deadline) = (id(self, HOST), self.now + START_TIME);
        let has_begun = |run: &Self, machine: usize| {
            id(run, machine) != last && matches!(run.phases()[machine], Phase::Playing | Phase::Finished)
        };
        while !has_begun(self, HOST) || !has_begun(self, GUEST) {
            self.require_in_time(deadline, promise);
            for machine in [HOST, GUEST] {
                if id(self, machine) == last {
                    self.players[machine].lifecycle.set_ready(true);
                }
            }
            self.tick();
        }
        id(self, HOST)
    }

    /// Until the honest ones have been shown the host's result, if the host has one.
    fn await_spectators(&mut self) {
        if self.audience.is_empty() {
            let until = self.trace.as_mut().and_then(|trace| trace.waits.pop_front()).unwrap_or_default();
            return self.run_until(MATCH_TIME, Promise::SpectatorsGoUnnoticed, |run| run.now >= until);
        }
        let deadline = self.now + SPECTATORS_TIME;
        while let Some(result) = self.players[HOST].result().map(Checked::<S>::checksum)
            && let Some((number, phase)) = self.audience.straggler(result)
        {
            require(self.now < deadline, Promise::SpectatorsSeeTheEnd, || {
                format!("spectator {number} is left at {phase:?}")
            });
            self.tick();
        }
        self.trace.iter_mut().for_each(|trace| trace.waits.push_back(self.now));
    }

    fn results(&self) -> usize {
        self.players.iter().filter(|player| player.result().is_some()).count()
    }

    fn require_result(&mut self, machine: usize, id: Option<MatchId>) {
        let result = self.players[machine].lifecycle.finished().filter(|result| Some(result.id) == id);
        let result = result.unwrap_or_else(|| broken(Promise::MatchIsKept, "another has taken its place"));
        self.summary.ticks = S::tick(&result.state.game).0;
    }

    fn require_one_result(&self) {
        let results = self.players.each_ref().map(|player| player.result());
        let [host, guest] = results.map(|it| it.map(|it| (S::tick(&it.game), Checked::<S>::checksum(it))));
        require(host == guest, Promise::OneResult, || format!("ticks and checksums: {host:?} and {guest:?}"));
    }

    fn run_for(&mut self, seconds: u32) {
        (0..seconds * TICKS_PER_SECOND).for_each(|_| self.tick());
    }

    fn run_until(&mut self, timeout: Duration, promise: Promise, is_done: impl Fn(&Self) -> bool) {
        let deadline = self.now + timeout;
        while !is_done(self) {
            self.require_in_time(deadline, promise);
            self.tick();
        }
    }

    fn require_in_time(&self, deadline: Duration, promise: Promise) {
        require(self.now < deadline, promise, || {
            format!("after {} s the host and the guest are stuck at {:?}", self.now.as_secs(), self.phases())
        });
    }
}
