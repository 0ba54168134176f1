//! The [`Services`] of a native program: where its data folder is, and how it reaches other machines.

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use std::{iter, thread};

use clap::Args;
use directories::ProjectDirs;
use tandem_match::account::{Exchange, HttpRequest};
use tandem_match::{
    DataFolder, Disk, EmbedOptions, EmbeddedServer, Forwarding, Match, MatchError, NearbyError, NearbyList,
    Network, PageLookup, Probe, RouterTrouble, Services,
};
use tandem_netcode::{
    Failure, IceServers, Invitation, Link, PortForwarder, ServerProbe, ServerUrl, WebRtcLink, lan_address,
};

use crate::embedded_server::ServerThread;
use crate::http;
use crate::nearby::MdnsList;

const ROUTER_POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Where the game keeps its files.
#[derive(Args, Clone, Debug)]
pub struct DataArgs {
    /// Where to keep everything that the game stores [default: the platform's data folder]
    #[arg(long, global = true, env = "TANDEM_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl DataArgs {
    /// That folder and this machine's network. Neither is touched until it is needed.
    pub fn services(&self) -> Services {
        let data = match (&self.data_dir, ProjectDirs::from("", "", "Tandem")) {
            (Some(named), _) => DataFolder::on_disk(named),
            (None, Some(usual)) => {
                DataFolder::on_disk(usual.data_dir()).with_settings_in(usual.config_dir().to_owned())
            }
            (None, None) => DataFolder::new(Arc::new(Disk), None),
        };
        Services { data, network: Arc::new(WebRtcNetwork) }
    }
}

/// What a host prints: its invitation, and then its link if its server has the page. The first waits for the router
/// if that has been asked, and the second to find out about the page.
pub fn invitation_lines(game: &Match) -> Result<impl Iterator<Item = String>, RouterTrouble> {
    while game.forwarding() == Some(Forwarding::Asking) {
        thread::sleep(ROUTER_POLL_INTERVAL);
    }
    if let Some(Forwarding::Failed(trouble)) = game.forwarding() {
        return Err(trouble);
    }
    let link = iter::once_with(|| Some(format!("link: {}", game.page()?.wait().as_ref()?)));
    Ok(game
        .invitation()
        .map(|invitation| format!("invitation: {invitation}"))
        .into_iter()
        .chain(link.flatten()))
}

struct WebRtcNetwork;

impl Network for WebRtcNetwork {
    fn link(
        &self,
        ice: IceServers,
        forwarder: Option<Arc<dyn PortForwarder>>,
    ) -> Result<Box<dyn Link>, Failure> {
        Ok(Box::new(WebRtcLink::new(ice)?.with_forwarder(forwarder)))
    }

    fn probe(&self, server: ServerUrl, ice: IceServers) -> Result<Probe, Failure> {
        let probe = ServerProbe::start(server, ice)?;
        Ok(Box::new(move || probe.report()))
    }

    fn lan_address(&self) -> Option<Result<IpAddr, Failure>> {
        Some(lan_address(|_| true).ok_or(Failure::NoNetwork))
    }

    fn look_nearby(&self) -> Option<Result<Box<dyn NearbyList>, NearbyError>> {
        Some(MdnsList::start().map(|list| Box::new(list) as _))
    }

    fn find_page(&self, invitation: &Invitation) -> PageLookup {
        let lookup = PageLookup::default();
        let (answer, invitation) = (Arc::clone(&lookup), invitation.clone());
        thread::spawn(move || answer.set(invitation.server.has_page().then(|| invitation.page_url())));
        lookup
    }

    fn address_for_friends(&self, server: &ServerUrl) -> ServerUrl {
        server.for_friends()
    }

    fn request(&self, request: HttpRequest) -> Exchange {
        http::begin(request)
    }

    fn embed_server(&self, options: EmbedOptions) -> Result<Box<dyn EmbeddedServer>, MatchError> {
        Ok(Box::new(ServerThread::start(options)?))
    }
}
