//! What the screens are told about the match.

use std::time::Duration;

use tandem_sim::{Game, Outcome, PlayerId, SaveStatus, Setup};

use super::{JoinRequestView, Reachability, Route};

/// The match as it stands.
pub struct MatchView<'a> {
    /// Which screen to show.
    pub screen: MatchScreen,
    /// What it is waiting for, or why it has failed.
    pub message: String,
    /// What is being played or is on offer. A guest has none at first.
    pub setup: Option<&'a Setup>,
    /// The confirmed game of the last match that was played to its end.
    pub finished: Option<&'a Game>,
    /// Where a retry of that would go on from, such as `Wave 7`, if it was lost and can have one.
    pub retry: Option<String>,
    /// What the seats are called. An empty seat has no name.
    pub names: [Option<&'a str>; 2],
    /// Whether a friend could be invited to take the bot's place in this local game.
    pub can_invite: bool,
    /// The rest, for a match over the network.
    pub online: Option<OnlineView>,
    /// What leaving would keep.
    pub save_status: SaveStatus,
    /// Whether every tick is rolled back and checked.
    pub sync_test: bool,
}

impl MatchView<'_> {
    pub(crate) fn name(&self, seat: PlayerId) -> &str {
        self.names[seat.index()].unwrap_or("Your partner")
    }

    /// Whose screen this is.
    pub(crate) fn seat(&self) -> PlayerId {
        self.online.as_ref().map_or(PlayerId::One, |online| online.seat)
    }

    /// What the button that leaves the match says.
    pub(crate) fn leave_label(&self) -> &'static str {
        match self.save_status {
            SaveStatus::Off => "Leave the match",
            SaveStatus::Pending | SaveStatus::Saved { .. } => "Save and leave",
            SaveStatus::Failed(_) => "Leave without saving",
        }
    }

    /// How the last match ended for us.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        Some(self.finished?.tally(self.seat())?.outcome)
    }
}

/// The screen that the app asks for. The UI opens its own over it, such as the pause screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchScreen {
    /// The invitation, the seats and what is on offer, while connecting or until both are ready.
    Lobby,
    /// The lobby until [`Ui::begin`](crate::Ui::begin) has given a game to show, and then a stall.
    Starting,
    /// The game and its HUD.
    Play,
    /// The game, under a notice that it waits for the partner.
    Stall,
    /// How the game ended, and a rematch.
    Result,
    /// Why the match cannot go on. A result that is showing stays.
    Failure,
    /// Somebody else's game, under the message if there is one.
    Watching,
}

/// What only a match over the network has.
pub struct OnlineView {
    /// Our seat. The first is the host's.
    pub seat: PlayerId,
    /// The room's code.
    pub code: String,
    /// All that a partner needs in order to join.
    pub invitation: String,
    /// The same as a link that a browser opens, if the server has the page.
    pub link: Option<String>,
    /// Whether the server is known to have no page.
    pub lacks_page: bool,
    /// Whether the invitation leads to us.
    pub reachability: Reachability,
    /// Whom a host has to answer.
    pub join_request: Option<JoinRequestView>,
    /// Whether we host, and have a guest whom we could remove.
    pub has_guest: bool,
    /// Who has agreed to the setup on offer, by seat.
    pub ready: [bool; 2],
    /// Whether a bot can take the partner's seat, or in the lobby keep it warm.
    pub can_play_on: bool,
    /// Whether a bot is playing the partner's seat.
    pub has_stand_in: bool,
    /// The round trip, once it has been measured.
    pub ping: Option<Duration>,
    /// Ticks between a press and its effect.
    pub input_delay: u8,
    /// How many ticks the last tick rolled back.
    pub rollback_ticks: u32,
    /// How packets travel, once that is known.
    pub route: Option<Route>,
}

impl OnlineView {
    /// Why there is nothing to send a friend, if there is not.
    pub(crate) fn obstacle(&self) -> Option<&str> {
        match &self.reachability {
            Reachability::AskingRouter => Some("Asking your router to let your friend in..."),
            Reachability::Closed(trouble) => Some(trouble),
            Reachability::Open | Reachability::Forwarded | Reachability::Unconfirmed => None,
        }
    }

    /// What to send a friend. The game takes a link as it does an invitation.
    pub(crate) fn to_share(&self) -> &str {
        self.link.as_ref().unwrap_or(&self.invitation)
    }

    pub(crate) fn copy_label(&self) -> &'static str {
        if self.link.is_some() { "Copy link" } else { "Copy invitation" }
    }
}
