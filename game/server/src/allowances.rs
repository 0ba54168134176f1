//! Limits on how often something may happen, which all the servers of a database share.

use sqlx::AnyConnection;

use crate::clock::{SECONDS_AN_HOUR, now_ms};
use crate::refusal::{Refusal, Result};
use crate::secrets::as_text;
use crate::shared::Shared;

/// A token bucket. It can be spent at once, and comes back evenly.
pub(crate) struct Allowance {
    /// A keyed hash, so that the table holds no address and no name.
    name: String,
    count: u32,
    period_ms: i64,
    /// What the player is told once it is spent.
    cause: &'static str,
}

impl Allowance {
    pub(crate) fn hourly(shared: &Shared, name: &str, count: u32, cause: &'static str) -> Self {
        let name = as_text(shared.secret.sign(&format!("allowance {name}")));
        Self { name, count, period_ms: SECONDS_AN_HOUR * 1000, cause }
    }

    /// The same count in a shorter time.
    pub(crate) fn in_minutes(self, minutes: i64) -> Self {
        Self { period_ms: minutes * 60 * 1000, ..self }
    }

    fn cost_ms(&self) -> i64 {
        self.period_ms / i64::from(self.count)
    }

    /// When it would be full again if one were spent now.
    async fn after_one_more(&self, connection: &mut AnyConnection) -> Result<i64> {
        let full_at: Option<i64> = sqlx::query_scalar("SELECT full_at_ms FROM allowances WHERE name = $1")
            .bind(&self.name)
            .fetch_optional(connection)
            .await?;
        let now = now_ms();
        let full_at = full_at.unwrap_or(now).max(now) + self.cost_ms();
        match full_at - now - self.period_ms {
            ..=0 => Ok(full_at),
            wait_ms => Err(Refusal::too_often(self.cause, (wait_ms + 999) / 1000)),
        }
    }

    pub(crate) async fn refund(&self, writing: &mut AnyConnection) -> sqlx::Result<()> {
        let refund = sqlx::query("UPDATE allowances SET full_at_ms = full_at_ms - $2 WHERE name = $1");
        refund.bind(&self.name).bind(self.cost_ms()).execute(writing).await.map(drop)
    }
}

/// Takes one from each, or from none.
pub(crate) async fn spend(shared: &Shared, allowances: &[Allowance]) -> Result<()> {
    // A flood that is refused never waits for a turn at writing, nor takes anybody else's.
    for allowance in allowances {
        allowance.after_one_more(&mut *shared.database.pool().acquire().await?).await?;
    }
    let mut writing = shared.database.write().await?;
    for allowance in allowances {
        let full_at = allowance.after_one_more(&mut writing).await?;
        sqlx::query(
            "INSERT INTO allowances VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET full_at_ms = $2",
        )
        .bind(&allowance.name)
        .bind(full_at)
        .execute(&mut *writing)
        .await?;
    }
    Ok(writing.commit().await?)
}
