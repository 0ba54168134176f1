//! Carrying one GGRS session's messages: checked on the way in, paced on the way out.
//!
//! matchbox has an adapter of its own, which panics on a packet that it cannot decode and on a closed link.

use std::mem;
use std::time::Duration;

use super::pacer::Pacer;
use super::socket::Socket;
use super::validator::Validator;
use crate::protocol::SessionMessage;

/// Several seconds' worth. If the session is not polled for longer, the oldest are of no use anyway.
const MAX_WAITING_MESSAGES: usize = 256;

/// The epoch's end of a [`Socket`].
pub(crate) struct Adapter {
    socket: Socket,
    input_delay: u8,
    validator: Validator,
    pacer: Pacer,
}

impl Adapter {
    pub(crate) fn new(socket: Socket, input_delay: u8) -> Self {
        Self { socket, input_delay, validator: Validator::new(input_delay), pacer: Pacer::default() }
    }

    /// Hands the session a message from the partner, unless it is one that no honest partner sends.
    pub(crate) fn deliver(&mut self, mut message: SessionMessage) {
        if !self.validator.admits(&message) {
            return tracing::debug!(?message, "ignoring an impossible GGRS message");
        }
        if let SessionMessage::Inputs(inputs) = &mut message {
            inputs.start_from_frame_zero(self.input_delay);
        }
        let waiting = &mut self.socket.queues().to_session;
        waiting.push_back(message);
        if waiting.len() > MAX_WAITING_MESSAGES {
            waiting.pop_front();
        }
    }

    /// The messages to send now, in one packet.
    pub(crate) fn collect(&mut self, now: Duration, round_trip: Duration) -> Vec<SessionMessage> {
        for message in mem::take(&mut self.socket.queues().from_session) {
            self.validator.note_sent(&message);
            self.pacer.hold(message);
        }
        self.pacer.release(now, round_trip)
    }
}
