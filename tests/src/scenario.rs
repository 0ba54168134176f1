//! The networks that two friends can find between them, for the tests to play across and a benchmark to time.

use std::any::Any;

use crate::Nat::{Double, PortPreserving, Symmetric};
use crate::Protocol::{NatPmp, Pcp, Upnp};
use crate::{
    BadLink, Friends, Host, Internet, Nat, Process, Protocol, Site, behind_caddy, headless, relay, server,
    shipped,
};

const SECRET: &str = "a-secret-for-tests-only";

/// One such network.
pub struct Scenario {
    /// As a table has it.
    pub name: &'static str,
    /// The `path` of a native guest's match.
    pub path: &'static str,
    /// Builds it, with the guest at the end of a bad wire if there is one.
    pub build: fn(Option<BadLink>) -> Scene,
}

/// Each kind, from the easiest.
pub const SCENARIOS: [Scenario; 15] = [
    row("One network", "direct", |link| one_network(link, |_| {})),
    row("One network with only IPv6", "direct", |link| one_network(link, |host| _ = host.move_to_ipv6())),
    row("The host's router speaks PCP", "direct", |link| by_router(link, &[Pcp], Symmetric, |_| {})),
    row("The host's router speaks NAT-PMP", "direct", |link| by_router(link, &[NatPmp], Symmetric, |_| {})),
    row("The host's router speaks UPnP", "direct", |link| by_router(link, &[Upnp], Symmetric, |_| {})),
    row("The guest is behind two NATs", "direct", |link| by_router(link, &Protocol::ALL, Double, |_| {})),
    row("The guest has no UDP", "websocket", |link| by_router(link, &Protocol::ALL, Symmetric, no_udp)),
    row("A 1,200-byte black hole", "direct", |link| {
        by_router(link, &Protocol::ALL, Symmetric, |guest| guest.make_black_hole(1200))
    }),
    row("UDP packets of over 700 bytes are dropped", "websocket", |link| {
        by_router(link, &Protocol::ALL, Symmetric, |guest| guest.block("meta l4proto udp meta length > 700"))
    }),
    row("The TCP port is forwarded by hand", "websocket", by_hand),
    row("A server with STUN, and two ordinary routers", "direct", |link| {
        by_server(link, PortPreserving, "", |_| {})
    }),
    row("A server with STUN, and two symmetric NATs", "websocket", |link| {
        by_server(link, Symmetric, "", |_| {})
    }),
    row("A server with a relay, and two NATs each", "relay", |link| by_server(link, Double, SECRET, |_| {})),
    row("A server with a relay, and no UDP", "websocket", |link| {
        by_server(link, PortPreserving, SECRET, no_udp)
    }),
    row("Caddy, and two symmetric NATs", "relay", by_caddy),
];

const fn row(name: &'static str, path: &'static str, build: fn(Option<BadLink>) -> Scene) -> Scenario {
    Scenario { name, path, build }
}

/// A network that has been built.
pub struct Scene {
    _servers: Vec<Process>,
    players: Players,
    host_flags: String,
    _rest: Box<dyn Any>,
}

enum Players {
    Neighbours(Box<Friends>),
    Homes(Box<[Site; 2]>),
}

impl Scene {
    /// The host's and the guest's.
    pub fn machines(&self) -> [&Host; 2] {
        match &self.players {
            Players::Neighbours(friends) => [&friends.near, &friends.far],
            Players::Homes(sites) => sites.each_ref().map(|site| &site.machine),
        }
    }

    /// Starts `tandem-headless host` as this network needs it, with more `arguments`.
    pub fn host(&self, arguments: &str) -> Process {
        headless(self.machines()[0], &format!("host {} {arguments}", self.host_flags))
    }
}

fn no_udp(site: &Site) {
    site.block("meta l4proto udp");
}

fn one_network(link: Option<BadLink>, change: fn(&Host)) -> Scene {
    let friends = link.map_or_else(Friends::default, Friends::over);
    [&friends.near, &friends.far].into_iter().for_each(change);
    Scene {
        _servers: Vec::new(),
        players: Players::Neighbours(friends.into()),
        host_flags: String::new(),
        _rest: Box::new(()),
    }
}

fn homes(internet: &mut Internet, link: Option<BadLink>, [host, guest]: [Nat; 2]) -> [Site; 2] {
    [internet.site(host), internet.site_behind(guest, link)]
}

fn apart(sites: [Site; 2], host_flags: String, servers: Vec<Process>, rest: impl Any) -> Scene {
    Scene { _servers: servers, players: Players::Homes(sites.into()), host_flags, _rest: Box::new(rest) }
}

fn by_router(link: Option<BadLink>, protocols: &[Protocol], guests_nat: Nat, hinder: fn(&Site)) -> Scene {
    let mut internet = Internet::default();
    let mut sites = homes(&mut internet, link, [PortPreserving, guests_nat]);
    sites[0].answer_to(protocols, "");
    hinder(&sites[1]);
    apart(sites, "--internet".into(), Vec::new(), internet)
}

fn by_hand(link: Option<BadLink>) -> Scene {
    let mut internet = Internet::default();
    let sites = homes(&mut internet, link, [PortPreserving, Symmetric]);
    sites[0].forward("tcp dport 3536");
    let flags = format!("--public-address {}", sites[0].public_address());
    apart(sites, flags, Vec::new(), internet)
}

/// With no `secret`, it offers no relay.
fn by_server(link: Option<BadLink>, nat: Nat, secret: &str, hinder: fn(&Site)) -> Scene {
    let mut internet = Internet::default();
    let (sites, cloud) = (homes(&mut internet, link, [nat; 2]), internet.host());
    hinder(&sites[1]);
    let coturn =
        relay(&mut cloud.command(shipped("relay/start")), cloud.address(), SECRET, cloud.data_folder());
    let secret = if secret.is_empty() { String::new() } else { format!("--relay-secret {secret}") };
    let (server, url) = server(&cloud, &format!("--relay-address {} {secret}", cloud.address()));
    apart(sites, format!("--server {url}"), vec![coturn, server], (cloud, internet))
}

fn by_caddy(link: Option<BadLink>) -> Scene {
    let mut internet = Internet::default();
    let (mut sites, cloud) = (homes(&mut internet, link, [Symmetric; 2]), internet.host());
    let (servers, authority) = behind_caddy(&cloud);
    sites.iter_mut().for_each(|site| site.machine.certificate_store = Some(authority.clone()));
    apart(sites, format!("--server https://{}", cloud.address()), servers.into(), (cloud, internet))
}
