//! Finished games and what they have earned, kept on their players' word.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use sqlx::AnyConnection;
use tandem_api::{Earned, GameRecord, MOST_GAMES_A_SYNC, Stats, SyncAnswer, SyncRequest, Totals};
use tandem_sim::{Difficulty, Mode};

use crate::accounts::{self, Caller};
use crate::clock::now_ms;
use crate::json::JsonBody;
use crate::refusal::{Refusal, Result};
use crate::shared::Server;

const MOST_MATCH_ID_BYTES: usize = 64;
const MOST_RECORD_BYTES: usize = 4 << 10;
const MOST_EARNED_BYTES: usize = 64 << 10;
const MOST_GAMES: i64 = 100_000;
/// A match has two players. An id that a crowd sends must not make each of them a friend of all.
const MOST_FRIENDS_A_MATCH: i64 = 4;

/// What to do if the account has a game of that match.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum IfKnown {
    Replace,
    Keep,
}

/// Refuses what no profile could hold, since the account's other machines will be sent it.
pub(crate) fn check(game: &GameRecord) -> Result<()> {
    let id = &game.match_id;
    let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    if !is_plain || !(1..=MOST_MATCH_ID_BYTES).contains(&id.len()) {
        return Err(Refusal::unfit(format!(
            "A match's id is from 1 to {MOST_MATCH_ID_BYTES} letters, digits and dashes."
        )));
    }
    let flaw = if Difficulty::all().all(|known| known.answer() != game.difficulty) {
        "its difficulty is none from easy to challenge_10"
    } else if game.stars > Some(3) {
        "it has more than three stars"
    } else if i64::try_from(game.finished).is_err() {
        "its time is not in seconds since 1970"
    } else if serde_json::to_string(game)?.len() > MOST_RECORD_BYTES {
        "it is over the limit of 4 KiB"
    } else {
        return Ok(());
    };
    Err(Refusal::unfit(format!("The game {id} cannot be stored: {flaw}.")))
}

/// Stores one that has been [checked](check). A match counts once however often it comes.
pub(crate) async fn store(
    writing: &mut AnyConnection,
    account: i64,
    game: &GameRecord,
    if_known: IfKnown,
) -> Result<()> {
    let record = serde_json::to_string(game)?;
    let found: Option<(Option<String>, Option<i64>)> = sqlx::query_as(
        "SELECT (SELECT record FROM games WHERE match_id = $2 AND account = $1),
                (SELECT MAX(revision) FROM games WHERE account = $1)
         FROM accounts WHERE id = $1",
    )
    .bind(account)
    .bind(&game.match_id)
    .fetch_optional(&mut *writing)
    .await?;
    let (known, revision) = found.ok_or_else(Refusal::signed_out)?;
    match known {
        Some(known) if known == record || if_known == IfKnown::Keep => return Ok(()),
        Some(_) => {}
        None => {
            check_room(writing, account).await?;
            befriend(writing, account, &game.match_id).await?;
        }
    }
    sqlx::query(
        "INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (match_id, account) DO UPDATE SET revision = $3, mode = $4, is_won = $5, record = $6",
    )
    .bind(account)
    .bind(&game.match_id)
    // From the clock, so that none is given again after a backup is restored.
    .bind(now_ms().max(revision.unwrap_or(0) + 1))
    .bind(game.mode.name())
    .bind(i64::from(game.is_won))
    .bind(record)
    .execute(writing)
    .await?;
    Ok(())
}

async fn check_room(writing: &mut AnyConnection, account: i64) -> Result<()> {
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM games WHERE account = $1").bind(account);
    match count.fetch_one(writing).await? {
        ..MOST_GAMES => Ok(()),
        _ => Err(Refusal::unfit(format!("This account has reached the limit of {MOST_GAMES} games."))),
    }
}

async fn befriend(writing: &mut AnyConnection, account: i64, match_id: &str) -> sqlx::Result<()> {
    let befriend = sqlx::query(
        "WITH others AS (SELECT account FROM games WHERE match_id = $2 LIMIT $3)
         INSERT INTO friends SELECT $1, account FROM others UNION SELECT account, $1 FROM others WHERE true
         ON CONFLICT DO NOTHING",
    );
    befriend.bind(account).bind(match_id).bind(MOST_FRIENDS_A_MATCH).execute(writing).await.map(drop)
}

/// Count a finished game.
#[utoipa::path(post, path = "/games", operation_id = "add_game", request_body = GameRecord, security(("token" = [])), responses(
    (status = 201, description = "It is stored, in place of any of the same match", body = GameRecord),
    (status = 422, description = "No profile could hold it"),
))]
pub(crate) async fn add(
    State(shared): Server,
    caller: Caller,
    JsonBody(game): JsonBody<GameRecord>,
) -> Result<(StatusCode, Json<GameRecord>)> {
    check(&game)?;
    let mut writing = shared.database.write().await?;
    store(&mut writing, caller.account, &game, IfKnown::Replace).await?;
    writing.commit().await?;
    Ok((StatusCode::CREATED, Json(game)))
}

