//! What two peers tell each other through the server, spelled as matchbox's own clients spell it.

use serde::{Deserialize, Serialize};

pub(super) type PeerEvent = matchbox_protocol::PeerEvent<Signal>;
pub(super) type PeerRequest = matchbox_protocol::PeerRequest<Signal>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Signal {
    /// A session description.
    Offer(String),
    Answer(String),
    /// An `RTCIceCandidateInit` as JSON, or `null` after the last.
    IceCandidate(String),
}
