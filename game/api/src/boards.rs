//! The daily run, and the boards of runs that the server has played again.
//!
//! `GET /runs/{id}` is a replay file without scenes. `DELETE /runs/{id}` is for an admin.

use serde::{Deserialize, Serialize};
use tandem_sim::{Day, Mode, Picks};

/// `GET /daily/{mode}`. `Setup::daily` makes the rest from the first three.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Daily {
    /// Which game.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub mode: Mode,
    /// Today, in UTC.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub date: Day,
    /// Nobody can know it before the day.
    pub seed: u64,
    /// Which map or floor.
    pub level: u32,
    /// Always `normal`.
    pub difficulty: String,
    /// Each seat's answers to the mode's questions.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<std::collections::BTreeMap<String, String>>))]
    pub picks: [Picks; 2],
    /// The rules that the server plays runs again with.
    pub rules_version: u32,
}

/// The answer to `POST /runs`, whose body is a replay file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RunReceipt {
    /// What names it in `/runs/{id}`, if it is kept on a board.
    pub id: Option<String>,
    /// The one that the server got, if it could play the run from its seed.
    pub score: Option<u32>,
    /// Its place on its board, from 1, if it is ranked.
    pub rank: Option<u32>,
    /// Otherwise why not, as a sentence for the player.
    pub unranked_because: Option<String>,
}

/// `GET /boards/{mode}`, with `date=2027-01-31` or else `level=1&difficulty=normal`, with `party=1` or `2`, and with
/// `after` for a later page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Board {
    /// With a token, on the first page: the best of the caller and of those whom they have played with.
    pub friends: Vec<BoardEntry>,
    /// Up to 20 of everybody's, the best first.
    pub runs: Vec<BoardEntry>,
    /// The `after` of the next page.
    pub next: Option<String>,
}

/// A line of a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct BoardEntry {
    /// What names it in `/runs/{id}`.
    pub id: String,
    /// From 1.
    pub rank: u32,
    /// The accounts that have sent it, in the order of their seats.
    pub names: Vec<String>,
    /// The one that the server got.
    pub score: u32,
    /// How long it was played, without pauses.
    pub ticks: u32,
    /// Whether it was won.
    pub is_won: bool,
    /// When it was first sent.
    pub sent: u64,
}

/// An admin's `GET /accounts/{name}/runs?after=…`, the newest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RunList {
    /// At most 20.
    pub runs: Vec<RunEntry>,
    /// The `after` of the next page.
    pub next: Option<String>,
}

/// A line of that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RunEntry {
    /// What names it in `/runs/{id}`.
    pub id: String,
    /// Which game.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub mode: Mode,
    /// Which map or floor.
    pub level: u32,
    /// The day whose run it is.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub date: Option<Day>,
    /// The one that the server got.
    pub score: u32,
    /// When it was first sent.
    pub sent: u64,
}
