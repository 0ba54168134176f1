//! The signaling server inside a game that hosts. No other file knows of it, since a browser cannot have one.

use std::io::ErrorKind;
use std::net::SocketAddr;

use tandem_netcode::{Failure, ServerUrl, lan_address};
use tandem_signaling::{DEFAULT_LISTEN, Server};

use crate::MatchError;

pub(crate) struct EmbeddedServer(Server);

impl EmbeddedServer {
    /// With no address asked for, any port will do when the usual one is taken: the invitation names it.
    /// But a partner who is waiting for us looks at `last_url`.
    pub(crate) fn start(
        listen: Option<SocketAddr>,
        last_url: Option<&ServerUrl>,
    ) -> Result<Self, MatchError> {
        let last_port = last_url.and_then(ServerUrl::port);
        let mut address = listen.unwrap_or(DEFAULT_LISTEN);
        address.set_port(last_port.unwrap_or(address.port()));
        let server = match Server::start(address) {
            Err(error) if listen.is_none() && error.kind() == ErrorKind::AddrInUse => {
                Server::start(SocketAddr::new(address.ip(), 0))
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
