//! Runs that the server has played again: watching one, and an admin's hand on them.
//!
//! One arrives through `upload` and waits in `queue`. `worker` has a `child` process `examine` it, and `verdict` says
//! what comes of that.

mod child;
mod examine;
mod fingerprint;
mod queue;
pub(crate) mod upload;
mod verdict;
mod worker;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use serde::Deserialize;
use tandem_api::{RunEntry, RunList};
use tandem_sim::Day;
use utoipa::{IntoParams, ToSchema};

pub(crate) use child::serve_parent;
pub use examine::examine_for_fuzzer;
pub(crate) use worker::verify_for_ever;

use crate::accounts::{self, Admin};
use crate::boards::entries;
use crate::limits::PAGE_LINES;
use crate::refusal::{Refusal, Result};
use crate::shared::Server;

/// A replay file.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
struct ReplayFile(#[expect(dead_code, reason = "it is only described")] Vec<u8>);

fn no_such_run() -> Refusal {
    Refusal::not_found("There is no such run. It may have been deleted.")
}

/// A ranked run, to watch.
#[utoipa::path(get, path = "/runs/{id}", operation_id = "download_run", params(("id" = String, Path)), responses(
    (status = 200, description = "It has no scenes, no names and no match id", body = ReplayFile,
        content_type = "application/octet-stream"),
    (status = 404, description = "There is no such run"),
))]
pub(crate) async fn download(State(shared): Server, Path(id): Path<String>) -> Result<Vec<u8>> {
    let run: i64 = id.parse().map_err(|_| no_such_run())?;
    let query = sqlx::query_scalar("SELECT file FROM run_files WHERE run = $1").bind(run);
    query.fetch_optional(shared.database.pool()).await?.ok_or_else(no_such_run)
}

/// Take a run off its board for good, for an admin.
///
/// Its game still counts in statistics.
#[utoipa::path(delete, path = "/runs/{id}", operation_id = "delete_run", params(("id" = String, Path)),
    security(("token" = [])), responses(
    (status = 204, description = "It is gone"),
    (status = 403, description = "The caller is no admin"),
    (status = 404, description = "There is no such run"),
))]
pub(crate) async fn remove(
    State(shared): Server,
    Admin(admin): Admin,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    let run: i64 = id.parse().map_err(|_| no_such_run())?;
    let mut writing = shared.database.write().await?;
    let note = sqlx::query("INSERT INTO removed_runs SELECT match_id FROM runs WHERE id = $1").bind(run);
    if note.execute(&mut *writing).await?.rows_affected() == 0 {
        return Err(no_such_run());
    }
    entries::remove(&mut writing, run).await?;
    writing.commit().await?;
    tracing::info!(run, by = admin.account, "deleted a run");
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Start {
    /// The `next` of the page before.
    after: Option<i64>,
}

/// List an account's ranked runs, for an admin.
#[utoipa::path(get, path = "/accounts/{name}/runs", operation_id = "list_runs", params(("name" = String, Path), Start),
    security(("token" = [])), responses(
    (status = 200, description = "A page of them, the newest first", body = RunList),
    (status = 403, description = "The caller is no admin"),
    (status = 404, description = "There is no such account"),
))]
pub(crate) async fn list(
    State(shared): Server,
    _: Admin,
    Path(name): Path<String>,
    Query(start): Query<Start>,
) -> Result<Json<RunList>> {
    let rows: Vec<(i64, String, i64, Option<i64>, i64, i64)> = sqlx::query_as(
        "WITH own AS MATERIALIZED (SELECT * FROM runs WHERE account = $1 OR partner = $1)
         SELECT id, mode, level, day, score, sent FROM own WHERE id < $2 ORDER BY id DESC LIMIT $3",
    )
    .bind(accounts::named(&shared.database, &name).await?)
    .bind(start.after.unwrap_or(i64::MAX))
    .bind(PAGE_LINES as i64 + 1)
    .fetch_all(shared.database.pool())
    .await?;
    let next = rows.get(PAGE_LINES).and(rows.get(PAGE_LINES - 1)).map(|(id, ..)| id.to_string());
    let runs = rows.into_iter().take(PAGE_LINES).map(|(id, mode, level, day, score, sent)| {
        let (mode, date) = (mode.parse().map_err(Refusal::fault)?, day.map(|day| Day(day as u16)));
        Ok(RunEntry {
            id: id.to_string(),
            mode,
            level: level as u32,
            date,
            score: score as u32,
            sent: sent as u64,
        })
    });
    Ok(Json(RunList { runs: runs.collect::<Result<_>>()?, next }))
}
