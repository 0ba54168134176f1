//! What a match needs of the program that plays it.

use std::net::SocketAddr;
use std::sync::Arc;

use tandem_netcode::{Failure, IceServers, Link, RoomCode, ServerUrl, Ticket};
use tandem_store::DataFolder;

use crate::MatchError;

/// All that differs between a desktop, a browser and a test.
#[derive(Clone)]
pub struct Services {
    /// Where things are stored.
    pub data: DataFolder,
    /// How a partner is reached.
    pub network: Arc<dyn Network>,
}

/// A program's way to other machines.
pub trait Network: Send + Sync {
    /// A link for one online match. With no `ice` servers it takes those that the signaling server names.
    fn link(&self, ice: IceServers) -> Result<Box<dyn Link>, Failure>;

    /// The code of a new room, and the ticket by which a server knows its host.
    fn new_room(&self) -> (RoomCode, Ticket);

    /// What an invitation calls `server`, if a friend cannot find it by the name that we have for it.
    fn address_for_friends(&self, server: &ServerUrl) -> ServerUrl {
        server.clone()
    }

    /// Starts a signaling server inside the program, if it can have one.
    ///
    /// A partner who is waiting for us after a crash looks at `last_port`, which beats the port of `listen`.
    fn embed_server(
        &self,
        _listen: Option<SocketAddr>,
        _last_port: Option<u16>,
    ) -> Result<Box<dyn EmbeddedServer>, MatchError> {
        Err(MatchError::NoServer)
    }
}

/// A signaling server inside the program. Dropping it stops it too, and neither way blocks.
pub trait EmbeddedServer: Send + Sync {
    /// The address to give a friend on the same network.
    fn url(&self) -> ServerUrl;

    /// Tells it to stop, and says whether it has.
    fn poll_stop(&mut self) -> bool;
}
