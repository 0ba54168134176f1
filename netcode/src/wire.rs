//! The packets that follow the hello.
//!
//! Any change here or in `codec` needs a new [`PROTOCOL_VERSION`].

use std::time::Duration;

use ggrs::Frame;
use serde::{Deserialize, Serialize};

use crate::Tick;
use crate::adapter::Message;
use crate::settings::{MatchSettings, Revision};
use crate::snapshot::{CatchUp, Snapshot};
use crate::standing::Standing;
use crate::ticket::MatchId;

pub(crate) const PROTOCOL_VERSION: u32 = 2;

/// Numbers the host's meetings and starts, and so the epochs that come of them.
///
/// A new GGRS session panics on the late packets of the one before it, so every packet says whose it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EpochId(u32);

impl EpochId {
    pub(crate) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

/// A message on the reliable channel. None is sent during play, when it would hold up the inputs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Control<Setup, SeatOptions> {
    /// From a guest who has stopped playing the host's epoch.
    AskToMeet,
    /// From the host, and then from the guest in answer.
    Meet {
        epoch: EpochId,
        standing: Standing,
        /// Of the game that the sender has.
        tick: Tick,
    },
    /// From the host: what to play next.
    Propose {
        revision: Revision,
        settings: MatchSettings<Setup>,
    },
    /// It names what it agrees to, because it can cross a new proposal or a start on the way.
    Ready {
        revision: Revision,
        ready: bool,
    },
    /// From the host for a new match, and after a meeting from whoever leads.
    Start {
        plan: EpochPlan,
        id: MatchId,
        settings: MatchSettings<Setup>,
        game: Handover,
    },
    /// The sender's confirmed game has ended here, so it needs no more inputs.
    Final {
        epoch: EpochId,
        checkpoint: Checkpoint,
    },
    /// The two games differ.
    Desync {
        epoch: EpochId,
        evidence: Evidence,
    },
    /// The sender's game at the tick where they came to differ.
    Exhibit {
        epoch: EpochId,
        snapshot: Snapshot,
    },
    Goodbye(Farewell),
    /// From the guest: what they choose for their own seat in this proposal.
    SeatOptions {
        revision: Revision,
        wish: SeatOptions,
    },
    /// From the host: this is the line that we play over.
    Welcome,
    /// From somebody who is playing with a stand-in, and goes on until this has been answered.
    Preview {
        epoch: EpochId,
        snapshot: Snapshot,
    },
    /// The preview has arrived, and can be used.
    HasPreview {
        epoch: EpochId,
    },
}

/// The game that an epoch starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Handover {
    Whole(Snapshot),
    SincePreview(CatchUp),
}

/// What both peers fix for the length of an epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EpochPlan {
    pub(crate) id: EpochId,
    pub(crate) input_delay: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Farewell {
    Left,
    /// The answer to a goodbye, after which the line can close.
    Heard,
    SeatTaken,
    KeepsDesyncing(Tick),
    /// The two could not get a game from one to the other.
    Stalled,
    /// Each has a match of their own.
    DifferentMatches,
}

/// A packet on the unreliable channel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Datagram {
    /// The sender's clock, to be echoed.
    Ping(Duration),
    Pong(Duration),
    /// All that an epoch has to say at one moment. Empty, it says that the sender has the snapshot.
    Epoch(EpochId, Vec<EpochPacket>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum EpochPacket {
    Ggrs(Message),
    Checkpoint(Checkpoint),
}

/// The checksum of a confirmed game after some frames of an epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    pub(crate) frames: Frame,
    pub(crate) checksum: u64,
}

/// The checksums of consecutive ticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Evidence {
    pub(crate) first_tick: Tick,
    pub(crate) checksums: Vec<u64>,
}
