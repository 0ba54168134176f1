//! Tandem's signaling server: it introduces two peers by room code, over the matchbox protocol.
//!
//! It passes on their WebRTC handshake, and where that fails their encrypted packets. [`run`] is the whole program, and
//! [`Server`] serves on a thread of its own, inside a game that hosts. Either can show browsers a game's [`Site`].

mod address;
mod client;
mod embedded;
mod ice;
mod limits;
mod log;
mod metrics;
mod ownership;
mod program;
mod quota;
mod refusal;
mod room;
mod room_request;
mod rooms;
mod routes;
mod server;
mod shared;
mod site;
mod tunnel;

pub use address::Address;
pub use embedded::Server;
pub use log::Log;
pub use program::{Addition, run};
pub use server::DEFAULT_LISTEN;
pub use site::Site;
