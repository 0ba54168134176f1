//! The settings and the state of one running server.

use std::sync::Arc;

use tokio::sync::{Notify, Semaphore};

use crate::database::Database;
use crate::limits::{Limits, MOST_ARRIVING_BYTES};
use crate::secrets::Secret;

/// What every request can reach.
pub(crate) struct Shared {
    pub(crate) database: Database,
    pub(crate) secret: Secret,
    pub(crate) limits: Limits,
    pub(crate) password_hashes: Semaphore,
    pub(crate) arriving_bytes: Semaphore,
    /// These two only spare this server's tasks a wait. Other servers' news is found by polling.
    pub(crate) upload_queued: Notify,
    pub(crate) verdict_given: Notify,
}

pub(crate) type Server = axum::extract::State<Arc<Shared>>;

impl Shared {
    pub(crate) async fn new(database: Database, limits: Limits) -> sqlx::Result<Arc<Self>> {
        Ok(Arc::new(Self {
            secret: Secret::of(&database).await?,
            database,
            limits,
            password_hashes: Semaphore::new(limits.max_password_hashes.into()),
            arriving_bytes: Semaphore::new(MOST_ARRIVING_BYTES),
            upload_queued: Notify::new(),
            verdict_given: Notify::new(),
        }))
    }
}
