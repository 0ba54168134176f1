//! Hosts on one private switch, some of them behind a slow and lossy wire.

use std::process::Stdio;

use tempfile::TempDir;

use crate::host::MOVE;
use crate::namespace::Namespace;
use crate::{Host, Process};

const MAX_HOSTS: u8 = 8;

/// What a wire does to the packets of the host behind it.
#[derive(Clone, Copy, Debug)]
pub struct BadLink {
    /// Half of it is added in each direction.
    pub round_trip_ms: u32,
    /// In each direction.
    pub loss_percent: u32,
    /// Each packet takes up to this much longer or shorter in each direction, and so can overtake another.
    pub jitter_ms: u32,
}

/// A switch with no way out.
pub struct Network {
    wires: Vec<Process>,
    switch: Namespace,
    sockets: TempDir,
    /// The first three numbers of each host's address.
    subnet: &'static str,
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
        Self::with_subnet("10.9.0")
    }

    pub(crate) fn with_subnet(subnet: &'static str) -> Self {
        let switch = Namespace::new();
        switch.run("ip link add name lan up type bridge");
        Self {
            wires: Vec::new(),
            switch,
            sockets: TempDir::new().expect("a temporary folder"),
            subnet,
            hosts: 0,
        }
    }

    /// Adds a host on a perfect wire.
    pub fn host(&mut self) -> Host {
        self.hosts += 1;
        assert!(self.hosts <= MAX_HOSTS);
        let (number, subnet, namespace) = (self.hosts, self.subnet, self.switch.sibling());
        self.switch.run(&format!(
            "ip link add name port{number} up master lan type veth peer name eth0 netns {}",
            namespace.id()
        ));
        // Neighbours are fixed, so that a lost ARP packet does not add a second to a round trip.
        namespace.run(&format!(
            "ip link set lo up
             ip link set eth0 address 02:00:00:00:00:0{number} up
             ip address add {subnet}.{number}/24 dev eth0
             for n in $(seq {MAX_HOSTS}); do for address in $n $((n + {MOVE})); do
                 ip neighbour add {subnet}.$address lladdr 02:00:00:00:00:0$n dev eth0
             done; done"
        ));
        Host::new(namespace, format!("{subnet}.{number}"))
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
        wirefilter.args(["-d", &format!("{}+{}", link.round_trip_ms / 2, link.jitter_ms)]);
        wirefilter
            .args(["-l", &link.loss_percent.to_string()])
            .args((link.jitter_ms > 0).then_some("--nofifo"));
        self.wires.push(Process::spawn_with_stdin(&mut wirefilter, Stdio::piped()));
        for tap in ["outer", "inner"] {
            self.switch.run(&until(&format!("bridge link show dev {tap}{number} | grep -q forwarding")));
        }
        host
    }

    /// Drops every packet to and from a host, without a word to it.
    pub fn cut(&self, host: &Host) {
        self.switch.run(&format!("bridge link set dev port{} state 0", host.number()));
    }

    /// Undoes a [`cut`](Self::cut).
    pub fn mend(&self, host: &Host) {
        self.switch.run(&format!("bridge link set dev port{} state 3", host.number()));
    }
}

/// The machines of two players and a server. By default every wire is perfect.
pub struct Friends {
    /// Where the host usually plays.
    pub near: Host,
    /// Where the guest usually plays.
    pub far: Host,
    /// For a server, or a third player.
    pub cloud: Host,
    /// What joins them.
    pub network: Network,
}

impl Default for Friends {
    fn default() -> Self {
        let mut network = Network::new();
        Self { near: network.host(), far: network.host(), cloud: network.host(), network }
    }
}

impl Friends {
    /// With `far` behind a bad wire.
    pub fn over(link: BadLink) -> Self {
        let mut network = Network::new();
        Self { near: network.host(), far: network.host_behind(link), cloud: network.host(), network }
    }
}

/// A script that waits up to ten seconds for a condition.
pub(crate) fn until(condition: &str) -> String {
    format!("for try in $(seq 200); do if {condition}; then exit; fi; sleep 0.05; done; exit 1")
}
