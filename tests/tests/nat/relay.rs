//! What the relay refuses, tried with coturn's own client.

use std::net::Ipv4Addr;
use std::process::Command;

use serde_json::Value;
use tandem_tests::{Internet, Nat, Process, Site};

use crate::{PublicServer, SECRET, shipped};

/// Ports for a service on the relay's machine: one below those that allocations get, and one among them.
const SERVICE_PORTS: [u16; 2] = [5000, 55555];
const PACKETS: u32 = 50;

struct Visitor {
    home: Site,
    server: PublicServer,
    _internet: Internet,
}

impl Visitor {
    fn of_a_server_with(secret: &str, relay_env: &[(&str, &str)]) -> Self {
        let mut internet = Internet::default();
        let server = PublicServer::start(&mut internet, &format!("--relay-secret {secret}"), relay_env);
        Self { home: internet.site(Nat::Symmetric), server, _internet: internet }
    }

    /// Fetches new credentials, and runs the client with them and with `flags`.
    fn ask(&self, flags: &str) -> Process {
        let server = self.server.site.public_address();
        let mut curl = self.home.command("curl");
        let ice = Process::spawn(curl.args(["--noproxy", "*", &format!("http://{server}:3536/ice")]))
            .finish()
            .json();
        let text = |field| ice.get(field).and_then(Value::as_str).unwrap();
        let mut client = self.home.command("turnutils_uclient");
        client.args(["-u", text("username"), "-w", text("credential"), "-c"]);
        Process::spawn(client.args(flags.split(' ')).arg(server.to_string()))
    }

    /// Asks the relay for channels to `peer`.
    fn ask_for(&self, channels: u32, peer: Ipv4Addr) -> Process {
        self.ask(&format!("-m {channels} -e {peer}"))
    }

    /// Whether packets that are relayed to each of [`SERVICE_PORTS`] reach a service there.
    fn reaches_services(&self) -> [bool; 2] {
        let site = &self.server.site;
        let unread_bytes = |port: u16| {
            let sockets =
                Process::spawn(site.command("ss").args(["-Hlun", &format!("sport = {port}")])).finish();
            sockets.expect_success().stdout.first()?.split_whitespace().nth(1)?.parse::<u32>().ok()
        };
        let tries = SERVICE_PORTS.map(|port| {
            let mut service = site.command("turnutils_peer");
            let service = Process::spawn(service.args(["-L", "0.0.0.0", "-p", &port.to_string()]));
            assert!((0..1000).any(|_| unread_bytes(port).is_some()), "nothing listens on {port}");
            // So that whatever reaches it stays in its queue.
            service.signal("STOP");
            (port, service, self.ask(&format!("-n {PACKETS} -e {} -r {port}", site.public_address())))
        });
        tries.map(|(port, _service, mut client)| {
            client.wait_for_line(&format!("tot_send_msgs={PACKETS},"));
            unread_bytes(port).unwrap() > 0
        })
    }
}

#[test]
fn the_relay_leads_to_no_other_host_public_or_private() {
    let visitor = Visitor::of_a_server_with(SECRET, &[]);
    let neighbour = Ipv4Addr::new(10, 7, 7, 7);
    visitor.server.site.add_neighbour(neighbour);
    let relays_own = Ipv4Addr::new(192, 168, 1, 2);
    for peer in [visitor.home.public_address(), neighbour, relays_own, Ipv4Addr::LOCALHOST] {
        visitor.ask_for(1, peer).wait_for_line("error 403");
    }
}

#[test]
fn the_relay_leads_to_no_other_service_of_its_machine_even_after_the_firewall_is_reloaded() {
    let visitor = Visitor::of_a_server_with(SECRET, &[]);
    Process::spawn(visitor.server.site.command("nft").args(["flush", "ruleset"])).finish().expect_success();
    assert_eq!(visitor.reaches_services(), [false; 2]);
}

/// This shows that the test above would see a leak.
#[test]
fn a_relay_that_is_said_to_be_alone_shields_nothing() {
    let visitor = Visitor::of_a_server_with(SECRET, &[("TANDEM_RELAY_IS_ALONE", "true")]);
    assert_eq!(visitor.reaches_services(), [true; 2]);
}

#[test]
fn new_credentials_bring_an_address_no_new_quota() {
    let visitor = Visitor::of_a_server_with(SECRET, &[]);
    let peer = visitor.server.site.public_address();
    // The client makes two allocations for each channel.
    let mut within_quota = visitor.ask_for(20, peer);
    within_quota.wait_for_line("Total connect time");
    // Credentials differ by their expiry, which is in seconds.
    std::thread::sleep(std::time::Duration::from_secs(1));
    visitor.ask_for(20, peer).wait_for_line("error 486");
}

#[test]
fn the_relay_takes_no_credentials_that_were_made_with_another_secret() {
    let visitor = Visitor::of_a_server_with("another-secret-altogether", &[]);
    visitor.ask_for(1, visitor.server.site.public_address()).wait_for_line("Cannot complete Allocation");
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
