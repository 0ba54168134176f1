//! What the player has stored, as the screens are told it.

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::time::Duration;

use tandem_sim::{Career, Checkpoint, Day, Difficulty, Mode, Outcome, Party, Ticks};

/// The profiles, the chosen one's past, and the replays. A [`Request`](crate::Request) points into these lists.
#[derive(Clone, Debug, Default)]
pub struct Records {
    /// Every profile's name. There are none if they cannot be read.
    pub profiles: Vec<String>,
    /// Which of them is playing.
    pub chosen: usize,
    /// What it has done in each mode.
    pub careers: BTreeMap<Mode, Career>,
    /// Its latest games of each mode, newest first.
    pub histories: BTreeMap<Mode, Vec<GameSummary>>,
    /// Its best scores in the latest daily runs.
    pub dailies: Vec<DailyEntry>,
    /// The people whom it has played with, the latest first.
    pub partners: Vec<PartnerEntry>,
    /// Its saved runs, newest first.
    pub saved_runs: Vec<SavedRunEntry>,
    /// Newest first.
    pub replays: Vec<ReplayEntry>,
}

impl Records {
    /// The name of the profile that is playing.
    pub fn profile(&self) -> Option<&str> {
        self.profiles.get(self.chosen).map(String::as_str)
    }

    /// What it has done together with the person of this name.
    pub fn partner(&self, name: &str) -> Option<&PartnerEntry> {
        self.partners.iter().find(|partner| partner.name == name)
    }

    pub(crate) fn has_learned(&self, mode: Mode) -> bool {
        self.careers.get(&mode).is_some_and(|career| career.has_done_tutorial || career.games > 0)
    }

    pub(crate) fn stars(&self, mode: Mode, level: u32) -> Option<u8> {
        self.careers.get(&mode)?.stars.get(&level).copied()
    }

    /// An empty one, if the profile cannot be read.
    pub(crate) fn career(&self, mode: Mode) -> &Career {
        static NONE: LazyLock<Career> = LazyLock::new(Career::default);
        self.careers.get(&mode).unwrap_or(&NONE)
    }
}

/// A game that has been played.
#[derive(Clone, Debug)]
pub struct GameSummary {
    /// Which game.
    pub mode: Mode,
    /// What its map is called, in a mode that has several.
    pub map: Option<String>,
    /// What it was generated from.
    pub seed: u64,
    /// How many played.
    pub party: Party,
    /// What the other player was called.
    pub partner: Option<String>,
    /// How long ago that was.
    pub age: Duration,
    /// How long it took.
    pub length: Ticks,
    /// How it ended, if it did.
    pub outcome: Option<Outcome>,
    /// How hard it was, if that is known and could be chosen.
    pub difficulty: Option<Difficulty>,
    /// Whether it is known to have been played with an assist.
    pub is_assisted: bool,
}

/// The highest score in one daily run.
#[derive(Clone, Debug)]
pub struct DailyEntry {
    /// Which game.
    pub mode: Mode,
    /// Which day.
    pub day: Day,
    /// Each server has its own for a day.
    pub seed: u64,
    /// How many played.
    pub party: Party,
    /// The profile's own.
    pub score: u32,
}

/// A person who has had the other seat.
#[derive(Clone, Debug)]
pub struct PartnerEntry {
    /// What they were called.
    pub name: String,
    /// How many games the two have played to the end.
    pub games: u32,
    /// How many of those the profile won.
    pub wins: u32,
    /// In each mode that has had one.
    pub best_scores: BTreeMap<Mode, u32>,
}

/// A run that can be continued.
#[derive(Clone, Debug)]
pub struct SavedRunEntry {
    /// How long ago it was saved.
    pub age: Duration,
    /// How long it had been played for, if that is known.
    pub played: Option<Ticks>,
    /// Where it goes on from, in a few words.
    pub place: String,
    /// Whether it goes on from the very moment, and not from its checkpoint.
    pub is_exact: bool,
    /// What it is a run of, or why it cannot be read.
    pub checkpoint: Result<Checkpoint, String>,
}

/// A file among the replays.
#[derive(Clone, Debug)]
pub struct ReplayEntry {
    /// Whether it is kept however old it gets.
    pub is_pinned: bool,
    /// What it shows, or why it cannot be read.
    pub game: Result<GameSummary, String>,
}
