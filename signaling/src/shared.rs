//! The settings and the state of one running server.

use std::sync::Arc;

use clap::Args;
use governor::{DefaultKeyedRateLimiter, RateLimiter};
use tokio::sync::watch;

use crate::address::{Address, Proxies};
use crate::ice::Ice;
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::quota::Quota;
use crate::refusal::Refusal;
use crate::rooms::Rooms;

/// What the operator has set.
#[derive(Args, Default)]
pub(crate) struct Config {
    #[command(flatten)]
    pub(crate) proxies: Proxies,
    #[command(flatten)]
    pub(crate) ice: Ice,
    #[command(flatten)]
    pub(crate) limits: Limits,
    /// A game that hosts lends its owner's line to no room but their own.
    #[arg(skip)]
    pub(crate) is_embedded: bool,
}

/// What every request can reach.
pub(crate) struct Shared {
    pub(crate) config: Config,
    pub(crate) metrics: Metrics,
    pub(crate) stopping: watch::Receiver<()>,
    pub(crate) rooms: Arc<Rooms>,
    pub(crate) websockets: Arc<Quota>,
    pub(crate) requests: DefaultKeyedRateLimiter<Address>,
}

impl Shared {
    pub(crate) fn new(config: Config, stopping: watch::Receiver<()>) -> Arc<Self> {
        let (limits, metrics) = (config.limits, Metrics::new());
        let websockets = Quota::new(limits.max_connections, limits.max_connections_per_address);
        let requests = RateLimiter::keyed(governor::Quota::per_minute(limits.max_requests_per_minute));
        Arc::new(Self { config, metrics, stopping, rooms: Rooms::new(limits), websockets, requests })
    }

    pub(crate) fn record(&self, refusal: Refusal, address: Address) {
        let (_, cause) = refusal.status_and_label();
        self.metrics.refusals.with_label_values(&[cause]).inc();
        // Not at `info`, where a flood of requests would become a flood of lines.
        tracing::debug!(address = %address.0, cause, "refused");
    }
}
