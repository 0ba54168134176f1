//! What a match needs of the program that plays it.

use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};

use tandem_netcode::{Failure, IceServers, Invitation, Link, ServerUrl};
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

/// The link to a room's page, once it is known whether there is one.
pub type PageLookup = Arc<OnceLock<Option<String>>>;

/// A program's way to other machines.
pub trait Network: Send + Sync {
    /// A link for one online match. With no `ice` servers it takes those that the signaling server names.
    fn link(&self, ice: IceServers) -> Result<Box<dyn Link>, Failure>;

    /// The server to host on, and to look for a bare code on, when none is named.
    fn default_server(&self) -> Option<ServerUrl> {
        None
    }

    /// Begins to find out what a browser has to open in order to enter this room, on a server that is not ours.
    fn find_page(&self, _invitation: &Invitation) -> PageLookup {
        Arc::new(None.into())
    }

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

    /// Whether it serves the game to browsers.
    fn has_page(&self) -> bool;

    /// Tells it to stop, and says whether it has.
    fn poll_stop(&mut self) -> bool;
}
