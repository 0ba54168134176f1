//! What two players tell each other beside their inputs, and what is kept of it from one game to the next.

mod chat;
mod record;

use serde::{Deserialize, Serialize};
use tandem_netcode::{MatchId, printable};
use tandem_sim::evening::{Activity, Proposal, RunningScore};

pub use self::chat::ChatRefusal;
pub(crate) use self::chat::{Chat, ChatPresence};
pub(crate) use self::record::{HostedRoom, PartyRecord};

const MOST_WATCHERS: usize = 8;
const MOST_NAME_CHARS: usize = 24;
const MOST_LINK_CHARS: usize = 400;

/// One player's side of the party, which the netcode keeps the other told of.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Presence {
    pub(crate) activity: Activity,
    pub(crate) proposal: Option<Proposed>,
    /// The serial of the partner's latest proposal that has an answer, and whether that is yes.
    pub(crate) answer: Option<(u32, bool)>,
    pub(crate) chat: ChatPresence,
    /// These three are the host's.
    pub(crate) score: RunningScore,
    pub(crate) watchers: Vec<(u32, String)>,
    pub(crate) watch_invitation: Option<String>,
}

/// A proposal that awaits its answer.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Proposed {
    /// Random, since a count would begin again after a crash.
    pub(crate) serial: u32,
    /// The match that was under way. An answer that comes after its end must not end the next.
    pub(crate) during: Option<MatchId>,
    pub(crate) what: Proposal,
}

impl Presence {
    /// A partner's, within the limits and safe to show.
    pub(crate) fn tamed(mut self) -> Self {
        self.watchers.truncate(MOST_WATCHERS);
        self.watchers.iter_mut().for_each(|(_, name)| *name = printable(name, MOST_NAME_CHARS));
        self.watch_invitation = self.watch_invitation.map(|link| printable(&link, MOST_LINK_CHARS));
        self
    }
}
