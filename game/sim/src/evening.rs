//! What two friends have between them beside a game, as the screens and the match both know it.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use crate::{Game, Mode, Outcome, PlayerId};

/// Of a typed message.
pub const MOST_CHAT_CHARS: usize = 120;

/// A party as it stands.
#[derive(Clone, Debug, Default)]
pub struct PartyStatus {
    /// What the partner is called, or was if they are away.
    pub partner: Option<String>,
    /// Where they are, if they are here.
    pub activity: Option<Activity>,
    /// What we wait for their answer to.
    pub proposed: Option<Proposal>,
    /// What they wait for ours to.
    pub asked: Option<Proposal>,
    /// The latest lines, oldest first.
    pub chat: Vec<ChatLine>,
    /// Of the games with this partner.
    pub score: RunningScore,
    /// Each watcher's number and name.
    pub watchers: Vec<(u32, String)>,
    /// What a watcher comes by, if any may.
    pub watch_invitation: Option<String>,
    /// Where a retry of the game that is under way would go on from, if it has got anywhere.
    pub checkpoint: Option<String>,
    /// Whether the defeat that has just come can be practised.
    pub can_practise: bool,
}

/// What one player can ask the other to agree to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proposal {
    /// The same game from its beginning, on the same seed.
    Restart,
    /// From where this floor or wave began.
    Retry,
    /// The last half minute of a defeat again, for nothing.
    Practice,
    /// To choose what is next.
    Lobby,
    /// The lobby, with this on offer.
    Game {
        /// Which game.
        mode: Mode,
        /// Which of its maps.
        level: u32,
    },
    /// The watcher of this number takes the second seat, and whoever has it watches.
    GiveSeat(u32),
    /// The watcher of this number goes. Either player's word is enough.
    RemoveWatcher(u32),
}

/// Where a player is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each displays as its documentation")]
pub enum Activity {
    #[default]
    Lobby,
    Chart,
    Equipment,
    Playing,
    Result,
    PartyMenu,
    Typing,
}

/// It follows a name and `is`.
impl Display for Activity {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Lobby => "in the lobby",
            Self::Chart => "choosing a hull",
            Self::Equipment => "choosing equipment",
            Self::Playing => "in the game",
            Self::Result => "looking at the result",
            Self::PartyMenu => "in the party menu",
            Self::Typing => "typing",
        })
    }
}

/// Something that a player has typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChatLine {
    /// It rises with each line.
    pub number: u32,
    /// Who has.
    pub seat: PlayerId,
    /// Printable, and of at most [`MOST_CHAT_CHARS`].
    pub text: String,
}

/// How a party's games have gone, by mode.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunningScore(pub BTreeMap<Mode, ModeScore>);

/// One mode's part of that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModeScore {
    /// Those played to their end.
    pub games: u16,
    /// By seat. They differ when the two have been on different sides.
    pub wins: [u16; 2],
    /// The highest score.
    pub best: u32,
}

impl RunningScore {
    /// Counts a game, unless it is undecided, a tutorial or practice.
    pub fn add(&mut self, game: &Game) {
        if game.outcome().is_some() && !game.setup().is_tutorial && !game.setup().is_practice {
            let has_won = |seat| game.tally(seat).is_some_and(|tally| tally.outcome == Outcome::Won);
            let wins = PlayerId::BOTH.map(|seat| has_won(seat).into());
            let line = self.0.entry(game.setup().mode).or_default();
            *line = line.plus(ModeScore { games: 1, wins, best: game.score().unwrap_or(0) });
        }
    }

    /// Over all modes.
    pub fn total(&self) -> ModeScore {
        self.0.values().copied().fold(ModeScore::default(), ModeScore::plus)
    }
}

impl ModeScore {
    fn plus(self, other: Self) -> Self {
        let wins = [0, 1].map(|seat| self.wins[seat].saturating_add(other.wins[seat]));
        Self { games: self.games.saturating_add(other.games), wins, best: self.best.max(other.best) }
    }
}
