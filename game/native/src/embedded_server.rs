//! The signaling server inside a game that hosts.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use tandem_match::{EmbeddedServer, Failure, MatchError, ServerUrl};
use tandem_netcode::lan_address;
use tandem_server::{has_page, site};
use tandem_signaling::{DEFAULT_LISTEN, Server};

/// Dropping a [`Server`] waits until its clients are told, so a thread holds it, and drops it when `stop` is dropped.
pub(crate) struct ServerThread {
    url: ServerUrl,
    stop: Option<Sender<()>>,
    thread: JoinHandle<()>,
}

impl ServerThread {
    /// With no address asked for, any port will do when the usual one is taken: the invitation names it.
    pub(crate) fn start(listen: Option<SocketAddr>, last_port: Option<u16>) -> Result<Self, MatchError> {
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
        let server = match Server::start(address, site()) {
            Err(error) if listen.is_none() && is_port_taken(&error) => {
                Server::start(SocketAddr::new(address.ip(), 0), site())
            }
            outcome => outcome,
        };
        let server = server.map_err(|cause| MatchError::Listen { address, cause })?;
        let url = SocketAddr::new(reached_at, server.address().port()).into();
        let (stop, stopped) = mpsc::channel();
        let thread = thread::spawn(move || {
            stopped.recv().ok();
            drop(server);
        });
        Ok(Self { url, stop: Some(stop), thread })
    }
}

impl EmbeddedServer for ServerThread {
    fn url(&self) -> ServerUrl {
        self.url.clone()
    }

    fn has_page(&self) -> bool {
        has_page()
    }

    fn poll_stop(&mut self) -> bool {
        self.stop = None;
        self.thread.is_finished()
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
