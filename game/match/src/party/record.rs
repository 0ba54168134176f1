//! What a ticket keeps of a party, so that a player who has left it can come back.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use tandem_sim::Mode;
use tandem_sim::evening::RunningScore;

use crate::{HostOptions, Reach};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PartyRecord {
    pub(crate) partner: String,
    /// What was last on offer.
    pub(crate) mode: Mode,
    pub(crate) score: RunningScore,
    /// The last match in the score.
    pub(crate) counted: Option<String>,
    /// These two are a host's.
    pub(crate) allows_watchers: bool,
    pub(crate) room: Option<HostedRoom>,
}

/// The options that make the same room again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HostedRoom {
    key: String,
    server: Option<String>,
    listen: Option<SocketAddr>,
    is_on_internet: bool,
    forwarded_from: Option<String>,
}

impl HostedRoom {
    pub(crate) fn new(key: &str, HostOptions { server, listen, reach, .. }: &HostOptions) -> Self {
        Self {
            key: key.to_owned(),
            server: server.as_ref().map(ToString::to_string),
            listen: *listen,
            is_on_internet: *reach == Some(Reach::Internet),
            forwarded_from: if let Some(Reach::Forwarded(outside)) = reach {
                Some(outside.to_string())
            } else {
                None
            },
        }
    }

    pub(crate) fn options(&self) -> Option<HostOptions> {
        let [server, outside] =
            [&self.server, &self.forwarded_from].map(|it| it.as_deref().map(str::parse).transpose());
        let (server, inside) = (server.ok()?, if self.is_on_internet { Reach::Internet } else { Reach::Lan });
        let reach = server.is_none().then_some(outside.ok()?.map_or(inside, Reach::Forwarded));
        Some(HostOptions {
            server,
            listen: self.listen,
            reach,
            room_key: Some(self.key.clone()),
            ..Default::default()
        })
    }
}
