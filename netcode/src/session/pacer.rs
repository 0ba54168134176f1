//! Sending inputs no faster than the link can carry them.
//!
//! Both data channels share one SCTP congestion window, which on a long, lossy link is a few kilobytes and
//! queues even unreliable packets. There, sending less stalls less. Nothing is lost by it, because each
//! input packet repeats all that is unacknowledged.

use std::mem::{self, discriminant};
use std::time::Duration;

use ggrs::{Frame, NULL_FRAME};

use crate::protocol::{Inputs, SessionMessage};

/// From this round trip on, only every second tick's packet is sent.
const LONG_ROUND_TRIP: Duration = Duration::from_millis(80);
/// A tick and a half, so that the second tick passes however the frames fall.
const LONG_LINK_INTERVAL: Duration = Duration::from_millis(25);
/// A stalled session makes no new packets, and GGRS would take 200 ms to repeat a lost one.
const REPEAT_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Pacer {
    latest_inputs: Option<Inputs>,
    latest_is_unsent: bool,
    acknowledged: Option<Frame>,
    /// The newest message of each other kind, which waits to go in the same packet as the inputs.
    piggybacked: Vec<SessionMessage>,
    sent_at: Duration,
}

impl Pacer {
    pub(super) fn hold(&mut self, message: SessionMessage) {
        match message {
            SessionMessage::Inputs(inputs) => {
                (self.latest_inputs, self.latest_is_unsent) = (Some(inputs), true)
            }
            SessionMessage::Ack(frame) => self.acknowledged = Some(frame),
            other => {
                self.piggybacked.retain(|older| discriminant(older) != discriminant(&other));
                self.piggybacked.push(other);
            }
        }
    }

    /// What to send now: nothing, or the inputs with the newest acknowledgement and whatever is piggybacked.
    pub(super) fn release(&mut self, now: Duration, round_trip: Duration) -> Vec<SessionMessage> {
        let interval = match self.latest_is_unsent {
            true if round_trip < LONG_ROUND_TRIP => Duration::ZERO,
            true => LONG_LINK_INTERVAL,
            false => REPEAT_INTERVAL,
        };
        let Some(inputs) = self.latest_inputs.as_ref().filter(|_| now >= self.sent_at + interval) else {
            return Vec::new();
        };
        let ack_frame = inputs.ack_frame.max(self.acknowledged.unwrap_or(NULL_FRAME));
        let inputs = Inputs { ack_frame, ..inputs.clone() };
        (self.latest_is_unsent, self.sent_at) = (false, now);
        [vec![SessionMessage::Inputs(inputs)], mem::take(&mut self.piggybacked)].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{TICK, one_byte_inputs};

    fn packets_in_a_second(round_trip_ms: u64) -> usize {
        let mut pacer = Pacer::default();
        let sent = (60..120).filter(|&tick| {
            pacer.hold(SessionMessage::Inputs(one_byte_inputs(0, 1)));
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
    fn a_stalled_session_repeats_its_inputs_with_the_newest_acknowledgement_and_reports() {
        let mut pacer = Pacer::default();
        pacer.hold(SessionMessage::Inputs(one_byte_inputs(0, 1)));
        assert_eq!(pacer.release(Duration::ZERO, Duration::ZERO).len(), 1);
        [SessionMessage::Ack(9), SessionMessage::Pong(1), SessionMessage::Pong(2)]
            .into_iter()
            .for_each(|message| pacer.hold(message));
        assert_eq!(pacer.release(TICK, Duration::ZERO), []);
        let repeated = SessionMessage::Inputs(Inputs { ack_frame: 9, ..one_byte_inputs(0, 1) });
        assert_eq!(pacer.release(REPEAT_INTERVAL, Duration::ZERO), [repeated, SessionMessage::Pong(2)]);
    }
}
