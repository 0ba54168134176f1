//! Finished games and what they have earned, which the server keeps on its players' word.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use tandem_sim::{Day, Difficulty, Game, Mode, Outcome, Party, PlayerId};

/// In each direction.
pub const MOST_GAMES_A_SYNC: usize = 100;

/// For `POST /games`: a finished game, as a profile stores it. One of the same match replaces it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct GameRecord {
    /// Up to 64 letters, digits and dashes, the same for both players.
    pub match_id: String,
    /// When it ended.
    pub finished: u64,
    /// Which game was played.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub mode: Mode,
    /// The level that it began on.
    pub level: u32,
    /// The name of a custom map, which was played in place of the level.
    #[serde(default)]
    pub map: Option<String>,
    /// The game's seed. A profile's database has its 64 bits as a signed number, and that will do.
    #[serde(deserialize_with = "from_bits")]
    pub seed: u64,
    /// What the partner was called, unless it was played alone.
    #[serde(default)]
    pub partner: Option<String>,
    /// How long it was played, without pauses.
    pub ticks: u32,
    /// The part of that which the defeat before a retry has counted already.
    #[serde(default)]
    pub counted_ticks: u32,
    /// How it ended for this player.
    #[serde(deserialize_with = "from_truth")]
    pub is_won: bool,
    /// A number to beat.
    #[serde(default)]
    pub score: Option<u32>,
    /// Out of three, in a mode that rates its levels.
    #[serde(default)]
    pub stars: Option<u8>,
    /// From `easy` to `challenge_10`.
    #[serde(default = "hard")]
    pub difficulty: String,
    /// Whether either seat had an assist, or the game was slowed.
    #[serde(default, deserialize_with = "from_truth")]
    pub is_assisted: bool,
    /// The day whose run it was.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub daily: Option<Day>,
    /// The mode's own, by name.
    #[serde(default)]
    pub counts: BTreeMap<String, u32>,
}

fn from_bits<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    let number = i128::deserialize(deserializer)?;
    u64::try_from(number).or(i64::try_from(number).map(i64::cast_unsigned)).map_err(D::Error::custom)
}

/// SQLite's are 0 and 1.
fn from_truth<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected true, false, 0 or 1")]
    enum Truth {
        Word(bool),
        Number(u8),
    }
    Ok(matches!(Truth::deserialize(deserializer)?, Truth::Word(true) | Truth::Number(1..)))
}

fn hard() -> String {
    Difficulty::Hard.answer()
}

impl GameRecord {
    /// What `game` has come to for `seat`, once it is decided. Somebody who only watched it has none.
    pub fn of(game: &Game, seat: PlayerId, match_id: &str, partner: &str, finished: u64) -> Option<Self> {
        let (tally, setup) = (game.tally(seat)?, game.setup());
        Some(Self {
            match_id: match_id.to_owned(),
            finished,
            mode: setup.mode,
            level: setup.level,
            map: setup.map.as_ref().map(|map| map.name().to_owned()),
            seed: setup.seed,
            partner: (setup.party == Party::Pair).then(|| partner.to_owned()),
            ticks: game.played().0,
            counted_ticks: 0,
            is_won: tally.outcome == Outcome::Won,
            score: tally.score,
            stars: tally.stars,
            difficulty: setup.difficulty().map_or_else(hard, Difficulty::answer),
            is_assisted: game.was_assisted(),
            daily: setup.daily,
            counts: tally.counts.iter().map(|&(name, count)| (name.to_owned(), count)).collect(),
        })
    }
}

/// What a profile has in one mode beside its games. It only grows, so two of them merge as a union.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default)]
pub struct Earned {
    /// The answers that are unlocked, by question.
    pub unlocks: BTreeMap<String, BTreeSet<String>>,
    /// What has been met.
    pub codex: BTreeSet<String>,
    /// Whether the tutorial has been won.
    pub has_done_tutorial: bool,
}

/// For `POST /sync`, which sends one machine's news and fetches the others'. Repeating it changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default)]
pub struct SyncRequest {
    /// Up to 100, each as for `POST /games`.
    pub games: Vec<GameRecord>,
    /// By the name of the mode.
    pub earned: BTreeMap<String, Earned>,
    /// The `cursor` of the last answer, or 0.
    pub cursor: u64,
}

/// What the account has that is new since that cursor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SyncAnswer {
    /// Up to 100, those just sent among them.
    pub games: Vec<GameRecord>,
    /// All of it.
    pub earned: BTreeMap<String, Earned>,
    /// Where to go on from.
    pub cursor: u64,
    /// Whether more games wait there.
    pub has_more: bool,
    /// Whether the account is an admin's now.
    pub is_admin: bool,
}

/// `GET /accounts/{name}/stats`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Stats {
    /// In all modes.
    pub games: u32,
    /// Of those.
    pub wins: u32,
    /// By the name of the mode.
    pub modes: BTreeMap<String, Totals>,
}

/// One mode's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Totals {
    /// That were played to their end.
    pub games: u32,
    /// Of those.
    pub wins: u32,
}
