//! A peer with something odd about it, for another to meet.

use std::process::ExitCode;
use std::thread;
use std::time::Instant;

use clap::{Parser, ValueEnum};
use tandem_match::Tandem;
use tandem_netcode::{
    Carrier, Channel, ConnectionId, Credentials, Driver, IceServers, Invitation, Lifecycle, Link, LinkEvent,
    LinkPath, MatchSettings, Phase, RoomRequest, Simulation, Tick, Ticket, WebRtcLink,
};
use tandem_sim::{Mode, Party, Setup};
use tandem_tests::{Alteration, Altered};

#[derive(Parser)]
struct Cli {
    oddity: Oddity,
    invitation: String,
    /// Host a short match, rather than join
    #[arg(long)]
    host: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Oddity {
    /// Its hello is that of a later network protocol.
    Protocol,
    /// Its hello is that of other rules.
    Rules,
    /// Its hello is that of other tuning.
    Tuning,
    /// Before every packet it sends random bytes, and a damaged copy.
    Garbage,
    /// Its snapshots have noise behind them, which only its own kind expects.
    Heavy,
}

struct Heavy;

impl Alteration for Heavy {
    /// Three times what WebRTC can send in one message.
    const BALLAST_BYTES: usize = 200_000;
}

struct OddLink {
    link: WebRtcLink,
    oddity: Oddity,
    dice: fastrand::Rng,
}

impl Link for OddLink {
    fn receive(&mut self) -> Option<LinkEvent> {
        self.link.receive()
    }

    fn enter_room(&mut self, request: &RoomRequest) {
        self.link.enter_room(request);
    }

    fn leave_room(&mut self) {
        self.link.leave_room();
    }

    fn ping_room(&mut self) {
        self.link.ping_room();
    }

    fn connect(&mut self, id: ConnectionId) {
        self.link.connect(id);
    }

    fn connect_beside(&mut self, id: ConnectionId, carrier: Carrier) -> Option<ConnectionId> {
        self.link.connect_beside(id, carrier)
    }

    fn close(&mut self, id: ConnectionId) {
        self.link.close(id);
    }

    fn send(&mut self, id: ConnectionId, channel: Channel, packet: Vec<u8>) {
        let packet = match self.oddity {
            Oddity::Protocol => misstate(packet, "/tandem_protocol"),
            Oddity::Rules => misstate(packet, "/rules/version"),
            Oddity::Tuning => misstate(packet, "/rules/tuning_hash"),
            Oddity::Heavy => packet,
            Oddity::Garbage => {
                let noise = (0..self.dice.usize(1..200)).map(|_| self.dice.u8(..)).collect();
                self.link.send(id, channel, noise);
                self.link.send(id, channel, packet[..self.dice.usize(1..packet.len())].to_vec());
                packet
            }
        };
        self.link.send(id, channel, packet);
    }

    fn path(&self, id: ConnectionId) -> Option<LinkPath> {
        self.link.path(id)
    }
}

/// Changes one number in a hello. Any other packet stays as it is.
fn misstate(packet: Vec<u8>, field: &str) -> Vec<u8> {
    let Ok(mut hello) = serde_json::from_slice::<serde_json::Value>(&packet) else { return packet };
    *hello.pointer_mut(field).expect("a field of the hello") = 999.into();
    hello.to_string().into_bytes()
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    if matches!(cli.oddity, Oddity::Heavy) { play::<Altered<Heavy>>(&cli) } else { play::<Tandem>(&cli) }
}

/// Prints the checksum of one match.
fn play<S: Simulation<Setup = Setup>>(cli: &Cli) -> ExitCode {
    let invitation = Invitation::parse(&cli.invitation, None).expect("an invitation");
    let credentials = Credentials { invitation, name: "Odd".into(), ticket: Ticket::random() };
    let link = WebRtcLink::new(IceServers::default()).expect("no servers");
    let link = OddLink { link, oddity: cli.oddity, dice: fastrand::Rng::with_seed(1) };
    let settings =
        MatchSettings { setup: Setup::new(Mode::Cuscuta, 1, 1, Party::Pair), tick_limit: Some(Tick(60)) };
    let mut lifecycle = if cli.host {
        Lifecycle::<S>::host(link, &credentials, settings).expect("a setup")
    } else {
        Lifecycle::join(link, &credentials)
    };
    let (mut driver, began) = (Driver::default(), Instant::now());
    while !lifecycle.has_parted() {
        lifecycle.set_ready(lifecycle.status().phase == Phase::Lobby);
        driver.apply(lifecycle.poll(began.elapsed()));
        driver.tick(&mut lifecycle, |_, _| Default::default());
        driver.report(&mut lifecycle, |_| {});
        if lifecycle.status().phase == Phase::Finished {
            lifecycle.leave();
        }
        thread::sleep(lifecycle.tick_duration());
    }
    let Some(finished) = lifecycle.status().finished else { return ExitCode::FAILURE };
    println!("{:016x}", S::checksum(&finished.state));
    ExitCode::SUCCESS
}
