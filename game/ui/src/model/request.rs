//! What the player can ask the app for.

use serde::{Deserialize, Serialize};
use tandem_sim::evening::Proposal;
use tandem_sim::{CustomMap, Day, Mode, Picks, PlayerId, Ticks};

use super::account::AccountRequest;
use super::replay::ReplayRequest;
use super::{MapRequest, Whereabouts};

/// Who plays on this machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LocalPlayers {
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
        /// A map to play in place of that.
        map: Option<CustomMap>,
        /// With `None`, any.
        seed: Option<u64>,
        /// By seat.
        picks: [Picks; 2],
    },
    /// A day's run.
    Daily {
        /// Which game.
        mode: Mode,
        /// Which day.
        day: Day,
        /// The server's, or else the day's own.
        seed: u64,
    },
    /// Practice, from a moment of the replay that was last shown.
    Moment {
        /// Which.
        tick: Ticks,
        /// Whose place to take.
        seat: PlayerId,
    },
    /// A mode's tutorial.
    Tutorial(Mode),
    /// This one of the [`Records`](crate::Records)' saved runs.
    Saved(usize),
}

/// Something that the player has asked for on a screen. An index is into the [`Records`](crate::Records) last set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Start a match on this machine.
    Play {
        /// What to play.
        choice: GameChoice,
        /// Who plays.
        players: LocalPlayers,
    },
    /// Make a room.
    Host(GameChoice, Whereabouts),
    /// Make a room for the local game that is being played.
    Invite(Whereabouts),
    /// Check an address as it was typed, which may be empty, and hand it to [`Ui::use_server`](crate::Ui::use_server).
    UseServer(String),
    /// Enter the room of this invitation, as it was typed.
    Join(String),
    /// Ask the host of the game nearby that has this address to let us in.
    AskToJoin(String),
    /// Let somebody in who has asked, or turn them away.
    Answer {
        /// Whose request it is.
        id: u32,
        /// Whether they may come.
        admits: bool,
    },
    /// Send the guest away for good.
    RemoveGuest,
    /// Add the router to the test of the connection.
    TryRouter,
    /// Begin that test anew.
    TestAgain,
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
        /// Whether it is the mode's tutorial.
        is_tutorial: bool,
        /// Whether to agree to it at once.
        ready: bool,
    },
    /// Go back to where the [`MatchView`](crate::MatchView) says that a retry would, or ask the host to.
    Retry,
    /// Offer the lost game from its beginning in place of a retry, and agree to that.
    Rematch,
    /// Keep what the two players at this screen have spent the profile's stars on, and bring it to the next match.
    Equip(Mode, [Picks; 2]),
    /// Bring [`Ui::picks`](crate::Ui::picks) to the next match.
    SendPicks,
    /// Have a bot play the partner's seat until the partner comes.
    PlayOn,
    /// Go from the result to the lobby.
    ReturnToLobby,
    /// Do something with the party.
    Party(PartyRequest),
    /// Go from the match, or stop watching. A party can be come back to.
    Leave,
    /// Put this on the clipboard.
    Copy(String),
    /// Answer with what is on the clipboard, as [`DeviceEvent::Pasted`](crate::DeviceEvent::Pasted).
    Paste,
    /// Play as this profile.
    ChooseProfile(usize),
    /// Make a profile of this name, and play as that.
    CreateProfile(String),
    /// Give the chosen profile this name.
    RenameProfile(String),
    /// Delete the chosen profile.
    DeleteProfile,
    /// Delete this saved run.
    DeleteSavedRun(usize),
    /// Pin this replay, or unpin it.
    PinReplay(usize, bool),
    /// Open this replay, and hand it to [`Ui::watch`](crate::Ui::watch).
    WatchReplay(usize),
    /// Hand the player this replay as a file.
    DownloadReplay(usize),
    /// Let the player choose a file to watch.
    PickReplay,
    /// Do something with the player's own maps.
    Map(MapRequest),
    /// Do something with the account or the boards.
    Account(AccountRequest),
    /// Do something with the replay that is being watched.
    Replay(ReplayRequest),
    /// Close the game.
    Quit,
}

/// Something that the player has asked for in the party's menus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PartyRequest {
    /// Ask the partner to agree to this, or take that back.
    Suggest(Option<Proposal>),
    /// Say yes or no to what the partner has asked.
    Reply(bool),
    /// Send this message, as it was typed.
    Say(String),
    /// Let friends watch, or send them all away.
    AllowWatchers(bool),
    /// Leave for good, and give up the room.
    End,
    /// Return to the party that [`Ui::set_last_party`](crate::Ui::set_last_party) has named.
    GoBack,
}

impl From<Proposal> for Request {
    fn from(proposal: Proposal) -> Self {
        Self::Party(PartyRequest::Suggest(Some(proposal)))
    }
}
