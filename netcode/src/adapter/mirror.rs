//! A copy of `ggrs::Message` whose fields can be read.
//!
//! GGRS keeps them private, but both types serialise alike, so one can be turned into the other. The tests
//! that play real sessions through the adapter fail if an upgrade changes the shape.

use ggrs::Frame;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GgrsMessage {
    pub(crate) magic: u16,
    pub(crate) body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Inputs(Inputs),
    InputAck(Frame),
    QualityReport { frame_advantage: i16, ping: u128 },
    QualityReply { pong: u128 },
    ChecksumReport { checksum: u128, frame: Frame },
    KeepAlive,
}

/// Every input of the sender's that has not been acknowledged, so each such packet replaces the one before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Inputs {
    pub(crate) seats: Vec<SeatStatus>,
    pub(crate) disconnect_requested: bool,
    pub(crate) start_frame: Frame,
    pub(crate) ack_frame: Frame,
    /// Run-length encoded. Inside, each input has its length before it, in two bytes.
    pub(crate) bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeatStatus {
    pub(crate) disconnected: bool,
    pub(crate) last_frame: Frame,
}
