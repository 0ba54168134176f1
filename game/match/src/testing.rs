//! Machines in memory, to test whole matches with no socket, disk or clock.

use std::net::SocketAddr;
use std::sync::Arc;

pub use tandem_netcode::testing::Network as MemoryNetwork;
use tandem_netcode::{Failure, IceServers, Link, ServerUrl};
use tandem_store::DataFolder;

use crate::{EmbeddedServer, MatchError, Network, Services};

/// The services of one of a network's machines, with an empty data folder. Machine 0 is the host's.
pub fn services(network: &MemoryNetwork, machine: usize) -> Services {
    Services { data: DataFolder::in_memory(), network: Arc::new(Machine(network.clone(), machine)) }
}

struct Machine(MemoryNetwork, usize);

/// The network's one server, which every address leads to and which is always up.
struct Server;

impl Network for Machine {
    fn link(&self, _: IceServers) -> Result<Box<dyn Link>, Failure> {
        Ok(Box::new(self.0.link(self.1)))
    }

    fn embed_server(
        &self,
        _: Option<SocketAddr>,
        _: Option<u16>,
    ) -> Result<Box<dyn EmbeddedServer>, MatchError> {
        Ok(Box::new(Server))
    }
}

impl EmbeddedServer for Server {
    fn url(&self) -> ServerUrl {
        "ws://den:3536".parse().expect("a server's address")
    }

    fn has_page(&self) -> bool {
        true
    }

    fn poll_stop(&mut self) -> bool {
        true
    }
}
