//! Machines behind routers that translate addresses, on a private stand-in for the internet.

use std::ffi::OsStr;
use std::fs;
use std::net::Ipv4Addr;
use std::process::Command;

use crate::network::until;
use crate::{BadLink, Host, Network, Process};

/// miniupnpd takes the networks that are kept for examples for private ones. Nothing leads from here to the real one.
const PUBLIC_SUBNET: &str = "11.0.0";

/// What a router does. Each kind drops what comes in unasked.
#[derive(Clone, Copy, Debug)]
pub enum Nat {
    /// Keeps a socket's port, as most home routers do, so the address that STUN reports is good for the partner too.
    PortPreserving,
    /// Picks a new port for each destination, as many mobile networks do.
    Symmetric,
    /// An ordinary router, behind a carrier's symmetric one.
    Double,
    /// Passes on the ports that `docker-compose.yml` publishes, as Docker does.
    Server,
}

/// A way to ask a router for a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Protocol {
    Pcp,
    NatPmp,
    Upnp,
}

impl Protocol {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Pcp, Self::NatPmp, Self::Upnp];
}

/// Public addresses with no way out.
pub struct Internet(Network);

impl Default for Internet {
    fn default() -> Self {
        Self(Network::with_subnet(PUBLIC_SUBNET))
    }
}

impl Internet {
    /// Adds a machine with a public address of its own.
    pub fn host(&mut self) -> Host {
        self.0.host()
    }

    /// Adds a router with one machine behind it.
    pub fn site(&mut self, nat: Nat) -> Site {
        self.site_behind(nat, None)
    }

    /// The same, at the end of a bad wire if there is a `link`.
    pub fn site_behind(&mut self, nat: Nat, link: Option<BadLink>) -> Site {
        let edge = link.map(|link| self.0.host_behind(link)).unwrap_or_else(|| self.0.host());
        let (public_address, subnet) = (edge.address(), format!("192.168.{}", edge.number()));
        let (router, carrier) = match nat {
            Nat::Double => (translate(&edge, "100.64.0", "fully-random"), Some(edge)),
            _ => (edge, None),
        };
        let machine =
            translate(&router, &subnet, if matches!(nat, Nat::Symmetric) { "fully-random" } else { "" });
        let site = Site { daemon: None, machine, router, _carrier: carrier, public_address };
        if matches!(nat, Nat::Server) {
            site.forward("tcp dport { 443, 3536 }");
            site.forward("udp dport 3478");
        }
        site
    }
}

/// Makes a router of a host, and gives the one machine behind it.
fn translate(router: &Host, subnet: &str, ports: &str) -> Host {
    let machine = router.namespace.sibling();
    // The input rule matters: an early packet that the router accepted would take the port from its machine.
    router.namespace.run(&format!(
        "ip link add name lan up type veth peer name eth0 netns {}
         ip address add {subnet}.1/24 dev lan
         echo 1 >/proc/sys/net/ipv4/ip_forward
         nft 'add table nat
              add chain nat outward {{ type nat hook postrouting priority srcnat; }}
              add rule nat outward oifname eth0 masquerade {ports}
              add chain nat inward {{ type nat hook prerouting priority dstnat; }}
              add chain nat through {{ type filter hook forward priority filter; }}
              add chain nat unasked {{ type filter hook input priority filter; }}
              add rule nat unasked iifname eth0 drop'",
        machine.id()
    ));
    machine.run(&format!(
        "ip link set lo up
         ip link set eth0 up
         ip address add {subnet}.2/24 dev eth0
         ip route add default via {subnet}.1"
    ));
    Host::new(machine, format!("{subnet}.2"))
}

/// A machine, and the router between it and the [`Internet`].
pub struct Site {
    daemon: Option<Process>,
    /// Where people play.
    pub machine: Host,
    router: Host,
    _carrier: Option<Host>,
    public_address: Ipv4Addr,
}

impl Site {
    /// What the other sites see it as.
    pub fn public_address(&self) -> Ipv4Addr {
        self.public_address
    }

