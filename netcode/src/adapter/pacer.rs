//! Sending inputs no faster than the link can carry them.
//!
//! Both data channels share one SCTP congestion window, which on a long, lossy link is a few kilobytes and
//! queues even unreliable packets. There, sending less stalls less. Nothing is lost by it, because each
//! input packet repeats all that is unacknowledged.

use std::mem::{self, discriminant};
use std::time::Duration;

use ggrs::{Frame, NULL_FRAME};

use super::{Inputs, Message};

/// From this round trip on, only every second tick's packet is sent.
const LONG_ROUND_TRIP: Duration = Duration::from_millis(80);
/// A tick and a half, so that the second tick passes however the frames fall.
const LONG_LINK_INTERVAL: Duration = Duration::from_millis(25);
/// A stalled session makes no new packets, and GGRS would take 200 ms to repeat a lost one.
const REPEAT_INTERVAL: Duration = Duration::from_millis(50);

pub(super) struct Pacer {
    latest_inputs: Option<Inputs>,
    latest_is_unsent: bool,
    acknowledged: Frame,
    /// The newest message of each other kind, which waits to ride with the inputs.
    riders: Vec<Message>,
    sent_at: Duration,
}

impl Pacer {
    pub(super) fn new() -> Self {
        Self {
            latest_inputs: None,
            latest_is_unsent: false,
            acknowledged: NULL_FRAME,
            riders: Vec::new(),
            sent_at: Duration::ZERO,
        }
    }

    pub(super) fn hold(&mut self, message: Message) {
        match message {
            Message::Inputs(inputs) => (self.latest_inputs, self.latest_is_unsent) = (Some(inputs), true),
            Message::Ack(frame) => self.acknowledged = frame,
            rider => {
                self.riders.retain(|older| discriminant(older) != discriminant(&rider));
                self.riders.push(rider);
            }
        }
    }

    /// What to send now: nothing, or the inputs with the newest acknowledgement and the riders.
    pub(super) fn release(&mut self, now: Duration, round_trip: Duration) -> Vec<Message> {
        let interval = match self.latest_is_unsent {
            true if round_trip < LONG_ROUND_TRIP => Duration::ZERO,
            true => LONG_LINK_INTERVAL,
            false => REPEAT_INTERVAL,
        };
        let Some(inputs) = self.latest_inputs.as_ref().filter(|_| now >= self.sent_at + interval) else {
            return Vec::new();
        };
        let inputs = Inputs { ack_frame: inputs.ack_frame.max(self.acknowledged), ..inputs.clone() };
        (self.latest_is_unsent, self.sent_at) = (false, now);
        [vec![Message::Inputs(inputs)], mem::take(&mut self.riders)].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{TICK, one_byte_inputs};

    fn packets_in_a_second(round_trip_ms: u64) -> usize {
        let mut pacer = Pacer::new();
        let sent = (60..120).filter(|&tick| {
            pacer.hold(Message::Inputs(one_byte_inputs(0, 1)));
            !pacer.release(TICK * tick, Duration::from_millis(round_trip_ms)).is_empty()
        });
        sent.count()
    }

    #[test]
    fn a_long_link_gets_every_second_packet() {
        assert_eq!(packets_in_a_second(20), 60);
        assert_eq!(packets_in_a_second(250), 30);
    }

    #[test]
    fn a_stalled_session_repeats_its_inputs_with_the_newest_acknowledgement_and_riders() {
        let mut pacer = Pacer::new();
        pacer.hold(Message::Inputs(one_byte_inputs(0, 1)));
        assert_eq!(pacer.release(Duration::ZERO, Duration::ZERO).len(), 1);
        [Message::Ack(9), Message::Pong(1), Message::Pong(2)]
            .into_iter()
            .for_each(|message| pacer.hold(message));
        assert_eq!(pacer.release(TICK, Duration::ZERO), []);
        let repeated = Message::Inputs(Inputs { ack_frame: 9, ..one_byte_inputs(0, 1) });
        assert_eq!(pacer.release(REPEAT_INTERVAL, Duration::ZERO), [repeated, Message::Pong(2)]);
    }
}
