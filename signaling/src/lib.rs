//! Tandem's signaling server: it introduces two peers by room code, over the matchbox protocol.
//!
//! It sees only the WebRTC handshake, never the game. [`serve`] runs it on a Tokio runtime, and [`Server`]
//! on a thread of its own, inside a game that hosts.

mod client;
mod limits;
mod rooms;
mod routes;
mod server;

pub use limits::Limits;
pub use server::{DEFAULT_LISTEN, Server, serve};
