//! The uploads that wait in the database, and the leases by which servers share them out.

use std::time::Duration;

use sqlx::AnyConnection;

use super::verdict::Verdict;
use crate::clock::{now, now_ms};
use crate::database::Database;
use crate::refusal::{Refusal, Result};
use crate::shared::Shared;

/// How long the job of a server that has died waits for another.
pub(super) const LEASE: Duration = Duration::from_secs(6);

const OLDEST_FREE: &str =
    "SELECT id FROM uploads WHERE verdict IS NULL AND leased_until <= $1 ORDER BY sent_ms LIMIT 1";

/// An upload that this server has the lease of.
pub(super) struct Job {
    id: String,
    pub(super) account: i64,
    pub(super) sent: i64,
    /// From 1. It also tells this lease from any later one.
    pub(super) attempt: i64,
    pub(super) file: Vec<u8>,
}

/// Adds an upload, unless it is there already.
pub(super) async fn push(shared: &Shared, id: &str, account: i64, file: Vec<u8>) -> Result<()> {
    let mut writing = shared.database.write().await?;
    let counts: Option<(i64, i64, i64)> = sqlx::query_as(
        "SELECT (SELECT COUNT(*) FROM uploads WHERE id = $1), (SELECT COUNT(*) FROM uploads WHERE verdict IS NULL),
                (SELECT COUNT(*) FROM uploads WHERE verdict IS NULL AND account = $2)
         FROM accounts WHERE id = $2",
    )
    .bind(id)
    .bind(account)
    .fetch_optional(&mut *writing)
    .await?;
    let (copies, waiting, own) = counts.ok_or_else(Refusal::signed_out)?;
    if copies > 0 {
        return Ok(());
    } else if own >= shared.limits.max_queued_runs_per_account.into() {
        return Err(Refusal::too_often("Too many of this account's runs are waiting to be verified.", 30));
    } else if waiting >= shared.limits.max_queued_runs.into() {
        return Err(Refusal::busy("Too many runs are waiting to be verified. Try again later."));
    }
    let insert = sqlx::query("INSERT INTO uploads (id, account, sent_ms, file) VALUES ($1, $2, $3, $4)");
    insert.bind(id).bind(account).bind(now_ms()).bind(file).execute(&mut *writing).await?;
    writing.commit().await?;
    shared.upload_queued.notify_one();
    Ok(())
}

pub(super) async fn verdict(database: &Database, id: &str) -> Result<Option<Verdict>> {
    let query = sqlx::query_scalar("SELECT verdict FROM uploads WHERE id = $1").bind(id);
    // Only the deletion of its account takes an upload away this soon.
    let verdict: Option<String> =
        query.fetch_optional(database.pool()).await?.ok_or_else(Refusal::signed_out)?;
    Ok(verdict.as_deref().map(serde_json::from_str).transpose()?)
}

/// Takes the lease of the oldest upload that nobody is verifying.
pub(super) async fn claim(database: &Database) -> sqlx::Result<Option<Job>> {
    // A server with nothing to do only reads.
    if sqlx::query(OLDEST_FREE).bind(now()).fetch_optional(database.pool()).await?.is_none() {
        return Ok(None);
    }
    let mut writing = database.write().await?;
    let oldest = sqlx::query_scalar::<_, String>(OLDEST_FREE).bind(now()).fetch_optional(&mut *writing);
    let Some(id) = oldest.await? else { return Ok(None) };
    let (account, sent_ms, attempt, file): (i64, i64, i64, Vec<u8>) = sqlx::query_as(
        "UPDATE uploads SET attempts = attempts + 1, leased_until = $2 WHERE id = $1
         RETURNING account, sent_ms, attempts, file",
    )
    .bind(&id)
    .bind(now() + LEASE.as_secs() as i64)
    .fetch_one(&mut *writing)
    .await?;
    writing.commit().await?;
    Ok(Some(Job { id, account, sent: sent_ms / 1000, attempt, file }))
}

impl Job {
    /// Makes the lease end this long from now, unless it has passed to another server.
    pub(super) async fn lease_for(&self, database: &Database, time: Duration) -> sqlx::Result<()> {
        let mut writing = database.write().await?;
        let update = sqlx::query("UPDATE uploads SET leased_until = $3 WHERE id = $1 AND attempts = $2");
        let until = now() + time.as_secs() as i64;
        update.bind(&self.id).bind(self.attempt).bind(until).execute(&mut *writing).await?;
        writing.commit().await
    }

    /// Ends the lease and takes back the attempt, after a fault that was this server's and not the run's.
    pub(super) async fn give_back(&self, database: &Database) -> sqlx::Result<()> {
        let mut writing = database.write().await?;
        let update = sqlx::query(
            "UPDATE uploads SET attempts = $2 - 1, leased_until = 0 WHERE id = $1 AND attempts = $2",
        );
        update.bind(&self.id).bind(self.attempt).execute(&mut *writing).await?;
        writing.commit().await
    }

    /// Whether it still wants a verdict. A server that was taken for dead may have given one after all.
    pub(super) async fn is_open(&self, writing: &mut AnyConnection) -> sqlx::Result<bool> {
        let query = sqlx::query("SELECT 1 FROM uploads WHERE id = $1 AND verdict IS NULL").bind(&self.id);
        Ok(query.fetch_optional(writing).await?.is_some())
    }

    pub(super) async fn close(&self, writing: &mut AnyConnection, verdict: &Verdict) -> Result<()> {
        let update = sqlx::query("UPDATE uploads SET verdict = $2, file = NULL WHERE id = $1");
        update.bind(&self.id).bind(serde_json::to_string(verdict)?).execute(writing).await?;
        Ok(())
    }
}
