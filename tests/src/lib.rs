//! Real programs on a private network, for tests.
//!
//! A WebRTC link binds every interface, so a test that opens one does so on a [`Host`]: a network namespace
//! joined to the others of its [`Network`] and to nothing else. No privilege is needed, only user namespaces
//! and, for a bad link, `/dev/net/tun`. Everything here panics on failure, and cleans up when dropped.
//!
//! ```no_run
//! use tandem_tests::{BadLink, Network, Process, built_binary};
//!
//! let mut network = Network::new();
//! let near = network.host();
//! let far = network.host_behind(BadLink { round_trip_ms: 150, loss_percent: 5, jitter_ms: 0 });
//! let headless = built_binary("tandem-headless");
//! let mut host = Process::spawn(near.command(&headless).args(["host", "--bot", "idle", "--ticks", "60"]));
//! let guest = Process::spawn(far.command(&headless).args(["join", &host.invitation(), "--bot", "idle"]));
//! guest.finish().expect_success();
//! ```

mod internet;
mod namespace;
mod network;
mod process;
mod programs;

pub use internet::{Internet, Nat, Site};
pub use network::{BadLink, Host, Network};
pub use process::{Exit, Process, built_binary};
pub use programs::{headless, host_and_guest, signaling};
