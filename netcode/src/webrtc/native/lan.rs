//! Which of this machine's addresses a friend on the same network can reach.

use std::cmp::Reverse;
use std::net::{IpAddr, SocketAddr, TcpStream};
use std::time::Duration;

use netdev::Interface;
use url::{Host, Url};

use crate::ServerUrl;

const OWN_ANSWER_TIMEOUT: Duration = Duration::from_millis(200);

/// The address to give a friend, among those that `is_served`, or `None` if the machine is on no such network.
/// Nothing is sent to find it.
pub fn lan_address(is_served: impl Fn(&IpAddr) -> bool) -> Option<IpAddr> {
    let interfaces = netdev::get_interfaces();
    choose(interfaces.iter().flat_map(Candidate::all_of).filter(|candidate| is_served(&candidate.address)))
}

impl ServerUrl {
    /// The same server by an address that a friend can use: to them, `localhost` is their own machine.
    ///
    /// A server that does not answer on this machine's network keeps its address. Asking can take a moment.
    #[must_use]
    pub fn for_friends(&self) -> Self {
        self.on_the_network().unwrap_or_else(|| self.clone())
    }

    fn on_the_network(&self) -> Option<Self> {
        // A certificate is good only for the name that was given.
        let url = Url::parse(&self.0).ok().filter(|url| url.scheme() == "ws")?;
        let is_own = |address: IpAddr| address.is_loopback() || address.is_unspecified();
        let is_this_machine = match url.host()? {
            Host::Domain(name) => name == "localhost",
            Host::Ipv4(address) => is_own(address.into()),
            Host::Ipv6(address) => is_own(address.into()),
        };
        let address = SocketAddr::new(is_this_machine.then(|| lan_address(|_| true))??, self.port()?);
        TcpStream::connect_timeout(&address, OWN_ANSWER_TIMEOUT).ok()?;
        Some(Self(format!("ws://{address}{}", url.path().trim_end_matches('/'))))
    }
}

/// An address, and what the system says of it and its adapter.
#[derive(Clone, Copy)]
struct Candidate {
    address: IpAddr,
    is_connected: bool,
    /// The adapters of virtual machines and containers have none, and a VPN's is not in the house.
    has_router: bool,
    is_default: bool,
    is_physical: bool,
    /// An IPv6 address that the system will give up, perhaps in the middle of a match.
    is_temporary: bool,
}

impl Candidate {
    fn all_of(adapter: &Interface) -> impl Iterator<Item = Self> {
        let flags_of = |index| adapter.ipv6_addr_flags.get(index).copied().unwrap_or_default();
        let ipv4 = adapter.ipv4.iter().map(|network| (network.addr().into(), Default::default()));
        let ipv6 =
            (0..).zip(&adapter.ipv6).map(move |(index, network)| (network.addr().into(), flags_of(index)));
        ipv4.chain(ipv6).map(|(address, flags)| Self {
            address,
            is_connected: adapter.is_running() && !adapter.is_loopback() && !flags.duplicated,
            has_router: adapter.gateway.is_some() && !adapter.is_tun(),
            is_default: adapter.default,
            is_physical: adapter.is_physical(),
            is_temporary: flags.temporary || flags.deprecated,
        })
    }
}

/// Of equals, the first. IPv4 comes before IPv6 on one adapter, as more friends have it and it is shorter to read out.
fn choose(candidates: impl IntoIterator<Item = Candidate>) -> Option<IpAddr> {
    let usable = candidates.into_iter().filter(|it| it.is_connected && can_carry_a_link(it.address));
    let rank = |it: &Candidate| {
        Reverse((it.has_router, it.is_default, it.is_physical, it.address.is_ipv4(), !it.is_temporary))
    };
    usable.min_by_key(rank).map(|best| best.address)
}

/// WebRTC uses no link-local address. 192.0.0.x is what a machine with only IPv6 makes up for its older programs.
fn can_carry_a_link(address: IpAddr) -> bool {
    let is_local_only = match address {
        IpAddr::V4(address) => address.is_link_local() || matches!(address.octets(), [192, 0, 0, _]),
        IpAddr::V6(address) => address.is_unicast_link_local(),
    };
    !is_local_only && !address.is_loopback() && !address.is_unspecified()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn virtual_adapter(address: &str) -> Candidate {
        Candidate {
            address: address.parse().unwrap(),
            is_connected: true,
            has_router: false,
            is_default: false,
            is_physical: false,
            is_temporary: false,
        }
    }

    fn home(address: &str) -> Candidate {
        Candidate { has_router: true, is_default: true, is_physical: true, ..virtual_adapter(address) }
    }

    #[test]
    fn the_address_that_a_friend_is_likelier_to_reach_is_chosen() {
        let physical = |address| Candidate { is_physical: true, ..virtual_adapter(address) };
        let hyper_v = physical("172.20.16.1");
        let vpn = Candidate { is_default: true, ..virtual_adapter("10.8.0.2") };
        for (better, worse) in [
            // A virtual adapter can pass for physical, or name a router.
            (home("192.168.1.20"), hyper_v),
            (home("192.168.1.20"), Candidate { has_router: true, ..hyper_v }),
            (home("2001:db8::20"), hyper_v),
            // A VPN can take the default route.
            (Candidate { is_default: false, ..home("192.168.1.20") }, vpn),
            // A cable to a switch with no router, and a bridge for containers.
            (physical("fd00::2"), virtual_adapter("172.17.0.1")),
            // On one adapter IPv4 comes first, and then an IPv6 address that lasts.
            (home("192.168.1.20"), home("2001:db8::20")),
            (home("2001:db8::20"), Candidate { is_temporary: true, ..home("2001:db8::9f3c") }),
        ] {
            assert_eq!([choose([better, worse]), choose([worse, better])], [Some(better.address); 2]);
        }
    }

    #[test]
    fn an_address_that_no_friend_can_reach_is_never_chosen() {
        let unplugged = Candidate { is_connected: false, ..home("192.168.1.20") };
        let own = ["127.0.0.1", "::1", "0.0.0.0", "169.254.3.4", "fe80::1", "192.0.0.2"].map(home);
        assert_eq!(choose(own.into_iter().chain([unplugged])), None);
    }
}