/// Send one machine's news, and fetch the others'.
#[utoipa::path(post, path = "/sync", request_body = SyncRequest, security(("token" = [])), responses(
    (status = 200, description = "All of it is stored", body = SyncAnswer),
    (status = 422, description = "None of it is, because some is past a limit"),
))]
pub(crate) async fn sync(
    State(shared): Server,
    caller: Caller,
    JsonBody(news): JsonBody<SyncRequest, 512>,
) -> Result<Json<SyncAnswer>> {
    if news.games.len() > MOST_GAMES_A_SYNC {
        return Err(Refusal::unfit(format!("At most {MOST_GAMES_A_SYNC} games can be sent at once.")));
    }
    news.games.iter().try_for_each(check)?;
    let mut writing = shared.database.write().await?;
    let cursor = i64::try_from(news.cursor).unwrap_or(i64::MAX);
    let last_seen =
        sqlx::query("SELECT 1 FROM games WHERE account = $1 AND revision = $2").bind(caller.account);
    let is_known = cursor == 0 || last_seen.bind(cursor).fetch_optional(&mut *writing).await?.is_some();
    for game in &news.games {
        store(&mut writing, caller.account, game, IfKnown::Replace).await?;
    }
    let earned = merge_earned(&mut writing, caller.account, news.earned).await?;
    writing.commit().await?;
    // Its game has been replaced, or lost with all since a backup. A cursor that goes back has a machine send all again.
    if !is_known {
        let (games, is_admin) = (Vec::new(), caller.is_admin);
        return Ok(Json(SyncAnswer { games, earned, cursor: 0, has_more: true, is_admin }));
    }

    let mut rows: Vec<(i64, String)> = sqlx::query_as(
        "SELECT revision, record FROM games WHERE account = $1 AND revision > $2 ORDER BY revision LIMIT $3",
    )
    .bind(caller.account)
    .bind(cursor)
    .bind(MOST_GAMES_A_SYNC as i64 + 1)
    .fetch_all(shared.database.pool())
    .await?;
    let has_more = rows.len() > MOST_GAMES_A_SYNC;
    rows.truncate(MOST_GAMES_A_SYNC);
    let cursor = rows.last().map_or(cursor, |&(revision, _)| revision) as u64;
    let games =
        rows.iter().map(|(_, record)| serde_json::from_str(record)).collect::<serde_json::Result<_>>()?;
    Ok(Json(SyncAnswer { games, earned, cursor, has_more, is_admin: caller.is_admin }))
}

async fn merge_earned(
    writing: &mut AnyConnection,
    account: i64,
    news: BTreeMap<String, Earned>,
) -> Result<BTreeMap<String, Earned>> {
    let query = sqlx::query_scalar("SELECT earned FROM accounts WHERE id = $1").bind(account);
    let before: String = query.fetch_optional(&mut *writing).await?.ok_or_else(Refusal::signed_out)?;
    let mut all: BTreeMap<String, Earned> = serde_json::from_str(&before)?;
    for (mode, Earned { unlocks, codex, has_done_tutorial }) in news {
        let earned = all.entry(mode).or_default();
        for (question, answers) in unlocks {
            earned.unlocks.entry(question).or_default().extend(answers);
        }
        earned.codex.extend(codex);
        earned.has_done_tutorial |= has_done_tutorial;
    }
    let after = serde_json::to_string(&all)?;
    if after.len() > MOST_EARNED_BYTES {
        return Err(Refusal::unfit("What the account has unlocked would be over the limit of 64 KiB."));
    } else if after != before {
        let update = sqlx::query("UPDATE accounts SET earned = $2 WHERE id = $1");
        update.bind(account).bind(after).execute(writing).await?;
    }
    Ok(all)
}

/// Anybody's games and wins.
#[utoipa::path(get, path = "/accounts/{name}/stats", params(("name" = String, Path)), responses(
    (status = 200, description = "In all, and in each mode", body = Stats),
    (status = 404, description = "There is no such account"),
))]
pub(crate) async fn stats(State(shared): Server, Path(name): Path<String>) -> Result<Json<Stats>> {
    let rows: Vec<(String, i64, i64)> = sqlx::query_as(
        "SELECT mode, COUNT(*), CAST(SUM(is_won) AS BIGINT) FROM games WHERE account = $1 GROUP BY mode",
    )
    .bind(accounts::named(&shared.database, &name).await?)
    .fetch_all(shared.database.pool())
    .await?;
    let unplayed = Mode::ALL.iter().map(|mode| (mode.name().to_owned(), Totals::default()));
    let played =
        rows.into_iter().map(|(mode, games, wins)| (mode, Totals { games: games as u32, wins: wins as u32 }));
    let modes: BTreeMap<_, _> = unplayed.chain(played).collect();
    let total = |count: fn(&Totals) -> u32| modes.values().map(count).sum();
    Ok(Json(Stats { games: total(|it| it.games), wins: total(|it| it.wins), modes }))
}
