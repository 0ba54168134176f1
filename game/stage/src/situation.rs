//! What the screens are told about the match, and what they ask for in return.

use std::time::Duration;

use tandem_sim::{Game, Mode, PlayerId, Setup};

/// The match as it stands.
pub struct Situation<'a> {
    /// Where in its life it is.
    pub phase: Phase,
    /// What it is waiting for, or why it has failed.
    pub message: String,
    /// What is being played or is on offer. A guest has none at first.
    pub setup: Option<&'a Setup>,
    /// The confirmed game of the last match that was played to its end.
    pub finished: Option<&'a Game>,
    /// What the seats are called. An empty seat has no name.
    pub names: [Option<&'a str>; 2],
    /// Whether a friend could be invited to take the bot's place in this local game.
    pub can_invite: bool,
    /// The rest, for a match over the network.
    pub online: Option<Online>,
    /// Whether every tick is rolled back and checked.
    pub sync_test: bool,
}

impl Situation<'_> {
    pub(crate) fn name(&self, seat: PlayerId) -> &str {
        self.names[seat.index()].unwrap_or("Your partner")
    }
}

/// Where in its life a match is, as far as that decides the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Connecting, or waiting until both are ready.
    Lobby,
    /// Both are ready, and no tick has run yet.
    Starting,
    /// Ticks are running.
    Playing,
    /// Play stands still for want of the partner's inputs.
    Stalled,
    /// The game is decided.
    Finished,
    /// Nothing more will happen.
    Failed,
}

/// What only a match over the network has.
pub struct Online {
    /// Our seat. The first is the host's.
    pub seat: PlayerId,
    /// The room's code.
    pub code: String,
    /// All that a partner needs in order to join.
    pub invitation: String,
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
    pub rollback: u32,
    /// Whether packets go through a relay, once that is known.
    pub relayed: Option<bool>,
}

/// Who plays on this machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    /// One person.
    Alone,
    /// A person and a bot.
    Bot,
    /// Two people at one keyboard.
    Couch,
}

/// What the menus have been told to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Which game.
    pub mode: Mode,
    /// Which of its maps.
    pub level: u32,
    /// With `None`, any.
    pub seed: Option<u64>,
}

/// Something that the player has asked for on a screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Start a match on this machine.
    Play {
        /// What to play.
        choice: Choice,
        /// Who plays.
        company: Company,
    },
    /// Make a room.
    Host {
        /// What to play.
        choice: Choice,
        /// The server's address as it was typed. With none, the game runs its own.
        server: Option<String>,
    },
    /// Make a room for the local game that is being played.
    Invite {
        /// As for [`Request::Host`].
        server: Option<String>,
    },
    /// Enter the room of this invitation, as it was typed.
    Join(String),
    /// Agree to the next match, or take that back.
    Ready(bool),
    /// Make another mode or map the next match.
    Propose {
        /// Which game.
        mode: Mode,
        /// Which of its maps.
        level: u32,
        /// Whether to agree to it at once.
        ready: bool,
    },
    /// Have a bot play the partner's seat until the partner comes.
    PlayOn,
    /// Go from the result to the lobby.
    ReturnToLobby,
    /// Give up the match.
    Leave,
    /// Put this on the clipboard.
    Copy(String),
    /// Answer with what is on the clipboard, as [`DeviceEvent::Pasted`](crate::DeviceEvent::Pasted).
    Paste,
    /// Close the game.
    Quit,
}
