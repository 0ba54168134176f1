//! Keeping each team's best run on its board, and the counts from which any rank is read without walking the board.
//!
//! The counts are a radix tree over the sort keys, with 32 branches at each of ten levels. A rank is one more than the
//! sum of the branches to the left of its key's path, which are at most 310 rows on a board of any size.

use sqlx::AnyConnection;

/// The rank of a row of `runs`.
macro_rules! rank_sql {
    () => {
        "(SELECT 1 + CAST(COALESCE(SUM((
             SELECT SUM(entries) FROM entry_counts AS counts
             WHERE counts.board = runs.board AND counts.shift = shifts.shift
             AND prefix >= ((runs.sort_key >> shifts.shift) & -32) AND prefix < (runs.sort_key >> shifts.shift)
         )), 0) AS BIGINT) FROM shifts)"
    };
}
pub(super) use rank_sql;

/// Those who have sent a run, on its board: two accounts, the lower id first, or one account twice.
#[derive(Clone, Copy)]
struct Team {
    board: i64,
    account: i64,
    partner: i64,
}

/// Where a run stands, or would if its team had no better one. One that has been removed has no rank.
pub(crate) async fn rank(connection: &mut AnyConnection, run: i64) -> sqlx::Result<Option<i64>> {
    let query = sqlx::query_scalar(concat!("SELECT ", rank_sql!(), " FROM runs WHERE id = $1"));
    query.bind(run).fetch_optional(connection).await
}

/// Lists a new run, if it is its team's best.
pub(crate) async fn add(writing: &mut AnyConnection, run: i64) -> sqlx::Result<()> {
    let Some(team) = team_of(writing, run).await? else { return Ok(()) };
    unlist(writing, team).await?;
    list_best(writing, team).await
}

/// Says who has sent a run, by seat. For one account alone, that is the same twice.
pub(crate) async fn set_senders(
    writing: &mut AnyConnection,
    run: i64,
    [first, second]: [i64; 2],
) -> sqlx::Result<()> {
    let Some(before) = team_of(writing, run).await? else { return Ok(()) };
    unlist(writing, before).await?;
    sqlx::query("UPDATE runs SET account = $2, partner = $3, is_partner_in_first_seat = $4 WHERE id = $1")
        .bind(run)
        .bind(first.min(second))
        .bind(first.max(second))
        .bind(i64::from(first > second))
        .execute(&mut *writing)
        .await?;
    list_best(writing, before).await?;
    add(writing, run).await
}

/// Deletes a run, and lists its team's next best.
pub(crate) async fn remove(writing: &mut AnyConnection, run: i64) -> sqlx::Result<()> {
    let Some(team) = team_of(writing, run).await? else { return Ok(()) };
    unlist(writing, team).await?;
    sqlx::query("DELETE FROM runs WHERE id = $1").bind(run).execute(&mut *writing).await?;
    list_best(writing, team).await
}

/// Deletes an account's runs, but for those that a partner has sent too, which become the partner's alone.
pub(crate) async fn remove_account(writing: &mut AnyConnection, account: i64) -> sqlx::Result<()> {
    let teams =
        sqlx::query_as("SELECT board, account, partner FROM entries WHERE account = $1 OR partner = $1");
    let teams: Vec<(i64, i64, i64)> = teams.bind(account).fetch_all(&mut *writing).await?;
    for &(board, account, partner) in &teams {
        unlist(writing, Team { board, account, partner }).await?;
    }
    for sql in [
        "DELETE FROM runs WHERE account = $1 AND partner = $1",
        "UPDATE runs SET account = partner WHERE account = $1",
        "UPDATE runs SET partner = account WHERE partner = $1",
    ] {
        sqlx::query(sql).bind(account).execute(&mut *writing).await?;
    }
    for (board, lower, higher) in teams.into_iter().filter(|(_, lower, higher)| lower != higher) {
        let other = if lower == account { higher } else { lower };
        let alone = Team { board, account: other, partner: other };
        unlist(writing, alone).await?;
        list_best(writing, alone).await?;
    }
    Ok(())
}

async fn team_of(writing: &mut AnyConnection, run: i64) -> sqlx::Result<Option<Team>> {
    let query = sqlx::query_as("SELECT board, account, partner FROM runs WHERE id = $1");
    let found = query.bind(run).fetch_optional(writing).await?;
    Ok(found.map(|(board, account, partner)| Team { board, account, partner }))
}

async fn unlist(writing: &mut AnyConnection, team: Team) -> sqlx::Result<()> {
    let sql = "DELETE FROM entries WHERE board = $1 AND account = $2 AND partner = $3 RETURNING sort_key";
    change_entry(writing, team, sql, -1).await
}

async fn list_best(writing: &mut AnyConnection, team: Team) -> sqlx::Result<()> {
    let sql = "INSERT INTO entries SELECT account, board, partner, sort_key, id FROM runs
               WHERE board = $1 AND account = $2 AND partner = $3 ORDER BY sort_key, id LIMIT 1 RETURNING sort_key";
    change_entry(writing, team, sql, 1).await
}

/// Runs `sql`, and counts any entry that it has added or taken away.
async fn change_entry(
    writing: &mut AnyConnection,
    team: Team,
    sql: &'static str,
    by: i64,
) -> sqlx::Result<()> {
    let change = sqlx::query_scalar::<_, i64>(sql).bind(team.board).bind(team.account).bind(team.partner);
    for sort_key in change.fetch_all(&mut *writing).await? {
        for sql in [
            "INSERT INTO entry_counts SELECT $1, shift, $2 >> shift, $3 FROM shifts WHERE true
             ON CONFLICT (board, shift, prefix) DO UPDATE SET entries = entry_counts.entries + $3",
            "DELETE FROM entry_counts
             WHERE (board, shift, prefix) IN (SELECT $1, shift, $2 >> shift FROM shifts) AND entries = 0 AND $3 < 0",
        ] {
            sqlx::query(sql).bind(team.board).bind(sort_key).bind(by).execute(&mut *writing).await?;
        }
    }
    Ok(())
}
