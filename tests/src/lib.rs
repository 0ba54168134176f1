//! Real programs on a private network, for tests.
//!
//! A WebRTC link binds every interface, so a test that opens one does so on a [`Host`]: a network namespace
//! joined to the others of its [`Network`] and to nothing else. No privilege is needed, only user namespaces
//! and, for a bad link, `/dev/net/tun`. Everything here panics on failure, and cleans up when dropped.
//!
//! ```no_run
//! use tandem_tests::{BadLink, Friends, host_and_guest};
//!
//! let Friends { near, far, .. } = &Friends::over(BadLink { round_trip_ms: 150, loss_percent: 5, jitter_ms: 0 });
//! let [_host, guest] = host_and_guest([near, far], "--ticks 60", "--bot idle");
//! guest.finish().expect_success();
//! ```

mod altered;
mod browser;
mod host;
mod internet;
mod namespace;
mod network;
mod process;
mod programs;
mod results;
mod scenario;

pub use altered::{Alteration, Altered};
pub use browser::{Browser, Engine, Tab};
pub use host::Host;
pub use internet::{Internet, Nat, Protocol, Site};
pub use network::{BadLink, Friends, Network};
pub use process::{Exit, Process, built_binary};
pub use programs::{
    behind_caddy, headless, host_and_guest, relay, server, shipped, signaling, start_signaling,
};
pub use results::epochs_at_one_delay;
pub use scenario::{SCENARIOS, Scenario, Scene};
