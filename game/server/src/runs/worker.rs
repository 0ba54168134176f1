//! Taking uploads from the queue, one at a time, to their verdicts.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;
use tokio::time::timeout;

use super::child;
use super::queue::{self, Job, LEASE};
use super::verdict::{self, Verdict};
use crate::refusal::{Refusal, Result};
use crate::shared::Shared;

/// For uploads that other servers have taken in, and for leases that have run out.
const POLL_INTERVAL: Duration = Duration::from_millis(500);
/// A verifier can die by no fault of its run, but not this often.
const MOST_ATTEMPTS: i64 = 3;

pub(crate) async fn verify_for_ever(shared: Arc<Shared>) {
    loop {
        // A failure has been logged, and its job comes up again when the lease runs out.
        if !verify_next(&shared).await.unwrap_or(false) {
            timeout(POLL_INTERVAL, shared.upload_queued.notified()).await.ok();
        }
    }
}

/// Gives whether there was one.
async fn verify_next(shared: &Shared) -> Result<bool> {
    let Some(job) = queue::claim(&shared.database).await? else { return Ok(false) };
    let began = Instant::now();
    let finding = if job.attempt > MOST_ATTEMPTS {
        Err("The run cannot be verified: playing it failed, or took too much time or memory.".into())
    } else {
        match while_leased(shared, &job, child::examine(&job.file, shared.limits)).await {
            Ok(finding) => finding,
            Err(cause) if cause.is::<io::Error>() => {
                tracing::warn!(%cause, "cannot start a verifier");
                return job.give_back(&shared.database).await.map(|()| false).map_err(Refusal::from);
            }
            Err(cause) => {
                tracing::warn!(account = job.account, attempt = job.attempt, %cause, "a verifier failed");
                job.lease_for(&shared.database, Duration::ZERO).await?;
                return Ok(true);
            }
        }
    };
    // The game, the run and the verdict are stored together or not at all.
    let mut writing = shared.database.write().await?;
    if job.is_open(&mut writing).await? {
        let given = match finding {
            Ok(finding) => verdict::give(&shared.secret, &mut writing, &job, finding).await,
            Err(sentence) => Err(Refusal::unfit(sentence)),
        };
        let verdict = given.or_else(Verdict::refused)?;
        job.close(&mut writing, &verdict).await?;
        writing.commit().await?;
        let ms = began.elapsed().as_millis() as u64;
        tracing::info!(account = job.account, verdict = verdict.label(), ms, "verified a run");
    }
    shared.verdict_given.notify_waiters();
    Ok(true)
}

/// Renews the job's lease until `work` is done. No renewal is dropped in the middle of its transaction.
async fn while_leased<T>(shared: &Shared, job: &Job, work: impl Future<Output = T>) -> T {
    let (is_working, mut has_ended) = oneshot::channel::<()>();
    let renewals = async {
        while timeout(LEASE / 3, &mut has_ended).await.is_err() {
            // At worst another server plays it too, and only the first verdict counts.
            job.lease_for(&shared.database, LEASE).await.ok();
        }
    };
    let work = async {
        let _is_working = is_working;
        work.await
    };
    tokio::join!(work, renewals).0
}
