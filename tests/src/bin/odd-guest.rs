//! A guest with something wrong with it, for a real host to meet.

use std::process::ExitCode;
use std::thread;
use std::time::Instant;

use clap::{Parser, ValueEnum};
use tandem_headless::Tandem;
use tandem_netcode::{
    Channel, Driver, IceServers, Invitation, Lifecycle, Link, LinkEvent, Path, Phase, Role, WebRtcLink,
};

#[derive(Parser)]
struct Cli {
    oddity: Oddity,
    invitation: String,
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

    fn send(&mut self, channel: Channel, packet: Vec<u8>) {
        let packet = match self.oddity {
            Oddity::Protocol => misstate(packet, "/tandem_protocol"),
            Oddity::Rules => misstate(packet, "/rules/version"),
            Oddity::Tuning => misstate(packet, "/rules/tuning_hash"),
            Oddity::Garbage => {
                let noise = (0..self.dice.usize(1..200)).map(|_| self.dice.u8(..)).collect();
                self.link.send(channel, noise);
                self.link.send(channel, packet[..self.dice.usize(1..packet.len())].to_vec());
                packet
            }
        };
        self.link.send(channel, packet);
    }

    fn path(&self) -> Option<Path> {
        self.link.path()
    }
}

/// Changes one number in a hello. Any other packet stays as it is.
fn misstate(packet: Vec<u8>, field: &str) -> Vec<u8> {
    let Ok(mut hello) = serde_json::from_slice::<serde_json::Value>(&packet) else { return packet };
    *hello.pointer_mut(field).expect("a field of the hello") = 999.into();
    hello.to_string().into_bytes()
}

fn main() -> ExitCode {
    let Cli { oddity, invitation } = Cli::parse();
    let invitation = Invitation::parse(&invitation, None).expect("an invitation");
    let link = WebRtcLink::open(&invitation, Role::Guest, &IceServers::default()).expect("a network");
    let link = OddLink { link, oddity, dice: fastrand::Rng::with_seed(1) };
    let mut lifecycle = Lifecycle::<Tandem>::join(link, invitation, "Odd");
    let (mut driver, began) = (Driver::default(), Instant::now());
    while !lifecycle.has_parted() {
        lifecycle.set_ready(lifecycle.status().phase == Phase::Lobby);
        driver.obey(lifecycle.poll(began.elapsed()));
        driver.tick(&mut lifecycle, |_, _| Default::default());
        driver.report(&mut lifecycle, |_| {});
        thread::sleep(lifecycle.tick_duration());
    }
    let Some(finished) = lifecycle.status().finished else { return ExitCode::FAILURE };
    println!("{:016x}", finished.state.checksum());
    ExitCode::SUCCESS
}
