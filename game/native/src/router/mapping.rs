//! One forwarded port, by whichever of PCP, NAT-PMP and UPnP the router speaks. Every call blocks.

use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU16;
use std::thread;
use std::time::{Duration, Instant};

use crab_nat::pcp::{self, BaseMapRequest};
use crab_nat::{InternetProtocol, PortMapping, PortMappingOptions, PortMappingType, TimeoutConfig, natpmp};
use igd_next::{AddPortError, Gateway, GetExternalIpError, PortMappingProtocol, RequestError, SearchOptions};
use tandem_match::RouterFault::{self, BehindNat, Refused, Silent, Unable};

/// The least that PCP's routers are told to grant. A port outlives a crash by no more.
const LIFETIME: Duration = Duration::from_secs(120);
/// A router that is going to answer does so at once.
const TIMEOUTS: TimeoutConfig =
    TimeoutConfig { initial_timeout: Duration::from_millis(200), max_retries: 2, max_retry_timeout: None };
/// A UPnP device may wait for up to three seconds before it answers a search.
const SEARCH_TIMEOUT: Duration = Duration::from_secs(4);
/// Another machine in the house may have the port. The next ones are tried in order, so that a host who has crashed
/// comes back to the same.
const PORTS_TRIED: u16 = 8;

/// A protocol, and the router that it goes to.
#[derive(Clone)]
pub(super) enum Method {
    Pcp { router: IpAddr, own_mac: [u8; 6] },
    NatPmp { router: IpAddr },
    Upnp(Box<Gateway>),
}

pub(super) struct Mapping {
    pub(super) method: Method,
    pub(super) outside: SocketAddr,
    protocol: InternetProtocol,
    inside: SocketAddr,
    expires_at: Instant,
    /// What PCP and NAT-PMP remove it by.
    handle: Option<PortMapping>,
}

impl Mapping {
    /// With no `method`, each is tried.
    pub(super) fn request(
        method: Option<Method>,
        protocol: InternetProtocol,
        inside: SocketAddr,
    ) -> Result<Self, RouterFault> {
        let by = |method| Self::new(method, protocol, inside, inside.port());
        if let Some(method) = method {
            return by(method);
        }
        // IPv6 has no NAT to forward through.
        let (router, own_mac) =
            router_of(inside.ip()).ok_or(if inside.is_ipv4() { Silent } else { BehindNat })?;
        // Searching changes nothing, so it goes on beside the others.
        let mut options = SearchOptions::default();
        (options.bind_addr, options.timeout) = ((inside.ip(), 0).into(), Some(SEARCH_TIMEOUT));
        // Any device can answer it, and would then say which address goes in the link.
        let search =
            thread::spawn(move || igd_next::search_gateway(options).ok().filter(|it| it.addr.ip() == router));
        let upnp = std::iter::once_with(|| Some(Method::Upnp(Box::new(search.join().ok()??)))).flatten();
        let mut worst = Silent;
        for method in [Method::Pcp { router, own_mac }, Method::NatPmp { router }].into_iter().chain(upnp) {
            match by(method) {
                Err(fault @ (Silent | Refused | Unable)) => worst = worst.max(fault),
                outcome => return outcome,
            }
        }
        Err(worst)
    }

    fn new(
        method: Method,
        protocol: InternetProtocol,
        inside: SocketAddr,
        port: u16,
    ) -> Result<Self, RouterFault> {
        let inside_port = NonZeroU16::new(inside.port()).ok_or(Refused)?;
        let options = PortMappingOptions {
            external_port: NonZeroU16::new(port),
            lifetime_seconds: Some(LIFETIME.as_secs() as u32),
            timeout_config: Some(TIMEOUTS),
        };
        let (outside, handle): (SocketAddr, _) = match &method {
            &Method::Pcp { router, own_mac: [a, b, c, d, e, f] } => {
                // Only the same nonce can renew a mapping, so it has to outlast a crash. Nobody outside knows this one.
                let nonce = [
                    u32::from_le_bytes([a, b, c, d]),
                    u32::from_le_bytes([e, f, 0, 0]),
                    inside.port().into(),
                ];
                let request = BaseMapRequest::new(router.into(), inside.ip(), protocol, inside_port);
                let handle =
                    block_on(pcp::port_mapping(request, Some(nonce), None, options)).map_err(pcp_fault)?;
                let PortMappingType::Pcp { external_ip, .. } = handle.mapping_type() else {
                    return Err(Refused);
                };
                ((external_ip.to_canonical(), handle.external_port().get()).into(), Some(handle))
            }
            &Method::NatPmp { router } => {
                let address = block_on(natpmp::external_address(router.into(), Some(TIMEOUTS)));
                let address = public(address.map_err(nat_pmp_fault)?.into())?;
                let handle = block_on(natpmp::port_mapping(router.into(), protocol, inside_port, options));
                let handle = handle.map_err(nat_pmp_fault)?;
                ((address, handle.external_port().get()).into(), Some(handle))
            }
            Method::Upnp(gateway) => {
                let address = public(gateway.get_external_ip().map_err(upnp_fault)?)?;
                ((address, add_upnp_port(gateway, protocol, inside, port)?).into(), None)
            }
        };
        let expires_at = handle.as_ref().map_or(Instant::now() + LIFETIME, PortMapping::expiration);
        let mapping = Self { method, outside, protocol, inside, expires_at, handle };
        // PCP tells the address only with the mapping.
        if !is_public(outside.ip()) {
            mapping.remove();
            return Err(BehindNat);
        }
        Ok(mapping)
    }

