//! Carrying one GGRS session's messages: checked on the way in, paced on the way out.
//!
//! matchbox has an adapter of its own, which panics on a packet that it cannot decode and on a closed link.

mod guard;
mod inputs;
mod mirror;
mod pacer;
mod socket;

use std::mem;
use std::time::Duration;

use ggrs::Frame;
use serde::{Deserialize, Serialize};

use self::guard::Guard;
pub(crate) use self::inputs::Inputs;
use self::pacer::Pacer;
pub(crate) use self::socket::Socket;

/// How many ticks a peer may run on guesses before it stalls.
pub(crate) const PREDICTION_WINDOW: usize = 16;
/// Several seconds' worth. If the session is not polled for longer, the oldest are of no use anyway.
const MAX_WAITING_MESSAGES: usize = 256;

/// Those of GGRS's messages that have to travel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Message {
    Inputs(Inputs),
    Ack(Frame),
    /// From these the sessions work out which is ahead.
    Ping {
        frame_advantage: i16,
        ping: u128,
    },
    Pong(u128),
    /// Of the predicted game.
    Checksum {
        checksum: u128,
        frame: Frame,
    },
}

/// The epoch's end of a [`Socket`].
pub(crate) struct Adapter {
    socket: Socket,
    input_delay: u8,
    guard: Guard,
    pacer: Pacer,
}

impl Adapter {
    pub(crate) fn new(socket: Socket, input_delay: u8) -> Self {
        Self { socket, input_delay, guard: Guard::new(input_delay), pacer: Pacer::new() }
    }

    /// Hands the session a message from the partner, unless it is one that no honest partner sends.
    pub(crate) fn deliver(&mut self, mut message: Message) {
        if !self.guard.admits(&message) {
            return tracing::debug!(?message, "ignoring an impossible GGRS message");
        }
        if let Message::Inputs(inputs) = &mut message {
            inputs.start_from_frame_zero(self.input_delay);
        }
        let waiting = &mut self.socket.queues().to_session;
        waiting.push_back(message);
        if waiting.len() > MAX_WAITING_MESSAGES {
            waiting.pop_front();
        }
    }

    /// The messages to send now, in one packet.
    pub(crate) fn collect(&mut self, now: Duration, round_trip: Duration) -> Vec<Message> {
        for message in mem::take(&mut self.socket.queues().from_session) {
            self.guard.note_sent(&message);
            self.pacer.hold(message);
        }
        self.pacer.release(now, round_trip)
    }
}
