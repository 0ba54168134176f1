//! What a screen or a script can read about a match.

use std::fmt::{self, Display};
use std::time::Duration;

use crate::ticket::MatchId;
use crate::{Failure, LinkPath, MatchSettings, Role, Simulation};

/// A match as it stands.
pub struct Status<'a, S: Simulation> {
    /// Where in its life the match is.
    pub phase: Phase,
    /// Our side of an online match. The host has the first seat.
    pub role: Option<Role>,
    /// Both players of an online match, by seat. A seat is `None` while it is nobody's.
    pub players: [Option<Player<'a>>; 2],
    /// Whether the partner has been away or held the match up for long enough, or has yet to come, for a
    /// stand-in to be offered.
    pub can_play_on: bool,
    /// What is being played, or between matches what is on offer. A guest has none until the host sends it.
    pub setup: Option<&'a S::Setup>,
    /// The last match that reached its end. It outlasts a partner who leaves, but not the next start.
    pub finished: Option<&'a ConfirmedMatch<S>>,
}

/// Where in its life a match is. It displays as a line for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// There is no partner yet.
    Connecting(Connecting),
    /// The match starts when both are ready.
    Lobby,
    /// The two are agreeing on the game to go on from, or it is on its way.
    Starting,
    /// Ticks are being confirmed.
    Playing,
    /// The partner's inputs have stopped coming. Play resumes when the partner is back, however long that takes.
    WaitingForPartner,
    /// Ticks are being confirmed with a stand-in in the partner's seat, which the partner can take at any time.
    PlayingOn,
    /// Our confirmed game has ended, and the partner has yet to say that theirs has.
    Ending,
    /// The result is final. As in the lobby, the next match starts when both are ready.
    Finished,
    /// Nothing more will happen.
    Failed(Failure),
    /// We have left.
    Left,
}

/// The steps towards a partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connecting {
    /// Opening the room on the signaling server.
    ReachingServer,
    /// Alone in the room.
    AwaitingPartner,
    /// Looking for a path between the two machines.
    Linking,
    /// Comparing versions.
    Greeting,
}

/// One of the two in a lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player<'a> {
    /// At most 24 printable characters.
    pub name: &'a str,
    /// Whether they have agreed to the setup on offer.
    pub ready: bool,
}

/// A match, and its confirmed game.
pub struct ConfirmedMatch<S: Simulation> {
    /// The same for both peers.
    pub id: MatchId,
    /// What is played.
    pub settings: MatchSettings<S::Setup>,
    /// How far it has come.
    pub state: S::State,
    /// Whether the host has ended it where it stands, undecided.
    pub is_called_off: bool,
}

impl<S: Simulation> ConfirmedMatch<S> {
    /// Whether the state is at the final tick. Both peers find the same one without being told.
    pub(crate) fn has_ended(&self) -> bool {
        self.is_called_off
            || S::is_decided(&self.state)
            || self.settings.tick_limit.is_some_and(|limit| S::tick(&self.state) >= limit)
    }
}

/// How well the connection is doing. The counts run over every epoch so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NetworkStats {
    /// The median of the recent round trips, once there is one.
    pub ping: Option<Duration>,
    /// Ticks between a press and its effect, in the latest epoch.
    pub input_delay: u8,
    /// How many ticks the latest tick rolled back.
    pub rollback: u32,
    /// The deepest rollback.
    pub max_rollback: u32,
    /// All the ticks that have been played again in rollbacks. A peer that runs ahead has more than its partner.
    pub rolled_back_ticks: u32,
    /// Ticks on which the game stood still because the prediction window was full, once play had begun.
    pub stalled_ticks: u32,
    /// GGRS sessions started.
    pub epochs: u32,
    /// How many of those this peer, as the host, began only to change the input delay.
    pub delay_changes: u32,
    /// Matches that have reached their result.
    pub matches: u32,
    /// Times that the two games were found to differ.
    pub desyncs: u32,
    /// How packets travel, once that is known.
    pub path: Option<LinkPath>,
}

/// What a probe has found out so far about playing through a server.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ServerReport {
    /// The round trip to it, or why it cannot be used.
    pub round_trip: Option<Result<Duration, Failure>>,
    /// Whether it has passed a tunnel's packet on.
    pub carries_packets: bool,
    /// Whether this program has WebRTC at all. A browser's can be turned off.
    pub has_webrtc: bool,
    /// Whether a STUN server has answered, if one is named.
    pub stun: Option<bool>,
    /// Whether a TURN server has given us an address, if one is named.
    pub turn: Option<bool>,
}

impl Display for Phase {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Connecting(Connecting::ReachingServer) => "Reaching the server",
            Self::Connecting(Connecting::AwaitingPartner) => "Waiting for your partner to come",
            Self::Connecting(Connecting::Linking) => "Linking with your partner",
            Self::Connecting(Connecting::Greeting) => "Comparing versions",
            Self::Lobby => "Waiting until both are ready",
            Self::Starting => "Starting",
            Self::Playing => "Playing",
            Self::WaitingForPartner => "Waiting for your partner",
            Self::PlayingOn => "Playing on with a stand-in",
            Self::Ending => "Agreeing on the result",
            Self::Finished => "Finished",
            Self::Failed(failure) => return failure.fmt(formatter),
            Self::Left => "Left the game",
        })
    }
}
