//! The settings and the state of one running server.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tandem_signaling::Address;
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
    /// Each address's part of those, while it sends any.
    arriving_from: Mutex<HashMap<Address, Weak<Semaphore>>>,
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
            arriving_from: Mutex::default(),
            upload_queued: Notify::new(),
            verdict_given: Notify::new(),
        }))
    }

    /// The bytes that may be arriving from one address. Senders there who stall leave the other half to everybody else.
    pub(crate) fn arriving_from(&self, address: Address) -> Arc<Semaphore> {
        let mut shares = self.arriving_from.lock().unwrap_or_else(PoisonError::into_inner);
        shares.retain(|_, share| share.strong_count() > 0);
        shares.get(&address).and_then(Weak::upgrade).unwrap_or_else(|| {
            let share = Arc::new(Semaphore::new(MOST_ARRIVING_BYTES / 2));
            shares.insert(address, Arc::downgrade(&share));
            share
        })
    }
}
