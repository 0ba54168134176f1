//! A page's way to other machines.

mod fetch;

use std::sync::Arc;

use tandem_match::account::{Exchange, HttpRequest};
use tandem_match::{Failure, IceServers, Invitation, Network, PageLookup, Probe, ServerUrl};
use tandem_netcode::{Link, PortForwarder, ServerProbe, WebRtcLink};

use crate::address::Address;

pub(super) struct BrowserNetwork {
    pub(super) address: Address,
    pub(super) server: Option<ServerUrl>,
}

impl Network for BrowserNetwork {
    fn link(&self, ice: IceServers, _: Option<Arc<dyn PortForwarder>>) -> Result<Box<dyn Link>, Failure> {
        Ok(Box::new(WebRtcLink::new(ice)?))
    }

    fn probe(&self, server: ServerUrl, ice: IceServers) -> Result<Probe, Failure> {
        let probe = ServerProbe::start(server, ice)?;
        Ok(Box::new(move || probe.report()))
    }

    fn default_server(&self) -> Option<ServerUrl> {
        self.server.clone()
    }

    fn request(&self, request: HttpRequest) -> Exchange {
        fetch::begin(request)
    }

    /// This page will do for any server, and is the same build.
    fn find_page(&self, invitation: &Invitation) -> PageLookup {
        Arc::new(Some(self.address.link_to(invitation)).into())
    }
}
