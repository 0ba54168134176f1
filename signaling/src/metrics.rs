//! What `/metrics` counts. No label comes from a client.

use prometheus::core::Collector;
use prometheus::{IntCounter, IntCounterVec, IntGauge, Opts, Registry, TextEncoder};

pub(crate) struct Metrics {
    registry: Registry,
    pub(crate) rooms: IntGauge,
    pub(crate) connections: IntGauge,
    pub(crate) tunnels: IntGauge,
    pub(crate) tunnel_bytes: IntCounter,
    pub(crate) entries: IntCounter,
    pub(crate) signals: IntCounter,
    pub(crate) ice_answers: IntCounter,
    pub(crate) departures: IntCounterVec,
    pub(crate) refusals: IntCounterVec,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let registry = Registry::new();
        let by_cause = |name: &str, help: &str| IntCounterVec::new(Opts::new(name, help), &["cause"]);
        Self {
            rooms: add(&registry, IntGauge::new("tandem_rooms", "Rooms that are occupied or hold a seat.")),
            connections: add(&registry, IntGauge::new("tandem_connections", "Open websockets.")),
            tunnels: add(&registry, IntGauge::new("tandem_tunnels", "Rooms whose packets are carried.")),
            tunnel_bytes: add(&registry, IntCounter::new("tandem_tunnel_bytes_total", "Bytes carried.")),
            entries: add(&registry, IntCounter::new("tandem_entries_total", "Entries into a room.")),
            signals: add(&registry, IntCounter::new("tandem_signals_total", "Signals passed to a partner.")),
            ice_answers: add(&registry, IntCounter::new("tandem_ice_answers_total", "Answers to /ice.")),
            departures: add(&registry, by_cause("tandem_departures_total", "Websockets that ended.")),
            refusals: add(&registry, by_cause("tandem_refusals_total", "Requests that were refused.")),
            registry,
        }
    }

    pub(crate) fn text(&self) -> String {
        TextEncoder::new().encode_to_string(&self.registry.gather()).expect("every family has a name")
    }
}

fn add<M: Collector + Clone + 'static>(registry: &Registry, metric: prometheus::Result<M>) -> M {
    let metric = metric.expect("a well-formed name");
    registry.register(Box::new(metric.clone())).expect("a name of its own");
    metric
}
