//! Tandem's own programs, started on a host.

use std::net::Ipv4Addr;
use std::path::Path;
use std::process::Command;

use crate::{Host, Process, built_binary};

/// `tandem-headless`, with arguments that have no spaces in them.
pub fn headless(on: &Host, arguments: &str) -> Process {
    Process::spawn(on.command(built_binary("tandem-headless")).args(arguments.split_whitespace()))
}

/// A host and the guest who has taken up its invitation.
pub fn host_and_guest([near, far]: [&Host; 2], host_arguments: &str, both_arguments: &str) -> [Process; 2] {
    let mut host = headless(near, &format!("host {host_arguments} {both_arguments}"));
    let guest = headless(far, &format!("join {} {both_arguments}", host.invitation()));
    [host, guest]
}

/// A signaling server that is ready, and its address.
pub fn signaling(on: &Host) -> (Process, String) {
    let server = start_signaling(&mut on.command(built_binary("tandem-signaling")));
    (server, format!("ws://{}:3536", on.address()))
}

/// Starts a command that runs `tandem-signaling`, and waits until that is ready.
pub fn start_signaling(command: &mut Command) -> Process {
    let mut server = Process::spawn(command.env_remove("RUST_LOG"));
    server.wait_for_line("listening");
    server
}

/// `tandem-server`, once it is ready, and the address of its page.
pub fn server(on: &Host, arguments: &str) -> (Process, String) {
    let server =
        start_signaling(on.command(built_binary("tandem-server")).args(arguments.split_whitespace()));
    (server, format!("http://{}:3536/", on.address()))
}

/// Starts a command that runs `relay/start`, and waits until coturn is ready. `files` is for it to write in.
pub fn relay(command: &mut Command, address: Ipv4Addr, secret: &str, files: &Path) -> Process {
    command.env("TANDEM_RELAY_ADDRESS", address.to_string()).env("TANDEM_RELAY_SECRET", secret);
    let mut coturn = Process::spawn(command.env("TMPDIR", files));
    coturn.wait_for_line("Total General servers");
    coturn
}
