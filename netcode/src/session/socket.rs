//! The socket that a GGRS session holds. It touches no network: it translates, and queues.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ggrs::NULL_FRAME;

use super::raw_message::{Body, RawMessage, SeatStatus};
use crate::protocol::codec::transcode;
use crate::protocol::{Inputs, SessionMessage};

/// GGRS tells sessions apart by a random number. Epochs do that here, so every partner has this one.
const PARTNER_MAGIC: u16 = 1;

#[derive(Default)]
pub(crate) struct Queues {
    pub(crate) to_session: VecDeque<SessionMessage>,
    pub(crate) from_session: Vec<SessionMessage>,
    sync_request: Option<u32>,
}

#[derive(Clone, Default)]
pub(crate) struct Socket(Arc<Mutex<Queues>>);

impl Socket {
    pub(crate) fn queues(&self) -> MutexGuard<'_, Queues> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ggrs::NonBlockingSocket<()> for Socket {
    fn send_to(&mut self, message: &ggrs::Message, _: &()) {
        let Some(RawMessage { body, .. }) = transcode(message) else { return };
        let mut queues = self.queues();
        let message = match body {
            Body::SyncRequest(request) => return queues.sync_request = Some(request),
            Body::Inputs { start_frame, ack_frame, bytes, .. } => {
                Inputs::from_ggrs(start_frame, ack_frame, bytes).map(SessionMessage::Inputs)
            }
            Body::InputAck(frame) => Some(SessionMessage::Ack(frame)),
            Body::QualityReport { frame_advantage, .. } => Some(SessionMessage::Advantage(frame_advantage)),
            Body::ChecksumReport { checksum, frame } => Some(SessionMessage::Checksum { checksum, frame }),
            // Both sessions would add half the round trip to their advantage, and then take the difference. All that
            // is left of it then is the noise of two single samples, so neither is told of any.
            Body::QualityReply { .. } | Body::SyncReply(_) | Body::KeepAlive => None,
        };
        queues.from_session.extend(message);
    }

    /// GGRS would spend five round trips on finding a partner whom the lifecycle has found already, so its
    /// handshake is answered here. The partner's messages wait until that is over.
    fn receive_all_messages(&mut self) -> Vec<((), ggrs::Message)> {
        let mut queues = self.queues();
        let bodies = match queues.sync_request.take() {
            Some(request) => vec![Body::SyncReply(request)],
            None => queues.to_session.drain(..).map(body_of).collect(),
        };
        let messages =
            bodies.into_iter().filter_map(|body| transcode(&RawMessage { magic: PARTNER_MAGIC, body }));
        messages.map(|message| ((), message)).collect()
    }
}

fn body_of(message: SessionMessage) -> Body {
    match message {
        // GGRS can panic while it disconnects a player, so it is never told of one. The lifecycle ends an epoch.
        SessionMessage::Inputs(inputs) => Body::Inputs {
            seats: vec![SeatStatus { disconnected: false, last_frame: NULL_FRAME }; 2],
            disconnect_requested: false,
            start_frame: inputs.first_frame,
            ack_frame: inputs.ack_frame,
            bytes: inputs.to_ggrs(),
        },
        SessionMessage::Ack(frame) => Body::InputAck(frame),
        SessionMessage::Advantage(frame_advantage) => Body::QualityReport { frame_advantage, ping: 0 },
        SessionMessage::Checksum { checksum, frame } => Body::ChecksumReport { checksum, frame },
    }
}
