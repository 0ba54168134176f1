//! Forgetting what has run out.

use std::sync::Arc;
use std::time::Duration;

use crate::clock::{SECONDS_A_DAY, now, now_ms};
use crate::database::Database;
use crate::shared::Shared;

const INTERVAL: Duration = Duration::from_secs(10 * 60);
const ADDRESS_KEPT_SECONDS: i64 = 365 * SECONDS_A_DAY;
/// After that, the same file is verified again.
const VERDICT_KEPT_MS: i64 = SECONDS_A_DAY * 1000;

pub(crate) async fn for_ever(shared: Arc<Shared>) {
    loop {
        if let Err(cause) = sweep(&shared.database).await {
            tracing::warn!(%cause, "the database failed");
        }
        tokio::time::sleep(INTERVAL).await;
    }
}

async fn sweep(database: &Database) -> sqlx::Result<()> {
    let mut writing = database.write().await?;
    for (sql, before) in [
        ("DELETE FROM sessions WHERE expires < $1", now()),
        ("DELETE FROM known_addresses WHERE seen < $1", now() - ADDRESS_KEPT_SECONDS),
        ("DELETE FROM allowances WHERE full_at_ms < $1", now_ms()),
        ("DELETE FROM uploads WHERE verdict IS NOT NULL AND sent_ms < $1", now_ms() - VERDICT_KEPT_MS),
    ] {
        sqlx::query(sql).bind(before).execute(&mut *writing).await?;
    }
    writing.commit().await
}
