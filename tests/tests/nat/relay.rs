//! What the relay refuses, tried with coturn's own client.

use std::net::Ipv4Addr;
use std::process::Command;

use serde_json::Value;
use tandem_tests::{Internet, Nat, Process, Site};

use crate::public_server::PublicServer;
use crate::{SECRET, shipped};

struct Visitor {
    home: Site,
    server: PublicServer,
    _internet: Internet,
}

impl Visitor {
    fn of_a_server_with(secret: &str) -> Self {
        let mut internet = Internet::default();
        let server = PublicServer::start(&mut internet, &format!("--relay-secret {secret}"));
        Self { home: internet.site(Nat::Symmetric), server, _internet: internet }
    }

    /// Fetches new credentials, and asks the relay for channels to `peer`.
    fn ask_for(&self, channels: u32, peer: Ipv4Addr) -> Process {
        let server = self.server.site.public_address();
        let mut curl = self.home.command("curl");
        let ice = Process::spawn(curl.args(["--noproxy", "*", &format!("http://{server}:3536/ice")]))
            .finish()
            .json();
        let text = |field| ice.get(field).and_then(Value::as_str).unwrap();
        let mut client = self.home.command("turnutils_uclient");
        client.args(["-u", text("username"), "-w", text("credential"), "-c", "-m", &channels.to_string()]);
        Process::spawn(client.args(["-e", &peer.to_string(), &server.to_string()]))
    }
}

#[test]
fn the_relay_leads_to_a_public_address_and_to_no_private_one() {
    let visitor = Visitor::of_a_server_with(SECRET);
    visitor.ask_for(1, visitor.home.public_address()).wait_for_line("Total connect time");
    visitor.ask_for(1, Ipv4Addr::LOCALHOST).wait_for_line("error 403");
    for neighbour in ["10.7.7.7", "100.64.7.7", "169.254.7.7", "172.17.7.7", "192.168.7.7"] {
        visitor.server.site.add_neighbour(neighbour.parse().unwrap());
        visitor.ask_for(1, neighbour.parse().unwrap()).wait_for_line("error 403");
    }
}

#[test]
fn new_credentials_bring_an_address_no_new_quota() {
    let visitor = Visitor::of_a_server_with(SECRET);
    let peer = visitor.home.public_address();
    // The client makes two allocations for each channel.
    let mut within_quota = visitor.ask_for(20, peer);
    within_quota.wait_for_line("Total connect time");
    // Credentials differ by their expiry, which is in seconds.
    std::thread::sleep(std::time::Duration::from_secs(1));
    visitor.ask_for(20, peer).wait_for_line("error 486");
}

#[test]
fn the_relay_takes_no_credentials_that_were_made_with_another_secret() {
    let visitor = Visitor::of_a_server_with("another-secret-altogether");
    visitor.ask_for(1, visitor.home.public_address()).wait_for_line("Cannot complete Allocation");
}

#[test]
fn the_relay_does_not_start_without_an_address_and_a_good_secret() {
    for (address, secret, cause) in
        [("", SECRET, "ADDRESS"), ("127.0.0.1", "", "SECRET"), ("127.0.0.1", "short", "SECRET")]
    {
        let mut start = Command::new(shipped("relay/start"));
        start.env("TANDEM_RELAY_ADDRESS", address).env("TANDEM_RELAY_SECRET", secret).arg("--version");
        Process::spawn(&mut start).finish().expect_failure(1, &format!("set TANDEM_RELAY_{cause}"));
    }
}
