//! The messages that two peers exchange, and how they are encoded.
//!
//! Everything after the hello is bincode, in which names do not travel but the order of fields and variants does. Any
//! change to the bytes needs a new [`PROTOCOL_VERSION`].

pub(crate) mod codec;
mod hello;
mod inputs;
mod peer_state;
mod snapshot;

use std::time::Duration;

use ggrs::Frame;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use self::codec::Fragment;
pub(crate) use self::hello::Hello;
pub(crate) use self::inputs::Inputs;
pub(crate) use self::peer_state::{MatchState, PeerState, Resolution, resolve};
pub(crate) use self::snapshot::{CatchUp, Snapshot, unusable};
use crate::{MatchId, MatchSettings, Simulation, Tick};

const PROTOCOL_VERSION: u32 = 3;

/// Numbers the host's resyncs and starts, and so the epochs that come of them.
///
/// A new GGRS session panics on the late packets of the one before it, so every packet says whose it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EpochId(u32);

impl EpochId {
    /// Moves on to the next, and returns that.
    pub(crate) fn advance(&mut self) -> Self {
        self.0 = self.0.wrapping_add(1);
        *self
    }
}

/// Counts the host's proposals, so that nobody is held to settings that they have not seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Revision(pub(crate) u32);

pub(crate) type ControlMessageOf<S> =
    ControlMessage<<S as Simulation>::Setup, <S as Simulation>::SeatOptions>;

/// Names one stream of control messages, which begins at a welcome and can move from one connection to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StreamId(u32);

impl StreamId {
    /// Not a count, which would begin again after a crash.
    pub(crate) fn random() -> Self {
        Self(Uuid::new_v4().as_u128() as u32)
    }
}

/// A packet on the reliable channel, after the hello.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Segment {
    /// Part of a control message.
    Fragment(Fragment),
    /// Your hello has arrived. With it, a connection is known to carry large packets both ways.
    HelloAck,
    /// From the host: this is the connection that we play over, and a new stream begins on it.
    Welcome(StreamId),
    /// The sender's side of the stream goes on over this connection, from the fragment of this number.
    Resume { stream: StreamId, first_fragment: u32 },
}

/// How many fragments of a stream one end has sent and received.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(crate) stream: StreamId,
    pub(crate) sent: u32,
    pub(crate) received: u32,
}

/// A message in the stream. Only a presence is sent during play, when a long one would hold up the inputs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ControlMessage<Setup, SeatOptions> {
    /// From a guest who is not, or no longer, playing the host's epoch.
    ResyncRequest,
    /// From the host, and then from the guest in answer.
    Resync { epoch: EpochId, state: PeerState },
    /// From the host: what to play next.
    Propose { revision: Revision, settings: MatchSettings<Setup> },
    /// It names what it agrees to, because it can cross a new proposal or a start on the way.
    Ready { revision: Revision, ready: bool },
    /// From the host for a new match, and after a resync from the leader.
    Start {
        plan: EpochPlan,
        id: MatchId,
        settings: MatchSettings<Setup>,
        is_called_off: bool,
        game: StateTransfer,
    },
    /// The sender's confirmed game has ended here, so it needs no more inputs.
    Final { epoch: EpochId, checksum: ConfirmedChecksum },
    /// The two games differ.
    Desync { epoch: EpochId, checksums: ChecksumHistory },
    /// The sender's game at the tick where they came to differ.
    DesyncState { epoch: EpochId, snapshot: Snapshot },
    /// The sender is about to close the connection.
    Goodbye(GoodbyeReason),
    /// From the guest: what they choose for their own seat in this proposal.
    SeatOptions { revision: Revision, options: SeatOptions },
    /// From somebody who is playing with a stand-in, and goes on until this has been acknowledged.
    Baseline { epoch: EpochId, snapshot: Snapshot },
    /// The baseline has arrived, and can be used.
    BaselineAck { epoch: EpochId },
    /// What the sender's game has to say beside the match. It replaces the last.
    Presence(Vec<u8>),
}

/// The game that an epoch starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum StateTransfer {
    Full(Snapshot),
    SinceBaseline(CatchUp),
}

/// What both peers fix for the length of an epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EpochPlan {
    pub(crate) id: EpochId,
    pub(crate) input_delay: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum GoodbyeReason {
    Left,
    /// The answer to a goodbye, after which the connection can close.
    Ack,
    SeatTaken,
    KeepsDesyncing(Tick),
    /// The two could not get a game from one to the other.
    Stalled,
    /// Each has a match of their own.
    DifferentMatches,
    /// The host has moved to another room, to be rid of this guest.
    Removed,
    /// The sender may be back.
    SteppedOut,
}

/// A message on the unreliable channel. A packet holds one or more, end to end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Datagram {
    /// The sender's clock, to be echoed.
    Ping(Duration),
    /// That clock, plus the time for which the answer has waited.
    Pong(Duration, Progress),
    /// All that an epoch has to say at one moment. Empty, it says that the sender has the snapshot.
    Epoch(EpochId, Vec<EpochPacket>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum EpochPacket {
    Ggrs(SessionMessage),
    Checksum(ConfirmedChecksum),
}

/// Those of GGRS's messages that have to travel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum SessionMessage {
    /// The sender's unacknowledged inputs.
    Inputs(Inputs),
    /// It leaves the session, but travels inside the inputs.
    Ack(Frame),
    /// How many frames the sender's newest input of ours is ahead of its game. From these the sessions work out which leads.
    Advantage(i16),
    /// Of the predicted game.
    Checksum { checksum: u128, frame: Frame },
}

/// The checksum of a confirmed game after some frames of an epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ConfirmedChecksum {
    pub(crate) frames: Frame,
    pub(crate) checksum: u64,
}

/// The checksums of consecutive ticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ChecksumHistory {
    pub(crate) first_tick: Tick,
    pub(crate) checksums: Vec<u64>,
}
