//! The signaling server inside a game that hosts. No other file knows of it, since a browser cannot have one.

use std::io::ErrorKind;
use std::net::SocketAddr;

use tandem_netcode::{Failure, ServerUrl, lan_address};
use tandem_signaling::{DEFAULT_LISTEN, Limits, Server};

use crate::MatchError;

pub(crate) struct EmbeddedServer(Server);

impl EmbeddedServer {
    /// With no address asked for, any port will do when the usual one is taken: the invitation names it.
    pub(crate) fn start(listen: Option<SocketAddr>) -> Result<Self, MatchError> {
        let address = listen.unwrap_or(DEFAULT_LISTEN);
        let server = match Server::start(address, Limits::default()) {
            Err(error) if listen.is_none() && error.kind() == ErrorKind::AddrInUse => {
                Server::start(SocketAddr::new(address.ip(), 0), Limits::default())
            }
            outcome => outcome,
        };
        server.map(Self).map_err(|cause| MatchError::Listen { address, cause })
    }

    /// The address to give a friend on the same network.
    pub(crate) fn url(&self) -> Result<ServerUrl, Failure> {
        let mut address = self.0.address();
        if address.ip().is_unspecified() {
            address.set_ip(lan_address().ok_or(Failure::NoNetwork)?);
        }
        Ok(address.into())
    }
}
