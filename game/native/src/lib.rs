//! What the window and the headless program share, and a browser cannot have.
//!
//! Their common flags become the plain values of `tandem-match` here, and [`DataArgs::services`] gives a match the
//! disk, WebRTC, a signaling server of its own, the router and the games on this network.

mod args;
mod embedded_server;
mod http;
mod nearby;
mod router;
mod services;
mod shutdown;

pub use args::{GameArgs, HostArgs, JoinArgs, PeerArgs};
pub use nearby::{find_nearby, games_nearby, with_host_found};
pub use services::{DataArgs, invitation_lines};
pub use shutdown::{Shutdown, wait_for_partings};
