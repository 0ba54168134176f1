//! Hundreds of matches in which everything goes wrong. Then the network heals, and the two have to converge.
//!
//! `TANDEM_SEEDS=FROM..TO` plays other seeds, or one again.

use std::panic::catch_unwind;

use super::*;
use crate::lifecycle::transfer::LONGEST_REWIND;

const FAULT_SECONDS: u32 = 60;
/// From the healing to playing together, on a round trip of up to 250 ms.
const CONVERGENCE_TIME: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug)]
enum Fault {
    Cut(usize),
    Mute(usize),
    Freeze(usize),
    Crash(usize),
    Move(usize),
    Corrupt(usize),
    ServerDown,
    WebRtcBlocked,
    UdpBlocked,
    TunnelsBlocked,
    SnapshotsBlocked,
    Stranger,
    /// A goodbye, and later a return with the same ticket.
    StepOut(usize),
    CallOff,
    Presence(usize),
}

/// What has been seen of one program since it started.
#[derive(Clone, Copy, Default)]
struct Watch {
    id: Option<MatchId>,
    tick: Option<u32>,
    notices_read: usize,
    finished_apart: bool,
    was_playing_on: bool,
    has_played_on: bool,
    has_result: bool,
    /// The partner's presence.
    heard: u32,
}

struct FaultRun {
    pair: Pair,
    rng: fastrand::Rng,
    is_stock: bool,
    /// As a person does, and a script does not.
    guest_waits: bool,
    /// Each with the second at which it ends.
    faults: Vec<(Fault, u32)>,
    /// The third desync would end the match.
    corruptions_left: u32,
    /// Whether each player takes a stand-in, rather than wait.
    plays_on: [bool; 2],
    watches: [Watch; 2],
    /// The presence that each has last set.
    said: [u32; 2],
}

impl FaultRun {
    fn new(seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let setup =
            ToySetup { ballast_bytes: rng.usize(..2) * 40_000, ..ToySetup::lasting(rng.u32(300..5000)) };
        let pair = Pair::new(setup, rng.u64(0..=250), Engine::Fake);
        pair.network.world().rng = rng.fork();
        let (is_stock, plays_on) = (rng.u8(..4) == 0, [rng.bool(), rng.bool()]);
        let (faults, watches, said) = Default::default();
        let mut run = Self {
            pair,
            rng,
            is_stock,
            guest_waits: !seed.is_multiple_of(3),
            faults,
            corruptions_left: 2,
            plays_on,
            watches,
            said,
        };
        run.end(Fault::ServerDown);
        run.pair.run_until(|pair| pair.guest.phase() == Phase::Lobby);
        if run.rng.bool() {
            run.begin(Fault::Corrupt(seed as usize % 2));
        }
        run.pair.start();
        run.pair.network.set_loss(run.rng.f64() * 0.2);
        run
    }

    fn inject_faults(&mut self) {
        for second in 0..FAULT_SECONDS {
            let over: Vec<_> = self.faults.extract_if(.., |(_, end)| *end <= second).collect();
            over.into_iter().for_each(|(fault, _)| self.end(fault));
            let strikes_at = self.rng.u32(..60 * 5);
            for tick in 0..60 {
                if tick == strikes_at {
                    let fault = self.draw_fault();
                    let seconds = [1, 2, 4, 8, 25][self.rng.usize(..5)];
                    if self.begin(fault) {
                        self.faults.push((fault, second + seconds));
                    }
                }
                self.tick();
            }
        }
        std::mem::take(&mut self.faults).into_iter().for_each(|(fault, _)| self.end(fault));
        self.pair.network.set_loss(0.0);
    }

    fn draw_fault(&mut self) -> Fault {
        use Fault::*;
        let machine = self.rng.usize(..2);
        // It ends the match, so it is rarer than the rest.
        if self.rng.u8(..50) == 0 {
            return CallOff;
        }
        let of_a_machine = [Cut, Cut, Mute, Freeze, Crash, Crash, StepOut, Move, Corrupt, Presence]
            .map(|fault| fault(machine));
        let of_the_network =
            [ServerDown, WebRtcBlocked, UdpBlocked, UdpBlocked, TunnelsBlocked, SnapshotsBlocked, Stranger];
        self.rng.choice([&of_a_machine[..], &of_the_network].concat()).unwrap()
    }

    fn is_dead(&self, machine: usize) -> bool {
        self.faults
            .iter()
            .any(|(fault, _)| matches!(fault, Fault::Crash(dead) | Fault::StepOut(dead) if *dead == machine))
    }

