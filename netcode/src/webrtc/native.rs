//! The link's tasks in a native program: threads, sockets and a WebRTC stack of our own.

mod endpoint;
mod http;
mod lan;
mod peer_connection;
#[cfg(test)]
mod sctp_tests;
mod task;
mod websocket;

pub(super) use self::endpoint::gather_candidates;
pub use self::lan::lan_address;
pub(super) use self::task::Task;
pub(super) use self::websocket::stay_in_room;
