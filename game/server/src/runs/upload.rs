//! Taking a run in, within its limits, and waiting for its verdict.

use std::pin::pin;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::State;
use axum::http::header::EXPECT;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use futures::StreamExt;
use tandem_api::RunReceipt;
use tandem_signaling::Address;
use tandem_store::Run;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout};

use super::verdict::Verdict;
use super::{ReplayFile, queue};
use crate::accounts::Caller;
use crate::allowances::{self, Allowance};
use crate::limits::{MOST_RUN_BYTES, MOST_UPLOAD_BYTES};
use crate::refusal::{Refusal, Result};
use crate::secrets::{as_text, hash};
use crate::shared::{Server, Shared};

/// For a verdict that another server gives.
const POLL_INTERVAL: Duration = Duration::from_millis(250);

/// Send a run, to be played again from its seed, counted and ranked.
///
/// Sending one again is safe, and is how to ask for a verdict that took too long.
#[utoipa::path(post, path = "/runs", operation_id = "send_run", security(("token" = [])),
    request_body(content = ReplayFile, description = "With or without its scenes", content_type = "application/octet-stream"),
    responses(
    (status = 201, description = "The game is counted", body = RunReceipt),
    (status = 401, description = "There is no token that works"),
    (status = 403, description = "It is somebody else's"),
    (status = 413, description = "It is too large"),
    (status = 422, description = "It does not play to the result that it claims"),
    (status = 429, description = "The account has sent too many"),
    (status = 503, description = "It has no verdict yet, or the queue is full"),
))]
pub(crate) async fn send(
    State(shared): Server,
    Extension(address): Extension<Address>,
    headers: HeaderMap,
    body: Body,
) -> Result<(StatusCode, Json<RunReceipt>)> {
    let account = match admit(&shared, &headers, body.size_hint().lower()).await {
        Ok(account) => account,
        Err(refusal) => {
            // A client that is still sending would see a reset connection in place of the sentence.
            if !headers.contains_key(EXPECT) {
                tokio::spawn(body.into_data_stream().all(async |chunk| chunk.is_ok()));
            }
            return Err(refusal);
        }
    };
    let (id, file) = receive(&shared, account, address, body).await?;
    queue::push(&shared, &id, account, file).await?;
    let verdict = wait_for_verdict(&shared, &id).await?;
    Ok((StatusCode::CREATED, Json(verdict.receipt(&shared.database).await?)))
}

/// All that can be checked before the body is read.
async fn admit(shared: &Shared, headers: &HeaderMap, declared_bytes: u64) -> Result<i64> {
    let Caller { account, .. } = Caller::of(headers, shared).await?;
    if declared_bytes > MOST_UPLOAD_BYTES as u64 {
        return Err(too_large("", MOST_UPLOAD_BYTES));
    }
    let (most, cause) = (shared.limits.max_uploads_per_hour, "This account has sent too many runs.");
    allowances::spend(shared, &[Allowance::hourly(shared, &format!("uploads {account}"), most, cause)])
        .await?;
    Ok(account)
}

/// Gives the upload's id and its file without scenes.
async fn receive(shared: &Shared, account: i64, address: Address, body: Body) -> Result<(String, Vec<u8>)> {
    let (mut chunks, mut file) = (body.into_data_stream(), Vec::new());
    let share = shared.arriving_from(address);
    let limits = [&*share, &shared.arriving_bytes];
    let mut held = limits
        .iter()
        .map(|it| it.try_acquire_many(0))
        .collect::<std::result::Result<Vec<_>, _>>()
        .map_err(Refusal::fault)?;
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|_| Refusal::malformed("The run did not arrive whole. Send it again."))?;
        if file.len() + chunk.len() > MOST_UPLOAD_BYTES {
            return Err(too_large("", MOST_UPLOAD_BYTES));
        }
        // For what has come and not for what is promised, so that a sender who stalls holds little.
        for (limit, held) in limits.iter().zip(&mut held) {
            let room = limit.try_acquire_many(chunk.len() as u32);
            held.merge(
                room.map_err(|_| {
                    Refusal::busy("Too many runs are arriving at once. Try again in a moment.")
                })?,
            );
        }
        file.extend(chunk);
    }
    // This only splits the file into records. Nothing inside one is read in this process.
    spawn_blocking(move || match Run::without_scenes(&file) {
        Err(cause) => Err(Refusal::unfit(super::examine::sentence(&cause))),
        Ok(run) if run.len() > MOST_RUN_BYTES => Err(too_large(" without its scenes", MOST_RUN_BYTES)),
        Ok(run) => Ok((format!("{account} {}", as_text(hash(&run))), run)),
    })
    .await?
}

fn too_large(how: &str, most_bytes: usize) -> Refusal {
    let sentence = format!("The run{how} is over the limit of {} MiB.", most_bytes >> 20);
    Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, sentence)
}

async fn wait_for_verdict(shared: &Shared, id: &str) -> Result<Verdict> {
    let deadline = Instant::now() + Duration::from_secs(shared.limits.verdict_seconds.into());
    loop {
        let given = pin!(shared.verdict_given.notified());
        if let Some(verdict) = queue::verdict(&shared.database, id).await? {
            return Ok(verdict);
        } else if Instant::now() >= deadline {
            return Err(Refusal::busy(
                "The run is waiting to be verified. Send it again later for the verdict.",
            ));
        }
        timeout(POLL_INTERVAL, given).await.ok();
    }
}
