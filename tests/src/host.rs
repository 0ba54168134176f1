//! One machine of a private network.

use std::ffi::OsStr;
use std::net::{Ipv4Addr, Ipv6Addr};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::namespace::Namespace;
use crate::network::until;

/// What is added to a host's address when it moves.
pub(crate) const MOVE: u8 = 100;

/// A machine with one address. It shares our files, so a display's socket in `/tmp` is within its reach.
pub struct Host {
    pub(crate) namespace: Namespace,
    address: Ipv4Addr,
    data: TempDir,
    /// In place of the system's.
    pub(crate) certificate_store: Option<PathBuf>,
}

impl Host {
    pub(crate) fn new(namespace: Namespace, address: String) -> Self {
        let (address, data) =
            (address.parse().expect("an address"), TempDir::new().expect("a temporary folder"));
        Self { namespace, address, data, certificate_store: None }
    }

    pub(crate) fn number(&self) -> u8 {
        self.address.octets()[3]
    }

    /// Where the other hosts reach it, until it moves.
    pub fn address(&self) -> Ipv4Addr {
        self.address
    }

    /// Gives it another address in place of its own, as a move from cable to Wi-Fi would.
    pub fn change_address(&self) {
        self.namespace.run(&format!(
            "ip address add 10.9.0.{}/16 dev eth0; ip address del {}/24 dev eth0",
            self.number() + MOVE,
            self.address()
        ));
    }

    /// Takes away its IPv4 address, and gives it the IPv6 one that is returned.
    pub fn move_to_ipv6(&self) -> Ipv6Addr {
        let address = Ipv6Addr::new(0xfd09, 0, 0, 0, 0, 0, 0, self.number().into());
        self.namespace
            .run(&format!("ip -4 address flush dev eth0; ip address add {address}/64 dev eth0 nodad"));
        address
    }

    /// A browser looks for its own addresses only on the adapter that has one. If this adds one, it leads nowhere.
    pub(crate) fn add_default_route(&self) {
        self.namespace.run(
            "ip route show default | grep -q . || ip route add default via 10.9.0.254 ||
                 ip -6 route replace default via fd09::254",
        );
    }

    /// An IPv6 address is tentative for its first second or two, and Chromium drops what it is loading when that ends.
    pub(crate) fn wait_for_addresses(&self) {
        self.namespace.run(&until("! ip -6 address show dev eth0 tentative | grep -q ."));
    }

    /// From now on it sends no faster than this.
    pub fn limit_upload(&self, megabits_a_second: u32) {
        self.namespace.run(&format!(
            "tc qdisc add dev eth0 root tbf rate {megabits_a_second}mbit burst 16k latency 100ms"
        ));
    }

    /// The data folder of the programs on it.
    pub fn data_folder(&self) -> &Path {
        self.data.path()
    }

    /// All that it has put on the wire, Ethernet headers included.
    pub fn bytes_sent(&self) -> u64 {
        let output =
            self.command("ip").args(["-json", "-stats", "link", "show", "eth0"]).output().expect("ip runs");
        let devices: serde_json::Value = serde_json::from_slice(&output.stdout).expect("ip prints JSON");
        devices[0]["stats64"]["tx"]["bytes"].as_u64().expect("a count of bytes")
    }

    /// A program on this host, to be given its arguments and environment like any other.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.namespace.command(program);
        command.env("TANDEM_DATA_DIR", self.data_folder());
        if let Some(file) = &self.certificate_store {
            command.env("SSL_CERT_FILE", file).env_remove("SSL_CERT_DIR");
        }
        command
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