    /// Returns whether it has begun.
    fn begin(&mut self, fault: Fault) -> bool {
        println!("{:?} {fault:?} at {:?}", self.pair.now(), self.pair.phases());
        let network = self.pair.network.clone();
        match fault {
            Fault::Cut(machine) => network.set_cut(machine, true),
            Fault::Mute(machine) => network.world().is_muted[machine] = true,
            Fault::Freeze(machine) => self.pair.peer(machine).is_frozen = true,
            // The game lives in memory, so one of the two has to keep it. A result that both have seen is history.
            Fault::Crash(machine) | Fault::StepOut(machine) => {
                let other_has_game =
                    !self.is_dead(1 - machine) && self.pair.peer(1 - machine).tick().is_some();
                if matches!(fault, Fault::StepOut(HOST)) && !self.guest_waits {
                    return false;
                }
                if self.is_dead(machine) || !other_has_game || self.pair.peer(machine).result().is_some() {
                    return false;
                }
                if matches!(fault, Fault::StepOut(_)) {
                    self.pair.peer(machine).lifecycle.step_out();
                } else {
                    self.pair.kill(machine);
                }
            }
            Fault::CallOff => self.pair.host.lifecycle.call_off(),
            Fault::Presence(machine) => self.said[machine] += 1,
            Fault::Move(machine) => network.world().change_address(machine),
            Fault::Corrupt(machine) if self.corruptions_left > 0 => {
                self.corruptions_left -= 1;
                let tick = self.pair.peer(machine).tick().unwrap_or(0) + self.rng.u32(1..600);
                self.pair.peer(machine).corrupt_at(tick);
            }
            Fault::ServerDown => network.world().replace_server(None),
            Fault::WebRtcBlocked => network.world().blocks_webrtc = true,
            Fault::UdpBlocked => network.set_udp(false),
            Fault::TunnelsBlocked => network.world().blocks_tunnels = true,
            Fault::SnapshotsBlocked => network.world().max_fragments = 2,
            // Once the match is over the seat is anybody's.
            Fault::Stranger if self.pair.host.result().is_none() => self.pair.bring_stranger(),
            Fault::Corrupt(_) | Fault::Stranger => return false,
        }
        true
    }

    fn end(&mut self, fault: Fault) {
        println!("{:?} {fault:?} ends", self.pair.now());
        let network = self.pair.network.clone();
        match fault {
            Fault::Cut(machine) => network.set_cut(machine, false),
            Fault::Mute(machine) => network.world().is_muted[machine] = false,
            Fault::Freeze(machine) => self.pair.peer(machine).is_frozen = self.is_dead(machine),
            Fault::Crash(machine) | Fault::StepOut(machine) => self.restart(machine),
            Fault::ServerDown => {
                let server = if self.is_stock { Server::stock() } else { Server::default() };
                network.world().replace_server(Some(server));
            }
            Fault::WebRtcBlocked | Fault::UdpBlocked => network.set_udp(true),
            Fault::TunnelsBlocked => network.world().blocks_tunnels = false,
            Fault::SnapshotsBlocked => network.world().unblock_messages(),
            Fault::Stranger => self.pair.dismiss_stranger(),
            Fault::Move(_) | Fault::Corrupt(_) | Fault::CallOff | Fault::Presence(_) => {}
        }
    }

    fn restart(&mut self, machine: usize) {
        self.pair.restart(machine);
        self.watches[machine] = Watch::default();
    }

    fn tick(&mut self) {
        if self.guest_waits {
            self.pair.guest.lifecycle.wait_for_host();
        }
        self.pair.tick();
        if let Some(stranger) = &self.pair.stranger {
            assert!(stranger.lifecycle.confirmed().is_none(), "a stranger has taken the seat");
            if self.pair.host.result().is_some() {
                self.pair.dismiss_stranger();
            }
        }
        // A guest whose result could not be got across has gone home, so the host has to finish alone.
        self.plays_on[HOST] |= self.pair.guest.lifecycle.has_parted() && self.pair.guest.result().is_some();
        for machine in [HOST, GUEST] {
            self.watch(machine);
            let (is_dead, peer) = (self.is_dead(machine), self.pair.peer(machine));
            if self.plays_on[machine] && peer.lifecycle.confirmed().is_some() {
                peer.lifecycle.play_on();
            }
            // Somebody who is told that there is no way back tries again.
            if peer.lifecycle.has_parted() && peer.tick().is_none() && !is_dead {
                assert!(self.watches[machine].tick.is_none(), "a run is lost to {:?}", peer.phase());
                println!("machine {machine} starts again after {:?}", peer.phase());
                self.restart(machine);
            }
        }
    }

