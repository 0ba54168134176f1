//! What the tests play with: a toy game, a network in memory, and a stand-in for GGRS.

mod hostile;
mod lockstep;
mod network;
mod pair;
mod server;
mod toy;

use std::time::Duration;

use ggrs::{Frame, NULL_FRAME};

#[doc(hidden)]
pub use self::hostile::play_against_hostile_partner;
pub use self::network::Network;
pub(crate) use self::pair::{Engine, GUEST, HOST, Pair, Peer, STRANGER, credentials};
pub(crate) use self::server::Server;
pub(crate) use self::toy::{Toy, ToySetup, toy_after};
use crate::adapter::Inputs;

pub(crate) const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub(crate) fn one_byte_inputs(first_frame: Frame, count: usize) -> Inputs {
    Inputs::new(first_frame, NULL_FRAME, &vec![&[7][..]; count])
}
