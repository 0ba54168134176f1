//! Carrying one GGRS session's messages: checked on the way in, paced on the way out.
//!
//! matchbox has an adapter of its own, which panics on a packet that it cannot decode and on a closed link.

mod guard;
pub(crate) mod mirror;
mod pacer;
mod payload;

use std::collections::VecDeque;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use self::guard::Guard;
use self::mirror::Body;
pub(crate) use self::mirror::GgrsMessage;
use self::pacer::Pacer;
use crate::wire::transcode;

/// Several seconds' worth. If the session is not polled for longer, the oldest are of no use anyway.
const MAX_WAITING_MESSAGES: usize = 256;

#[derive(Default)]
struct Queues {
    to_session: VecDeque<ggrs::Message>,
    from_session: Vec<ggrs::Message>,
}

/// The session's end. The session owns it, wherever the driver keeps that, and it touches no network.
#[derive(Clone, Default)]
pub(crate) struct Socket(Arc<Mutex<Queues>>);

impl Socket {
    fn queues(&self) -> MutexGuard<'_, Queues> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ggrs::NonBlockingSocket<()> for Socket {
    fn send_to(&mut self, message: &ggrs::Message, _: &()) {
        self.queues().from_session.push(message.clone());
    }

    fn receive_all_messages(&mut self) -> Vec<((), ggrs::Message)> {
        self.queues().to_session.drain(..).map(|message| ((), message)).collect()
    }
}

/// The epoch's end.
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
    pub(crate) fn deliver(&mut self, mut message: GgrsMessage) {
        if !self.guard.admits(&message.body) {
            return tracing::debug!(?message, "ignoring an impossible GGRS message");
        }
        if let Body::Inputs(inputs) = &mut message.body {
            payload::start_from_frame_zero(inputs, self.input_delay);
        }
        let waiting = &mut self.socket.queues().to_session;
        waiting.extend(transcode::<ggrs::Message>(&message));
        if waiting.len() > MAX_WAITING_MESSAGES {
            waiting.pop_front();
        }
    }

    /// The messages to send now.
    pub(crate) fn collect(&mut self, now: Duration, round_trip: Duration) -> Vec<GgrsMessage> {
        let from_session = mem::take(&mut self.socket.queues().from_session);
        let mut due = Vec::new();
        for message in from_session.iter().filter_map(transcode::<GgrsMessage>) {
            self.guard.note_sent(&message.body);
            due.extend(self.pacer.hold(message));
        }
        due.extend(self.pacer.release(now, round_trip));
        due
    }
}