    fn watch(&mut self, machine: usize) {
        let host_has_played_on = self.watches[HOST].has_played_on;
        let (peer, watch) = (self.pair.peer(machine), &mut self.watches[machine]);
        peer.lifecycle.set_presence(&self.said[machine]);
        let heard = peer.lifecycle.take_presence().unwrap_or(watch.heard);
        assert!(
            heard >= std::mem::replace(&mut watch.heard, heard),
            "an older presence has come after a newer"
        );
        let was_told = peer.notices[watch.notices_read..].contains(&Notice::TimelineReplaced);
        // Another match's ticks count from its own start.
        watch.tick = watch.tick.filter(|_| peer.match_id().is_none_or(|id| Some(id) == watch.id));
        assert!(!was_told || (host_has_played_on && watch.has_played_on), "nobody has played on");
        if let Some((before, now)) = watch.id.zip(peer.match_id()) {
            let is_restored = peer.notices[watch.notices_read..].contains(&Notice::LostMatchRestored);
            assert!(before == now || is_restored || watch.has_result, "machine {machine}'s run is replaced");
        }
        (watch.id, watch.has_result) = (peer.match_id().or(watch.id), peer.result().is_some());
        if let (Some(before), Some(now)) = (watch.tick, peer.tick()) {
            assert!(was_told || now + LONGEST_REWIND >= before, "{machine} went from tick {before} to {now}");
        }
        let is_alone = watch.was_playing_on || peer.lifecycle.resync != Resync::Synced;
        watch.finished_apart |= peer.result().is_some() && is_alone;
        (watch.tick, watch.notices_read) = (peer.tick().or(watch.tick), peer.notices.len());
        watch.was_playing_on = peer.phase() == Phase::PlayingOn;
        watch.has_played_on |= watch.was_playing_on || watch.finished_apart;
    }

    fn run_until(&mut self, timeout: Duration, is_done: impl Fn(&Pair) -> bool) {
        let deadline = self.pair.now() + timeout;
        while !is_done(&self.pair) {
            assert!(self.pair.now() < deadline, "stuck at {:?}", self.pair.phases());
            self.tick();
        }
    }
}

fn play(seed: u64) {
    println!("--- seed {seed}");
    let mut run = FaultRun::new(seed);
    let id = run.pair.host.lifecycle.ticket().unwrap().unfinished;
    run.inject_faults();

    let host = &run.pair.host.lifecycle;
    let backoff = host.stand_in.next_interruption_at().saturating_sub(host.clock.now);
    run.run_until(CONVERGENCE_TIME + backoff, |pair| {
        pair.phases() == [Phase::Playing, Phase::Playing]
            || pair.host.result().or(pair.guest.result()).is_some()
    });
    // A guest who has finished alone waits only so long to pass the result to a host who has crashed.
    if run.pair.guest.phase() == Phase::Failed(Failure::Stalled) && run.pair.host.tick().is_none() {
        return assert_eq!(run.pair.guest.lifecycle.status().finished.map(|result| result.id), id);
    }
    run.run_until(Duration::from_secs(120), |pair| pair.host.result().and(pair.guest.result()).is_some());
    let (pair, watches) = (&mut run.pair, run.watches);
    for peer in pair.peers() {
        assert_eq!(peer.lifecycle.status().finished.map(|result| result.id), id, "this is another match");
    }
    let both_finished_apart = watches.iter().all(|watch| watch.finished_apart);
    assert!(both_finished_apart || pair.host.result() == pair.guest.result(), "the results differ");

    // Whatever has happened, they can play again, unless the guest has given up and gone home.
    pair.dismiss_stranger();
    pair.run_for(5);
    if !matches!(pair.guest.phase(), Phase::Failed(Failure::PartnerLost | Failure::Stalled)) {
        pair.host.lifecycle.propose(ToySetup::lasting(120)).unwrap();
        pair.start();
        run.run_until(CONVERGENCE_TIME, |pair| pair.phases() == [Phase::Finished, Phase::Finished]);
        run.pair.finish();
        assert_eq!([run.watches[GUEST].heard, run.watches[HOST].heard], run.said);
    }
}

/// The host crashes, and cannot reach the guest for so long that it may begin another match.
fn play_through_outage(seed: u64) {
    let mut run = FaultRun::new(seed);
    let (id, begins_anew) = (run.pair.guest.match_id(), run.rng.u8(..4) > 0);
    run.pair.run_for(run.rng.u32(..4));
    run.begin(Fault::Cut(GUEST));
    run.restart(HOST);
    for _ in 0..run.rng.u32(20..60) * 60 {
        run.tick();
        if begins_anew && run.pair.host.result().is_none() {
            run.pair.host.lifecycle.play_on();
        }
    }
    run.end(Fault::Cut(GUEST));
    run.plays_on[GUEST] = true;
    run.run_until(Duration::from_secs(120), |pair| {
        pair.guest.result().is_some() || pair.guest.match_id() != id
    });
    assert_eq!(run.pair.guest.match_id(), id);
}

fn for_each_seed(usual: &str, play: fn(u64)) {
    let seeds = std::env::var("TANDEM_SEEDS").unwrap_or(usual.into());
    let (from, to) = seeds.split_once("..").expect("FROM..TO");
    let seeds = from.parse().unwrap()..to.parse().unwrap();
    let failed: Vec<u64> = seeds.filter(|&seed| catch_unwind(|| play(seed)).is_err()).collect();
    assert!(failed.is_empty(), "these seeds failed, and TANDEM_SEEDS=N..N+1 plays one again: {failed:?}");
}

#[test]
fn whatever_the_network_does_no_run_is_lost_and_the_peers_converge() {
    for_each_seed("0..400", play);
}

#[test]
fn however_long_a_crashed_host_is_cut_off_the_guests_run_is_played_to_its_end() {
    for_each_seed("0..40", play_through_outage);
}
