//! How a native program reaches other machines.

use std::net::SocketAddr;

use tandem_match::{
    EmbeddedServer, Failure, IceServers, Link, MatchError, Network, RoomCode, ServerUrl, Ticket,
};
use tandem_netcode::WebRtcLink;
use tandem_signaling::OwnedRoom;

use crate::embedded_server::ServerThread;

pub(crate) struct WebRtcNetwork;

impl Network for WebRtcNetwork {
    fn link(&self, ice: IceServers) -> Result<Box<dyn Link>, Failure> {
        Ok(Box::new(WebRtcLink::new(ice)?))
    }

    fn new_room(&self) -> (RoomCode, Ticket) {
        let OwnedRoom { code, token } = OwnedRoom::random();
        (code.parse().expect("the server spells codes as the game does"), Ticket::with_token(token))
    }

    fn address_for_friends(&self, server: &ServerUrl) -> ServerUrl {
        server.for_friends()
    }

    fn embed_server(
        &self,
        listen: Option<SocketAddr>,
        last_port: Option<u16>,
    ) -> Result<Box<dyn EmbeddedServer>, MatchError> {
        Ok(Box::new(ServerThread::start(listen, last_port)?))
    }
}
