//! What the tests play with: a toy game, a network in memory, and hand-made GGRS packets.

mod network;
mod pair;
mod toy;

use std::time::Duration;

use ggrs::{Frame, NULL_FRAME};

pub(crate) use self::network::Network;
pub(crate) use self::pair::{Pair, Peer};
pub(crate) use self::toy::{Toy, ToySetup, toy_after};
use crate::adapter::mirror::{Inputs, SeatStatus};

pub(crate) const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub(crate) fn input_packet(start_frame: Frame, bytes: Vec<u8>) -> Inputs {
    let seats = vec![SeatStatus { disconnected: false, last_frame: NULL_FRAME }; 2];
    Inputs { seats, disconnect_requested: false, start_frame, ack_frame: NULL_FRAME, bytes }
}

/// A well-formed payload: for each input, a literal of three bytes that holds its length and itself.
pub(crate) fn one_byte_inputs(count: usize) -> Vec<u8> {
    [3 << 1, 1, 0, 7].repeat(count)
}
