//! Machines behind routers that translate addresses, on a private stand-in for the internet.

use std::ffi::OsStr;
use std::net::Ipv4Addr;
use std::process::Command;

use crate::namespace::Namespace;

/// What a router does. Each kind drops what comes in unasked.
#[derive(Clone, Copy, Debug)]
pub enum Nat {
    /// Keeps a socket's port, as most home routers do, so the address that STUN reports is good for the partner too.
    PortPreserving,
    /// Picks a new port for each destination, as many mobile networks do.
    Symmetric,
    /// Passes on the ports that `docker-compose.yml` publishes, as Docker does, and 443.
    Server,
}

/// Public addresses with no way out.
pub struct Internet {
    backbone: Namespace,
    sites: u8,
}

impl Default for Internet {
    fn default() -> Self {
        let backbone = Namespace::new();
        backbone.run("ip link add name backbone up type bridge");
        Self { backbone, sites: 0 }
    }
}

impl Internet {
    /// Adds a router with one machine behind it.
    pub fn site(&mut self, nat: Nat) -> Site {
        self.sites += 1;
        let (number, router, machine) = (self.sites, self.backbone.sibling(), self.backbone.sibling());
        self.backbone.run(&format!(
            "ip link add name site{number} up master backbone type veth peer name wan netns {}",
            router.id()
        ));
        let ports = if matches!(nat, Nat::Symmetric) { "fully-random" } else { "" };
        // The input rule matters: an early packet that the router accepted would take the port from its machine.
        router.run(&format!(
            "ip link add name lan up type veth peer name eth0 netns {}
             ip address add 192.168.{number}.1/24 dev lan
             ip link set wan up
             ip address add 203.0.113.{number}/24 dev wan
             echo 1 >/proc/sys/net/ipv4/ip_forward
             nft 'add table nat
                  add chain nat outward {{ type nat hook postrouting priority srcnat; }}
                  add rule nat outward oifname wan masquerade {ports}
                  add chain nat unasked {{ type filter hook input priority filter; }}
                  add rule nat unasked iifname wan drop'",
            machine.id()
        ));
        if matches!(nat, Nat::Server) {
            router.run(&format!(
                "nft 'add chain nat inward {{ type nat hook prerouting priority dstnat; }}
                      add rule nat inward iifname wan tcp dport {{ 443, 3536 }} dnat to 192.168.{number}.2
                      add rule nat inward iifname wan udp dport 3478 dnat to 192.168.{number}.2'"
            ));
        }
        machine.run(&format!(
            "ip link set lo up
             ip link set eth0 up
             ip address add 192.168.{number}.2/24 dev eth0
             ip route add default via 192.168.{number}.1"
        ));
        Site { router, machine, number }
    }
}

/// A machine, and the router between it and the [`Internet`].
pub struct Site {
    router: Namespace,
    machine: Namespace,
    number: u8,
}

impl Site {
    /// What the other sites see it as.
    pub fn public_address(&self) -> Ipv4Addr {
        Ipv4Addr::new(203, 0, 113, self.number)
    }

    /// A program on the machine.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        self.machine.command(program)
    }

    /// Gives the router one more address, which only its machine can reach.
    pub fn add_neighbour(&self, address: Ipv4Addr) {
        self.router.run(&format!("ip address add {address}/32 dev lan"));
    }
}
