//! A [`Network`] in memory, to test a game with no sockets.
//!
//! This crate's own tests also find here a toy game, a pair of peers that play it, with or without spectators,
//! and a fake GGRS session.

mod fake_session;
mod hostile;
mod network;
mod pair;
mod server;
#[cfg(test)]
mod show;
mod toy;

use std::time::Duration;

use ggrs::{Frame, NULL_FRAME};

#[doc(hidden)]
pub use self::hostile::play_against_hostile_partner;
pub use self::network::Network;
pub(crate) use self::pair::{Engine, GUEST, HOST, Pair, Peer, STRANGER, credentials};
pub(crate) use self::server::Server;
#[cfg(test)]
pub(crate) use self::show::Show;
pub(crate) use self::toy::{Toy, ToySetup, toy_after};
use crate::protocol::Inputs;

pub(crate) const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub(crate) fn one_byte_inputs(first_frame: Frame, count: usize) -> Inputs {
    Inputs::new(first_frame, NULL_FRAME, &vec![&[7][..]; count])
}
