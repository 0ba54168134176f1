//! Reading a page of a board.

pub(crate) mod entries;
pub(crate) mod keys;

use axum::Json;
use axum::extract::{Path, Query, State};
use serde::Deserialize;
use tandem_api::{Board, BoardEntry};
use tandem_sim::{Difficulty, Mode, Party};
use utoipa::IntoParams;

use self::entries::rank_sql;
use self::keys::Contest;
use crate::accounts::Caller;
use crate::daily::mode_named;
use crate::limits::PAGE_LINES;
use crate::refusal::{Refusal, Result};
use crate::shared::Server;

/// The id, the sort key, the rank, both names, whether they are the other way round, score, ticks, a win and when.
type Line = (i64, i64, i64, String, String, i64, i64, i64, i64, i64);

/// Ends a query that has found the ids of some runs, as `chosen (run)`.
macro_rules! lines_sql {
    () => {
        concat!(
            " SELECT runs.id, sort_key, ",
            rank_sql!(),
            ", (SELECT name FROM accounts WHERE id = account), (SELECT name FROM accounts WHERE id = partner),
             is_partner_in_first_seat, score, ticks, is_won, sent
             FROM chosen CROSS JOIN runs WHERE runs.id = chosen.run ORDER BY sort_key, runs.id"
        )
    };
}

const WORLD: &str = concat!(
    "WITH chosen AS MATERIALIZED (
         SELECT run FROM entries WHERE board = $1 AND (sort_key, run) > ($2, $3) ORDER BY sort_key, run LIMIT $4
     )",
    lines_sql!()
);

/// It starts from the friends, who are few, and never walks the board. The caller's best is always among them.
const FRIENDS: &str = concat!(
    "WITH circle AS MATERIALIZED (SELECT friend FROM friends WHERE account = $2 UNION SELECT $2),
     theirs AS MATERIALIZED (
         SELECT friend, sort_key, run FROM circle CROSS JOIN entries WHERE account = friend AND board = $1
         UNION SELECT friend, sort_key, run FROM circle CROSS JOIN entries WHERE partner = friend AND board = $1
     ),
     own AS (SELECT run FROM theirs WHERE friend = $2 ORDER BY sort_key, run LIMIT 1),
     others AS (
         SELECT DISTINCT sort_key, run FROM theirs WHERE run NOT IN (SELECT run FROM own)
         ORDER BY sort_key, run LIMIT $3
     ),
     chosen AS MATERIALIZED (SELECT run FROM own UNION SELECT run FROM others)",
    lines_sql!()
);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Choice {
    /// The day of a daily run, as 2027-01-31. With it, the level and the difficulty are that run's.
    date: Option<String>,
    /// The level that the runs began on. The default is 1.
    level: Option<String>,
    /// From `easy` to `challenge_10`. The default is `normal`.
    difficulty: Option<String>,
    /// 1, the default, or 2.
    party: Option<String>,
    /// The `next` of the page before.
    after: Option<String>,
}

impl Choice {
    fn board(&self, mode: Mode) -> Result<i64> {
        let party = match self.party.as_deref() {
            None | Some("1" | "solo") => Party::Solo,
            Some("2" | "pair") => Party::Pair,
            Some(_) => return Err(Refusal::malformed("The party is 1 or 2.")),
        };
        if let Some(date) = &self.date {
            let day = date.parse().map_err(|_| Refusal::malformed("A date is written as 2027-01-31."))?;
            return Ok(Contest::Daily(day).board(mode, party));
        }
        let level =
            self.level.as_deref().unwrap_or("1").parse().ok().filter(|it| (1..=mode.levels()).contains(it));
        let level =
            level.ok_or_else(|| Refusal::malformed(format!("The level is from 1 to {}.", mode.levels())))?;
        let named = self.difficulty.as_deref().unwrap_or("normal");
        let difficulty = Difficulty::all().find(|it| it.answer().eq_ignore_ascii_case(named));
        let unknown = "The difficulty is easy, normal, hard, or from challenge_1 to challenge_10.";
        Ok(Contest::Level(level, difficulty.ok_or_else(|| Refusal::malformed(unknown))?).board(mode, party))
    }

    /// The sort key and the id that the page begins after.
    fn start(&self) -> Result<(i64, i64)> {
        let Some(after) = &self.after else { return Ok((-1, 0)) };
        let read = after.split_once('-').and_then(|(key, id)| Some((key.parse().ok()?, id.parse().ok()?)));
        read.ok_or_else(|| Refusal::malformed("`after` has to be the `next` of the page before."))
    }
}

/// A page of ranked runs.
///
/// With a token, the first page has the caller's friends too.
#[utoipa::path(get, path = "/boards/{mode}", operation_id = "board", params(("mode" = String, Path), Choice),
    security((), ("token" = [])), responses(
    (status = 200, description = "The best first. Runs that are equally good share a rank", body = Board),
    (status = 400, description = "The query names no board"),
    (status = 404, description = "There is no such mode"),
))]
pub(crate) async fn page(
    State(shared): Server,
    caller: Option<Caller>,
    Path(mode): Path<String>,
    Query(choice): Query<Choice>,
) -> Result<Json<Board>> {
    let (board, (key, id)) = (choice.board(mode_named(&mode)?)?, choice.start()?);
    let (pool, lines) = (shared.database.pool(), PAGE_LINES as i64);
    let world = sqlx::query_as(WORLD).bind(board).bind(key).bind(id).bind(lines + 1).fetch_all(pool);
    let mut runs: Vec<Line> = world.await?;
    let next = runs.get(PAGE_LINES).and(runs.get(PAGE_LINES - 1)).map(|(id, key, ..)| format!("{key}-{id}"));
    runs.truncate(PAGE_LINES);
    let friends = match caller.filter(|_| choice.after.is_none()) {
        Some(caller) => {
            sqlx::query_as(FRIENDS).bind(board).bind(caller.account).bind(lines - 1).fetch_all(pool).await?
        }
        None => Vec::new(),
    };
    let [friends, runs] = [friends, runs].map(|lines| lines.into_iter().map(entry).collect());
    Ok(Json(Board { friends, runs, next }))
}

fn entry((id, _, rank, name, partner, is_partner_first, score, ticks, is_won, sent): Line) -> BoardEntry {
    let mut names = if is_partner_first == 1 { vec![partner, name] } else { vec![name, partner] };
    names.dedup();
    let (rank, score, ticks) = (rank as u32, score as u32, ticks as u32);
    BoardEntry { id: id.to_string(), rank, names, score, ticks, is_won: is_won == 1, sent: sent as u64 }
}
