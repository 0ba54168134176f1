//! Matches in which everything goes wrong for the players and for eight spectators, some of whom are hostile. Then the
//! network heals, and the honest ones have to end on the players' game. The players have to fare as they do unwatched.
//!
//! `TANDEM_SEEDS=FROM..TO` plays other seeds, or one again.

use std::panic::catch_unwind;

use super::mischief::{self, MISCHIEF, Mischief};
use super::*;
use crate::Phase;
use crate::testing::Server;

const FAULT_SECONDS: u32 = 40;

#[derive(Clone, Copy, Debug)]
enum Fault {
    GuestCut,
    HostCut,
    HostCrash,
    ServerDown,
    UdpBlocked,
    Cut(usize),
    Freeze(usize),
    /// The spectator's program is started again.
    Reload(usize),
}

struct FaultRun {
    show: Show,
    code: crate::RoomCode,
    /// For each spectator.
    mischief: Vec<Option<Mischief>>,
    /// At every frame, each player's confirmed tick and stalls so far.
    trace: Vec<[(Option<u32>, u32); 2]>,
}

impl FaultRun {
    fn set(&mut self, fault: Fault, is_on: bool) {
        println!("{:?} {fault:?} {is_on}", self.show.now());
        let network = self.show.network.clone();
        match fault {
            Fault::GuestCut => network.set_cut(GUEST, is_on),
            Fault::HostCut => network.set_cut(HOST, is_on),
            Fault::HostCrash if is_on => self.show.crash_host(),
            Fault::HostCrash => self.show.restart_host(),
            Fault::ServerDown => network.world().replace_server((!is_on).then(Server::default)),
            Fault::UdpBlocked => network.set_udp(!is_on),
            Fault::Cut(viewer) => network.set_cut(Show::machine_of(viewer), is_on),
            Fault::Freeze(viewer) => self.show.viewers[viewer].is_frozen = is_on,
            Fault::Reload(viewer) if is_on => self.open(viewer),
            Fault::Reload(_) => {}
        }
    }

    fn open(&mut self, viewer: usize) {
        let show = &mut self.show;
        match self.mischief[viewer] {
            Some(mischief) => show.seat_viewer(viewer, mischief::link(show, viewer, mischief), self.code),
            None => {
                show.seat_viewer(viewer, show.network.link_to_either(Show::machine_of(viewer)), self.code)
            }
        }
    }

    fn tick(&mut self) {
        self.show.tick();
        let host = &mut self.show.players[HOST].lifecycle;
        if host.confirmed().is_some() {
            host.play_on();
        }
        self.trace.push(self.show.players.each_ref().map(|player| {
            (
                player.lifecycle.confirmed().map(|it| it.state.tick),
                player.lifecycle.network_stats().stalled_ticks,
            )
        }));
        for index in 0..self.show.viewers.len() {
            let viewer = &self.show.viewers[index];
            // Somebody who is turned away at the door tries again.
            if let SpectatorPhase::Ended(end) = viewer.phase() {
                let was_in = viewer.starts > 0 && self.mischief[index].is_none();
                assert!(!was_in || end == WatchEnd::Full, "spectator {index} is lost: {end}");
                self.open(index);
            }
        }
    }

    fn run_for(&mut self, seconds: u32) {
        (0..seconds * 60).for_each(|_| self.tick());
    }

    /// The players take as long as they take, and then the spectators get a fixed time, so that runs can be compared.
    fn finish(&mut self, seconds_for_spectators: u32) {
        let deadline = self.show.now() + Duration::from_secs(180);
        while self.show.players.iter().any(|player| player.lifecycle.status().phase != Phase::Finished) {
            assert!(self.show.now() < deadline, "the players do not finish");
            self.tick();
        }
        self.run_for(seconds_for_spectators);
        let result = self.show.finish();
        for (index, viewer) in
            self.show.viewers.iter().enumerate().filter(|(it, _)| self.mischief[*it].is_none())
        {
            assert_eq!(viewer.results.last(), Some(&result), "spectator {index} is {:?}", viewer.phase());
        }
    }
}