    /// No more than was asked for, so that a router that has restarted is soon asked again.
    pub(super) fn time_left(&self) -> Duration {
        self.expires_at.saturating_duration_since(Instant::now()).min(LIFETIME)
    }

    /// It also brings back a mapping that the router has lost, and finds a new outside address.
    pub(super) fn renew(&mut self) -> Result<(), RouterFault> {
        Self::new(self.method.clone(), self.protocol, self.inside, self.outside.port()).map(|new| *self = new)
    }

    pub(super) fn remove(self) {
        let is_removed = match (self.handle, self.method) {
            (Some(handle), _) => block_on(handle.try_drop()).is_ok(),
            (_, Method::Upnp(gateway)) => {
                gateway.remove_port(upnp_name(self.protocol), self.outside.port()).is_ok()
            }
            (None, _) => false,
        };
        tracing::info!(outside = %self.outside, is_removed, "a forwarded port is let go");
    }
}

fn add_upnp_port(
    gateway: &Gateway,
    protocol: InternetProtocol,
    inside: SocketAddr,
    first: u16,
) -> Result<u16, RouterFault> {
    let add = |port, seconds| gateway.add_port(upnp_name(protocol), port, inside, seconds, "Tandem");
    for port in first..first.saturating_add(PORTS_TRIED) {
        let added = match add(port, LIFETIME.as_secs() as u32) {
            // After a crash it stays. The next game takes the server's port over, but a connection's is never the same.
            Err(AddPortError::OnlyPermanentLeasesSupported) if matches!(protocol, InternetProtocol::Tcp) => {
                add(port, 0)
            }
            added => added,
        };
        match added {
            Ok(()) => return Ok(port),
            Err(AddPortError::PortInUse) => {}
            Err(_) => break,
        }
    }
    Err(Refused)
}

fn upnp_name(protocol: InternetProtocol) -> PortMappingProtocol {
    match protocol {
        InternetProtocol::Tcp => PortMappingProtocol::TCP,
        InternetProtocol::Udp => PortMappingProtocol::UDP,
    }
}

fn pcp_fault(failure: pcp::Failure) -> RouterFault {
    tracing::info!(%failure, "PCP");
    match failure {
        pcp::Failure::Socket(_) | pcp::Failure::Timeout | pcp::Failure::UnsupportedVersion(_) => Silent,
        pcp::Failure::NetworkFailure(_) | pcp::Failure::AddressMismatch => BehindNat,
        pcp::Failure::NoResources(_) => Unable,
        _ => Refused,
    }
}

fn nat_pmp_fault(failure: natpmp::Failure) -> RouterFault {
    tracing::info!(%failure, "NAT-PMP");
    match failure {
        natpmp::Failure::Socket(_) | natpmp::Failure::Timeout | natpmp::Failure::UnsupportedVersion(_) => {
            Silent
        }
        natpmp::Failure::NetworkFailure => BehindNat,
        _ => Refused,
    }
}

/// A router that knows its address to be private may name none.
fn upnp_fault(error: GetExternalIpError) -> RouterFault {
    tracing::info!(%error, "UPnP");
    if matches!(error, GetExternalIpError::RequestError(RequestError::InvalidResponse(_))) {
        BehindNat
    } else {
        Refused
    }
}

/// The IPv4 router of the adapter that has this address, and that adapter's own MAC address.
fn router_of(own: IpAddr) -> Option<(IpAddr, [u8; 6])> {
    let adapter =
        netdev::get_interfaces().into_iter().find(|it| it.ipv4.iter().any(|net| own == net.addr()))?;
    Some(((*adapter.gateway?.ipv4.first()?).into(), adapter.mac_addr.unwrap_or_default().octets()))
}

fn public(address: IpAddr) -> Result<IpAddr, RouterFault> {
    is_public(address).then_some(address).ok_or(BehindNat)
}

/// Whether another home can send to it. The standard library's `is_global` is not stable.
pub(super) fn is_public(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => {
            // A carrier's NAT, and the near end of DS-Lite.
            let is_carriers = matches!(address.octets(), [100, 64..=127, ..] | [192, 0, 0, _]);
            let is_own = address.is_loopback() || address.is_unspecified() || address.is_link_local();
            !(address.is_private() || is_carriers || is_own)
        }
        IpAddr::V6(address) => matches!(address.segments(), [0x2000..=0x3fff, ..]),
    }
}

fn block_on<T>(future: impl Future<Output = T>) -> T {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.expect("a runtime for one request").block_on(future)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_behind_any_kind_of_nat_is_not_public() {
        for (addresses, expected) in [
            (
                "10.1.2.3 172.31.0.1 192.168.0.9 100.64.0.1 100.127.9.9 192.0.0.2 0.0.0.0 169.254.1.1 fd00::1",
                false,
            ),
            ("100.63.0.1 100.128.0.1 172.32.0.1 198.51.100.7 2a02:8108::1", true),
        ] {
            addresses.split(' ').for_each(|it| assert_eq!(is_public(it.parse().unwrap()), expected, "{it}"));
        }
    }
}
