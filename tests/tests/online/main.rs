//! Real processes, over real WebRTC, each on a host of its own.

mod addresses;
mod bad_input;
mod matches;
mod recovery;
mod saves;
mod storage;

use tandem_tests::{Host, Process};

fn odd_peer(on: &Host, arguments: &str) -> Process {
    Process::spawn(on.command(env!("CARGO_BIN_EXE_odd-peer")).args(arguments.split_whitespace()))
}
