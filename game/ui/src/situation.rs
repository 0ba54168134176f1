//! What the screens are told about the match, and what they ask for in return.

use std::time::Duration;

use tandem_sim::{Game, Mode, Outcome, Picks, PlayerId, Setup, Ticks};

use crate::Errand;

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
    /// What leaving would keep.
    pub saving: Saving,
    /// Whether every tick is rolled back and checked.
    pub sync_test: bool,
}

impl Situation<'_> {
    pub(crate) fn name(&self, seat: PlayerId) -> &str {
        self.names[seat.index()].unwrap_or("Your partner")
    }

    /// Whose screen this is.
    pub(crate) fn seat(&self) -> PlayerId {
        self.online.as_ref().map_or(PlayerId::One, |online| online.seat)
    }

    /// How the last match ended for us.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        Some(self.finished?.tally(self.seat())?.outcome)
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

/// What would be left of the match if it stopped now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saving {
    /// Nothing, since it is a tutorial or a bot plays for the player.
    Off,
    /// All of it, once that is written.
    Pending,
    /// All of it.
    Saved {
        /// Where it is, such as `Floor 2`.
        place: String,
        /// How long it has been played for.
        played: Ticks,
    },
    /// It cannot be saved, for this reason.
    Failed(String),
}

impl Saving {
    /// What the button that leaves the match says.
    pub(crate) fn way_out(&self) -> &'static str {
        match self {
            Self::Off => "Leave the match",
            Self::Pending | Self::Saved { .. } => "Save and leave",
            Self::Failed(_) => "Leave without saving",
        }
    }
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
    pub rollback_ticks: u32,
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
    /// Two people at one screen.
    Couch,
}

/// What the menus have been told to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameChoice {
    /// A game from its beginning.
    New {
        /// Which game.
        mode: Mode,
        /// Which of its maps.
        level: u32,
        /// With `None`, any.
        seed: Option<u64>,
        /// By seat.
        picks: [Picks; 2],
    },
    /// A mode's tutorial.
    Tutorial(Mode),
    /// This one of the [`Records`](crate::Records)' saved runs.
    Saved(usize),
}

/// Something that the player has asked for on a screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Start a match on this machine.
    Play {
        /// What to play.
        choice: GameChoice,
        /// Who plays.
        company: Company,
    },
    /// Make a room, on the server of the settings.
    Host(GameChoice),
    /// Check an address and hand it to [`Stage::use_server`](crate::Stage::use_server).
    UseServer {
        /// As it was typed. With none, the game runs its own server.
        address: String,
        /// Whether then to make a room for the local game that is being played.
        invites: bool,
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
        /// With `None`, any.
        seed: Option<u64>,
        /// Whether to agree to it at once.
        ready: bool,
    },
    /// Bring [`Stage::picks`](crate::Stage::picks) to the next match.
    SendPicks,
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
    /// Change or open something that is stored.
    Errand(Errand),
    /// Close the game.
    Quit,
}

impl Request {
    /// With no `company`, it is hosted.
    pub(crate) fn to_start(choice: GameChoice, company: Option<Company>) -> Self {
        match company {
            Some(company) => Self::Play { choice, company },
            None => Self::Host(choice),
        }
    }
}
