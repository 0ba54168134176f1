//! What the window and the headless program share, and a browser cannot have.
//!
//! Their common flags become the plain values of `tandem-match` here, and [`DataArgs::services`] gives a match the
//! disk, WebRTC and a signaling server of its own.

mod args;
mod embedded_server;
mod services;
mod shutdown;

pub use args::{GameArgs, HostArgs, JoinArgs, PeerArgs};
pub use services::{DataArgs, invitation_lines};
pub use shutdown::{Shutdown, wait_for_partings};
