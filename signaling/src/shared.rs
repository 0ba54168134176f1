//! The state of one running server.

use std::sync::Arc;
use std::time::Instant;

use tokio::sync::watch;

use crate::Limits;
use crate::address::{Address, Proxies};
use crate::ice::Ice;
use crate::metrics::Metrics;
use crate::quota::Quota;
use crate::rate::RateLimiter;
use crate::refusal::Refusal;
use crate::rooms::Rooms;

/// What every request can reach.
pub(crate) struct Shared {
    pub(crate) limits: Limits,
    pub(crate) proxies: Proxies,
    pub(crate) metrics: Metrics,
    pub(crate) stopping: watch::Receiver<()>,
    pub(crate) ice: Ice,
    pub(crate) rooms: Arc<Rooms>,
    pub(crate) websockets: Arc<Quota>,
    pub(crate) requests: RateLimiter,
}

impl Shared {
    pub(crate) fn new(
        limits: Limits,
        proxies: Proxies,
        ice: Ice,
        stopping: watch::Receiver<()>,
    ) -> Arc<Self> {
        Arc::new(Self {
            limits,
            proxies,
            metrics: Metrics::new(),
            stopping,
            ice,
            rooms: Rooms::new(limits),
            websockets: Quota::new(limits.max_connections, limits.max_connections_per_address),
            requests: RateLimiter::new(limits.max_requests_per_minute),
        })
    }

    pub(crate) fn sweep(&self, now: Instant) {
        self.rooms.sweep(now);
        self.requests.forget_full(now);
    }

    pub(crate) fn record(&self, refusal: Refusal, address: Address) {
        let (_, cause) = refusal.status_and_label();
        self.metrics.refusals.with_label_values(&[cause]).inc();
        // Not at `info`, where a flood of requests would become a flood of lines.
        tracing::debug!(address = %address.0, cause, "refused");
    }
}
