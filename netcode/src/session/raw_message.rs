//! A copy of `ggrs::Message` whose fields can be read.
//!
//! GGRS keeps them private, but both types serialise alike, so one can be turned into the other. The tests
//! that play real sessions through the adapter fail if an upgrade changes the shape.

use ggrs::Frame;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct RawMessage {
    pub(super) magic: u16,
    pub(super) body: Body,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Inputs {
        seats: Vec<SeatStatus>,
        disconnect_requested: bool,
        start_frame: Frame,
        ack_frame: Frame,
        bytes: Vec<u8>,
    },
    InputAck(Frame),
    QualityReport {
        frame_advantage: i16,
        ping: u128,
    },
    QualityReply {
        pong: u128,
    },
    ChecksumReport {
        checksum: u128,
        frame: Frame,
    },
    KeepAlive,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SeatStatus {
    pub(super) disconnected: bool,
    pub(super) last_frame: Frame,
}
