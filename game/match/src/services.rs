//! What a match needs of the program that plays it.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tandem_netcode::{
    Failure, IceServers, Invitation, Link, PortForwarder, RoomCode, ServerReport, ServerUrl,
};
use tandem_store::DataFolder;

use crate::{Forwarding, JoinRequests, MatchError, NearbyError, NearbyList, Reach};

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

/// Gives what has been found out about a server so far. Dropping it ends the search.
pub type Probe = Box<dyn Fn() -> ServerReport + Send + Sync>;

/// What has come of an [`HttpRequest`], once anything has. An error is a few words on why there was no answer.
pub type Exchange = Arc<OnceLock<Result<HttpAnswer, String>>>;

/// A request to a server's API. It has no `Debug`, so that no log can show a password or a token.
pub struct HttpRequest {
    /// Such as `GET`.
    pub method: &'static str,
    /// All of it.
    pub url: String,
    /// What follows `Authorization: Bearer`.
    pub token: Option<String>,
    /// Its content type and its bytes.
    pub body: Option<(&'static str, Vec<u8>)>,
}

impl HttpRequest {
    /// For all of it, the answer's body included.
    pub const TIMEOUT: Duration = Duration::from_secs(45);
}

/// A server's answer, whatever its status.
pub struct HttpAnswer {
    /// Such as 404.
    pub status: u16,
    /// All of it.
    pub body: Vec<u8>,
}

impl HttpAnswer {
    /// A longer body is an error, and is read no further.
    pub const MOST_BYTES: usize = 8 << 20;
}

/// A program's way to other machines.
pub trait Network: Send + Sync {
    /// A link for one online match. With no `ice` servers it takes those that the signaling server names.
    fn link(
        &self,
        ice: IceServers,
        forwarder: Option<Arc<dyn PortForwarder>>,
    ) -> Result<Box<dyn Link>, Failure>;

    /// Begins to try out a server.
    fn probe(&self, server: ServerUrl, ice: IceServers) -> Result<Probe, Failure>;

    /// Our address on this network, if the program can know it.
    fn lan_address(&self) -> Option<Result<IpAddr, Failure>> {
        None
    }

    /// Begins to look for games on this network, if the program can.
    fn look_nearby(&self) -> Option<Result<Box<dyn NearbyList>, NearbyError>> {
        None
    }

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

    /// Begins a request, and returns at once. It follows no redirect and takes no proxy from the environment, since
    /// either would be a machine that the player has not named.
    fn request(&self, _request: HttpRequest) -> Exchange {
        Arc::new(Err("this program makes no requests".to_owned()).into())
    }

    /// Starts a signaling server inside the program, if it can have one.
    fn embed_server(&self, _options: EmbedOptions) -> Result<Box<dyn EmbeddedServer>, MatchError> {
        Err(MatchError::NoServer)
    }
}

/// How to start a server inside the program.
#[derive(Default)]
pub struct EmbedOptions {
    /// Where it listens, if not in the usual place.
    pub listen: Option<SocketAddr>,
    /// Where a partner who is waiting for us after a crash looks. It beats the port of `listen`.
    pub last_port: Option<u16>,
    /// With `None`, this network.
    pub reach: Option<Reach>,
    /// Where to put the requests of those who find it listed.
    pub requests: JoinRequests,
}

/// A signaling server inside the program. Dropping it stops it too, and neither way blocks.
pub trait EmbeddedServer: Send + Sync {
    /// Its address on this network.
    fn url(&self) -> ServerUrl;

    /// Whether it serves the game to browsers.
    fn has_page(&self) -> bool;

    /// Lists this room on the network in place of any other, or asks the router to let the internet in.
    fn open(&mut self, code: RoomCode, hosts_name: &str);

    /// How it stands towards the internet, if it is meant to be reached from there.
    fn forwarding(&self) -> Option<Forwarding>;

    /// What forwards the ports of the match's connections too.
    fn port_forwarder(&self) -> Option<Arc<dyn PortForwarder>>;

    /// Tells it to stop, and says whether it has, and whether the router has been told to close its ports.
    fn poll_stop(&mut self) -> bool;
}
