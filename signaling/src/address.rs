//! Whom a request is counted against.

use std::net::{AddrParseError, IpAddr, Ipv6Addr};

use axum::http::HeaderMap;
use clap::Args;
use ipnet::IpNet;

/// An IPv4 address, or an IPv6 prefix: one subscriber has a whole network of those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(pub IpAddr);

impl Address {
    pub(crate) fn new(ip: IpAddr, ipv6_prefix_bits: u8) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => (ip & Ipv6Addr::from_bits(u128::MAX << (128 - ipv6_prefix_bits))).into(),
            ip => ip,
        })
    }
}

/// The other end of a TCP connection.
#[derive(Clone, Copy)]
pub(crate) struct Peer {
    pub(crate) ip: IpAddr,
    pub(crate) is_proxy: bool,
    pub(crate) is_this_machine: bool,
}

#[derive(Args, Default)]
pub(crate) struct Proxies {
    /// Addresses or networks of reverse proxies, whose X-Forwarded-For header is believed
    #[arg(long, env = "TANDEM_TRUSTED_PROXIES", value_name = "NET,...")]
    #[arg(value_delimiter = ',', value_parser = network_or_address)]
    trusted_proxies: Vec<IpNet>,
}

impl Proxies {
    pub(crate) fn include(&self, ip: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|network| network.contains(&ip.to_canonical()))
    }

    /// Each proxy appends whom it heard from, so the header is true from its end back to the first stranger.
    pub(crate) fn client_behind(&self, peer: Peer, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").into_iter().rev();
        let mut hops = lines
            .flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','))
            .map(|hop| str::from_utf8(hop).ok()?.trim().parse().ok());
        let (mut client, mut is_proxy) = (peer.ip, peer.is_proxy);
        while is_proxy && let Some(Some(hop)) = hops.next() {
            (client, is_proxy) = (hop, self.include(hop));
        }
        client
    }
}

fn network_or_address(text: &str) -> Result<IpNet, AddrParseError> {
    text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from))
}