/// The players' faults are drawn apart from the spectators', and so are the same for any number of those.
fn play(seed: u64, spectators: usize) -> Vec<[(Option<u32>, u32); 2]> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut theirs = rng.fork();
    let setup = ToySetup { ballast_bytes: rng.usize(..2) * 20_000, ..ToySetup::lasting(3000) };
    let mut show = Show::new(setup, rng.u64(0..=200));
    show.network.world().rng = rng.fork();
    show.network.world().galleries.rng = theirs.fork();
    if let Some(player) = show.players.get_mut(rng.usize(..4)) {
        player
            .lifecycle
            .corrupt(Corruption { tick: Tick(rng.u32(1..300)), damage: |state| state.marks ^= 1 });
    }
    for viewer in 0..spectators {
        let round_trip = Duration::from_millis(theirs.u64(..300));
        show.network.worsen_spectators_line(Show::machine_of(viewer), round_trip, theirs.f64() * 0.15);
    }
    let mischief =
        (0..spectators).map(|_| MISCHIEF.get(theirs.usize(..3 * MISCHIEF.len())).copied()).collect();
    show.start();
    show.network.set_loss(rng.f64() * 0.1);
    let mut run = FaultRun { code: show.broadcaster().code(), show, mischief, trace: Vec::new() };

    let (mut players_fault, mut faults) = (None, Vec::new());
    for second in 0..=FAULT_SECONDS {
        let is_over = |(_, end): &mut (Fault, u32)| *end <= second || second == FAULT_SECONDS;
        let over = Vec::from_iter(faults.extract_if(.., is_over).chain(players_fault.take_if(is_over)));
        over.into_iter().for_each(|(fault, _)| run.set(fault, false));
        if second == FAULT_SECONDS {
            break;
        }
        if players_fault.is_none() && rng.u8(..6) == 0 {
            let all =
                [Fault::GuestCut, Fault::HostCut, Fault::HostCrash, Fault::ServerDown, Fault::UdpBlocked];
            let (fault, seconds) = (rng.choice(all).unwrap(), rng.choice([1, 2, 4, 8, 16]).unwrap());
            run.set(players_fault.insert((fault, second + seconds)).0, true);
        }
        let arrived = run.show.viewers.len();
        if arrived < spectators && (theirs.bool() || second > FAULT_SECONDS / 2) {
            run.open(arrived);
        }
        if arrived > 0 && theirs.bool() {
            let fault =
                theirs.choice([Fault::Cut, Fault::Freeze, Fault::Reload]).unwrap()(theirs.usize(..arrived));
            faults.push((fault, second + theirs.choice([1, 2, 4, 8, 25]).unwrap()));
            run.set(fault, true);
        }
        run.run_for(1);
    }
    run.show.network.set_loss(0.0);
    run.finish(30);

    // Whatever has happened, they can watch another.
    run.show.players[HOST].lifecycle.propose(ToySetup::lasting(120)).unwrap();
    run.show.start();
    run.finish(15);
    run.trace
}

#[test]
fn whatever_happens_every_honest_spectator_ends_on_the_players_game_and_none_costs_them_a_tick() {
    let seeds = std::env::var("TANDEM_SEEDS").unwrap_or("0..6".into());
    let (from, to) = seeds.split_once("..").expect("FROM..TO");
    let fails = |&seed: &u64| {
        println!("--- seed {seed}");
        catch_unwind(|| assert!(play(seed, MAX_WATCHERS) == play(seed, 0), "the players have noticed"))
            .is_err()
    };
    let failed = Vec::from_iter((from.parse().unwrap()..to.parse().unwrap()).filter(fails));
    assert!(failed.is_empty(), "these seeds failed, and TANDEM_SEEDS=N..N+1 plays one again: {failed:?}");
}
