//! Hosts on one private switch, some of them behind a slow and lossy wire.

use std::ffi::OsStr;
use std::net::Ipv4Addr;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::Process;
use crate::namespace::Namespace;

const MAX_HOSTS: u8 = 8;

/// What a wire does to the packets of the host behind it.
#[derive(Clone, Copy, Debug)]
pub struct BadLink {
    /// Half of it is added in each direction.
    pub round_trip_ms: u32,
    /// In each direction.
    pub loss_percent: u32,
}

/// A switch with no way out.
pub struct Network {
    wires: Vec<Process>,
    switch: Namespace,
    sockets: TempDir,
    hosts: u8,
}

impl Default for Network {
    fn default() -> Self {
        Self::new()
    }
}

impl Network {
    /// One with no hosts yet. Keep it for as long as its hosts are in use.
    pub fn new() -> Self {
        let switch = Namespace::new();
        switch.run("ip link add name lan up type bridge");
        Self { wires: Vec::new(), switch, sockets: TempDir::new().expect("a temporary folder"), hosts: 0 }
    }

    /// Adds a host on a perfect wire.
    pub fn host(&mut self) -> Host {
        self.hosts += 1;
        assert!(self.hosts <= MAX_HOSTS);
        let (number, namespace) = (self.hosts, self.switch.sibling());
        self.switch.run(&format!(
            "ip link add name port{number} up master lan type veth peer name eth0 netns {}",
            namespace.id()
        ));
        // Neighbours are fixed, so that a lost ARP packet does not add a second to a round trip.
        namespace.run(&format!(
            "ip link set lo up
             ip link set eth0 address 02:00:00:00:00:0{number} up
             ip address add 10.9.0.{number}/24 dev eth0
             ip route add 224.0.0.0/4 dev eth0
             for n in $(seq {MAX_HOSTS}); do ip neighbour add 10.9.0.$n lladdr 02:00:00:00:00:0$n dev eth0; done"
        ));
        Host { namespace, address: Ipv4Addr::new(10, 9, 0, number) }
    }

    /// Adds a host on a bad wire. The wire is VDE's `wirefilter`, because not every kernel has netem.
    pub fn host_behind(&mut self, link: BadLink) -> Host {
        let host = self.host();
        let number = self.hosts;
        self.switch.run(&format!(
            "ip link add name far{number} up type bridge
             ip tuntap add name outer{number} mode tap
             ip tuntap add name inner{number} mode tap
             ip link set port{number} master far{number}
             ip link set outer{number} up master far{number}
             ip link set inner{number} up master lan"
        ));
        let hub = self.sockets.path().join(format!("hub{number}"));
        // Both programs stop at the end of their input, so each is given a pipe that stays open.
        let mut vde_switch = self.switch.command("vde_switch");
        vde_switch.args(["--hub", "--tap", &format!("outer{number}"), "--sock"]).arg(&hub);
        self.wires.push(Process::spawn_with_stdin(&mut vde_switch, Stdio::piped()));
        self.switch.run(&until(&format!("test -S '{}/ctl'", hub.display())));
        let mut wirefilter = self.switch.command("wirefilter");
        wirefilter.args(["-v", &format!("{}:tap://inner{number}", hub.display())]);
        wirefilter.args(["-d", &(link.round_trip_ms / 2).to_string(), "-l", &link.loss_percent.to_string()]);
        self.wires.push(Process::spawn_with_stdin(&mut wirefilter, Stdio::piped()));
        for tap in ["outer", "inner"] {
            self.switch.run(&until(&format!("bridge link show dev {tap}{number} | grep -q forwarding")));
        }
        host
    }
}

/// A script that waits up to ten seconds for a condition.
fn until(condition: &str) -> String {
    format!("for try in $(seq 200); do if {condition}; then exit; fi; sleep 0.05; done; exit 1")
}

/// A machine with one address. It shares our files, so a display's socket in `/tmp` is within its reach.
pub struct Host {
    namespace: Namespace,
    address: Ipv4Addr,
}

impl Host {
    /// Where the other hosts reach it.
    pub fn address(&self) -> Ipv4Addr {
        self.address
    }

    /// A program on this host, to be given its arguments and environment like any other.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        self.namespace.command(program)
    }

    /// From now on drops, without a word, each packet to this host that an nftables expression matches.
    pub fn drop_incoming(&self, expression: &str) {
        self.namespace.run(&format!(
            "nft 'add table inet wall; add chain inet wall in {{ type filter hook input priority 0; }}'
             nft 'add rule inet wall in {expression} drop'"
        ));
    }

    /// Undoes every [`drop_incoming`](Self::drop_incoming).
    pub fn heal(&self) {
        self.namespace.run("nft flush ruleset");
    }
}
