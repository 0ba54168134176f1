//! The [`Services`] of a native program: where its data folder is, and how it reaches other machines.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::{iter, thread};

use clap::Args;
use directories::ProjectDirs;
use tandem_match::{DataFolder, Disk, EmbeddedServer, Match, MatchError, Network, PageLookup, Services};
use tandem_netcode::{Failure, IceServers, Invitation, Link, ServerUrl, WebRtcLink};

use crate::embedded_server::ServerThread;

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

/// What a host prints: its invitation, and then its link if its server has the page. The second waits to find out.
pub fn invitation_lines(game: &Match) -> impl Iterator<Item = String> {
    let link = iter::once_with(|| Some(format!("link: {}", game.page()?.wait().as_ref()?)));
    game.invitation().map(|invitation| format!("invitation: {invitation}")).into_iter().chain(link.flatten())
}

struct WebRtcNetwork;

impl Network for WebRtcNetwork {
    fn link(&self, ice: IceServers) -> Result<Box<dyn Link>, Failure> {
        Ok(Box::new(WebRtcLink::new(ice)?))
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

    fn embed_server(
        &self,
        listen: Option<SocketAddr>,
        last_port: Option<u16>,
    ) -> Result<Box<dyn EmbeddedServer>, MatchError> {
        Ok(Box::new(ServerThread::start(listen, last_port)?))
    }
}
