//! The signaling server inside a game that hosts.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use tandem_match::{
    EmbedOptions, EmbeddedServer, Failure, Forwarding, MatchError, Reach, RoomCode, ServerUrl,
};
use tandem_netcode::{PortForwarder, lan_address};
use tandem_signaling::{DEFAULT_LISTEN, Server};
use tandem_site::{has_page, site};

use crate::nearby::{Daemon, admission};
use crate::router::{Lease, Router};

/// Dropping a [`Server`] waits until its clients are told, so a thread holds it, and drops it when `stop` is dropped.
pub(crate) struct ServerThread {
    address: SocketAddr,
    audience: Audience,
    stop: Option<Sender<()>>,
    thread: JoinHandle<()>,
}

/// Whom the server is for, and what lets them find it once it has been opened.
enum Audience {
    Lan(Option<Daemon>),
    Internet(Router, Option<Lease>),
    Forwarded(ServerUrl),
}

impl ServerThread {
    /// Unless somebody has named the port, any will do when the usual one is taken: the invitation names it.
    pub(crate) fn start(
        EmbedOptions { listen, last_port, reach, requests }: EmbedOptions,
    ) -> Result<Self, MatchError> {
        let (mut address, reached_at) = match listen {
            Some(address) => {
                (address, reached_at(address.ip()).map_err(|cause| MatchError::Listen { address, cause })?)
            }
            None => {
                let own = lan_address(|_| true).ok_or(Failure::NoNetwork)?;
                let every = if own.is_ipv4() { DEFAULT_LISTEN.ip() } else { Ipv6Addr::UNSPECIFIED.into() };
                (SocketAddr::new(every, DEFAULT_LISTEN.port()), own)
            }
        };
        address.set_port(last_port.unwrap_or(address.port()));
        let (mut site, reach) = (site(), reach.unwrap_or(Reach::Lan));
        if reach == Reach::Lan {
            site.routes = site.routes.merge(admission::route(requests));
        }
        let may_move = listen.is_none() && !matches!(reach, Reach::Forwarded(_));
        let server = match Server::start(address, site.clone()) {
            Err(error) if may_move && is_port_taken(&error) => {
                Server::start(SocketAddr::new(address.ip(), 0), site)
            }
            outcome => outcome,
        };
        let server = server.map_err(|cause| MatchError::Listen { address, cause })?;
        let address = SocketAddr::new(reached_at, server.address().port());
        let audience = match reach {
            Reach::Lan => Audience::Lan(None),
            Reach::Internet => Audience::Internet(Router::in_front_of(address), None),
            Reach::Forwarded(outside) => Audience::Forwarded(outside),
        };
        let (stop, stopped) = mpsc::channel();
        let thread = thread::spawn(move || {
            stopped.recv().ok();
            drop(server);
        });
        Ok(Self { address, audience, stop: Some(stop), thread })
    }
}

impl EmbeddedServer for ServerThread {
    fn url(&self) -> ServerUrl {
        self.address.into()
    }

    fn has_page(&self) -> bool {
        has_page()
    }

    fn open(&mut self, code: RoomCode, hosts_name: &str) {
        match &mut self.audience {
            Audience::Lan(listing) if !self.address.ip().is_loopback() => {
                // The link works all the same.
                let listed = Daemon::listing(self.address, code, hosts_name);
                *listing = listed.inspect_err(|error| tracing::warn!(%error, "the game is not listed")).ok();
            }
            Audience::Internet(router, lease @ None) => *lease = Some(router.forward_server()),
            _ => {}
        }
    }

    fn forwarding(&self) -> Option<Forwarding> {
        match &self.audience {
            Audience::Lan(_) => None,
            Audience::Internet(router, _) => Some(router.forwarding()),
            Audience::Forwarded(outside) => Some(Forwarding::Unconfirmed(outside.clone())),
        }
    }

    fn port_forwarder(&self) -> Option<Arc<dyn PortForwarder>> {
        if let Audience::Internet(router, _) = &self.audience { Some(Arc::new(router.clone())) } else { None }
    }

    fn poll_stop(&mut self) -> bool {
        self.stop = None;
        match &mut self.audience {
            Audience::Lan(listing) => *listing = None,
            Audience::Internet(_, lease) => *lease = None,
            Audience::Forwarded(_) => {}
        }
        let is_closing_ports = matches!(&self.audience, Audience::Internet(router, _) if !router.is_idle());
        self.thread.is_finished() && !is_closing_ports
    }
}

/// Where a friend finds a server that listens on `listen`.
fn reached_at(listen: IpAddr) -> io::Result<IpAddr> {
    let found = match listen.to_canonical() {
        every if every.is_unspecified() => lan_address(|own| every.is_ipv6() || own.is_ipv4())
            .ok_or("this machine is on no IPv4 network, and [::] serves IPv6 too"),
        IpAddr::V6(one) if one.is_unicast_link_local() => {
            Err("an invitation cannot name a link-local address")
        }
        one if one.is_multicast() => Err("an invitation cannot name a multicast address"),
        one => Ok(one),
    };
    found.map_err(io::Error::other)
}

/// Windows denies a port that it has reserved, as it does whole ranges for Hyper-V.
fn is_port_taken(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_that_was_asked_for_is_named_unless_no_invitation_can_hold_it() {
        let named = |listen: &str| reached_at(listen.parse().unwrap()).ok().map(|own| own.to_string());
        assert_eq!(named("fd00::5").as_deref(), Some("fd00::5"));
        assert_eq!(named("::ffff:100.64.0.5").as_deref(), Some("100.64.0.5"));
        assert_eq!([named("fe80::5"), named("224.0.0.5")], [None, None]);
    }
}
