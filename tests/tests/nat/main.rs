//! Play between networks: through a home's router, and through a public server with coturn, Caddy, nginx or Docker.

mod accounts;
mod caddy;
mod compose;
mod forwarding;
mod networks;
mod proxy;
mod relay;
mod routers;

use std::process::Command;

use serde_json::Value;
use tandem_tests::{Exit, Internet, Nat, Process, Site, built_binary, shipped, start_signaling};
use tempfile::TempDir;

const SECRET: &str = "a-secret-for-tests-only";

/// Starts two `tandem-headless` commands as a host and its guest, with nothing to go on but the server's address.
fn start([mut host, mut guest]: [Command; 2], server: &str) -> [Process; 2] {
    let both = ["--bot", "skilled", "--json"];
    let mut host = Process::spawn(host.args(["host", "--server", server, "--ticks", "120"]).args(both));
    let guest = Process::spawn(guest.args(["join", &host.invitation()]).args(both));
    [host, guest]
}

fn play(peers: [Command; 2], server: &str) -> [Exit; 2] {
    start(peers, server).map(Process::finish)
}

/// Requires one unbroken match that both finished alike, and gives each one's `path`.
#[track_caller]
fn paths(exits: [Exit; 2]) -> [Value; 2] {
    let [host, guest] = exits.map(|exit| exit.json());
    assert!(host["checksum"].is_string() && host["checksum"] == guest["checksum"], "\n{host}\n{guest}");
    assert_eq!(tandem_tests::epochs_at_one_delay([&host, &guest]), [1, 1], "\n{host}\n{guest}");
    [host, guest].map(|mut summary| summary["path"].take())
}

/// A site that runs the signaling server, and coturn as `relay/start` starts it.
struct PublicServer {
    _programs: [Process; 2],
    _files: TempDir,
    site: Site,
}

impl PublicServer {
    /// The signaling server knows where coturn is. It offers a relay only if its flags give it the secret.
    fn start(internet: &mut Internet, signaling_flags: &str, relay_env: &[(&str, &str)]) -> Self {
        let (site, files) = (internet.site(Nat::Server), TempDir::new().unwrap());
        let address = ("TANDEM_RELAY_ADDRESS", site.public_address().to_string());
        let mut coturn = site.command(shipped("relay/start"));
        let coturn = tandem_tests::relay(
            coturn.envs(relay_env.iter().copied()),
            site.public_address(),
            SECRET,
            files.path(),
        );
        let mut server = site.command(built_binary("tandem-signaling"));
        let server = start_signaling(server.envs([address]).args(signaling_flags.split_whitespace()));
        Self { _programs: [coturn, server], _files: files, site }
    }
}
