//! Real processes, over real WebRTC, each on a host of its own.

mod addresses;
mod bad_input;
mod matches;
mod nearby;
mod recovery;
mod saves;
mod storage;
mod watching;

use serde_json::Value;
use tandem_tests::{BadLink, Host, Process, host_and_guest};

const BAD_LINK: BadLink = BadLink { round_trip_ms: 150, loss_percent: 5, jitter_ms: 0 };

fn odd_peer(on: &Host, arguments: &str) -> Process {
    Process::spawn(on.command(env!("CARGO_BIN_EXE_odd-peer")).args(arguments.split_whitespace()))
}

/// A host and a guest whose match has begun.
fn playing(machines: [&Host; 2], host_arguments: &str, both_arguments: &str) -> [Process; 2] {
    host_and_guest(machines, host_arguments, both_arguments).map(|mut peer| {
        peer.wait_for_line("Playing");
        peer
    })
}

/// Requires both to finish on one checksum, and the first at this tick. Gives their results.
#[track_caller]
fn finish_alike(peers: [Process; 2], ticks: u32) -> [Value; 2] {
    let [host, guest] = peers.map(|peer| peer.finish().json());
    assert!(host["checksum"].is_string() && host["checksum"] == guest["checksum"], "\n{host}\n{guest}");
    assert_eq!(host["ticks"], ticks);
    [host, guest]
}