    /// A program on the machine.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        self.machine.command(program)
    }

    /// Gives the router one more address, which only its machine can reach.
    pub fn add_neighbour(&self, address: Ipv4Addr) {
        self.router.namespace.run(&format!("ip address add {address}/32 dev lan"));
    }

    /// Passes on to the machine what an nftables expression matches, as its owner can set by hand.
    pub fn forward(&self, expression: &str) {
        let machine = self.machine.address();
        self.router
            .namespace
            .run(&format!("nft 'add rule nat inward iifname eth0 {expression} dnat to {machine}'"));
    }

    /// From now on the router drops what an nftables expression matches, both ways and without a word.
    pub fn block(&self, expression: &str) {
        self.router.namespace.run(&format!("nft 'add rule nat through {expression} drop'"));
    }

    /// Undoes every [`block`](Self::block).
    pub fn unblock(&self) {
        self.router.namespace.run("nft flush chain nat through");
    }

    /// From now on the router drops every longer IP packet, and tells no sender why.
    pub fn make_black_hole(&self, bytes: u32) {
        // A rule would see many of TCP's segments as one packet, and a route would let UDP be fragmented.
        self.block(&format!("meta l4proto udp meta length > {bytes}"));
        self.router.namespace.run(&format!(
            "ip route | while read -r route; do ip route change $route mtu lock {bytes}; done
             nft 'add chain nat own {{ type filter hook output priority filter; }}
                  add rule nat own icmp type destination-unreachable drop'"
        ));
    }

    /// Starts miniupnpd on the router, in place of any that runs there and with none of its ports.
    ///
    /// `settings` are further lines of its configuration.
    pub fn answer_to(&mut self, protocols: &[Protocol], settings: &str) {
        self.daemon = None;
        self.router.namespace.run(&until("! ss -Hlun sport = 5351 | grep -q ."));
        let (files, speaks) = (self.router.data_folder(), |protocol| protocols.contains(&protocol));
        let upnp = if speaks(Protocol::Upnp) { "yes" } else { "no" };
        let configuration = format!(
            "ext_ifname=eth0\nlistening_ip=lan\nenable_natpmp=yes\nenable_upnp={upnp}\nsecure_mode=yes\n\
             uuid=3d3cec3a-8cf0-41e0-98ee-001a6bd2d07b\nupnp_table_name=daemon\nupnp_nat_table_name=daemon\n{settings}\n"
        );
        fs::write(files.join("miniupnpd.conf"), configuration).expect("a folder of ours");
        // One switch turns on both of the others, which differ in their first byte.
        let unspoken = [(Protocol::NatPmp, 0), (Protocol::Pcp, 2)].into_iter().filter(|&(it, _)| !speaks(it));
        let deafness = unspoken.map(|(_, version)| format!("udp dport 5351 @th,64,8 {version} drop;"));
        self.router.namespace.run(&format!(
            "nft 'add table inet daemon; delete table inet daemon; table inet daemon {{
                  chain miniupnpd {{}}; chain prerouting_miniupnpd {{}}; chain postrouting_miniupnpd {{}}
                  chain inward {{ type nat hook prerouting priority dstnat; jump prerouting_miniupnpd; }}
                  chain asked {{ type filter hook input priority filter; {} }}
                  }}'",
            String::from_iter(deafness)
        ));
        // It stays in front only with a log so full that a refusal takes seconds. This way it ends with the shell.
        let script = "rm -f pid; miniupnpd -f miniupnpd.conf -P \"$PWD/pid\"; exec sleep infinity";
        let mut daemon = self.router.command("unshare");
        daemon.args(["--pid", "--kill-child", "sh", "-ec", script]).current_dir(files);
        self.daemon = Some(Process::spawn(&mut daemon));
        self.router.namespace.run(&until("ss -Hlun sport = 5351 | grep -q ."));
    }

    /// How many ports miniupnpd has open.
    pub fn ports_open(&self) -> usize {
        let mut nft = self.router.command("nft");
        let rules =
            Process::spawn(nft.args("list chain inet daemon prerouting_miniupnpd".split(' '))).finish();
        rules.expect_success().stdout.iter().filter(|rule| rule.contains("dnat")).count()
    }
}
