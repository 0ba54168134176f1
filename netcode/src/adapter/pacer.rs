//! Sending inputs no faster than the link can carry them.
//!
//! Both data channels share one SCTP congestion window, which on a long, lossy link is a few kilobytes and
//! queues even unreliable packets. There, sending less stalls less. Nothing is lost by it, because each
//! input packet repeats all that is unacknowledged.

use std::time::Duration;

use ggrs::{Frame, NULL_FRAME};

use super::mirror::{Body, GgrsMessage};

/// From this round trip on, only every second tick's packet is sent.
const LONG_ROUND_TRIP: Duration = Duration::from_millis(80);
/// A tick and a half, so that the second tick passes however the frames fall.
const LONG_LINK_INTERVAL: Duration = Duration::from_millis(25);
/// A stalled session makes no new packets, and GGRS would take 200 ms to repeat a lost one.
const REPEAT_INTERVAL: Duration = Duration::from_millis(50);

pub(super) struct Pacer {
    latest_inputs: Option<GgrsMessage>,
    latest_is_unsent: bool,
    acknowledged: Frame,
    sent_at: Duration,
}

impl Pacer {
    pub(super) fn new() -> Self {
        Self {
            latest_inputs: None,
            latest_is_unsent: false,
            acknowledged: NULL_FRAME,
            sent_at: Duration::ZERO,
        }
    }

    /// Holds back inputs and acknowledgements, and returns any other message to be sent at once.
    pub(super) fn hold(&mut self, message: GgrsMessage) -> Option<GgrsMessage> {
        match message.body {
            Body::Inputs(_) => {
                self.latest_inputs = Some(message);
                self.latest_is_unsent = true;
            }
            Body::InputAck(frame) => self.acknowledged = frame,
            _ => return Some(message),
        }
        None
    }

    /// The input packet to send now, if it is time for one. The newest acknowledgement rides on it.
    pub(super) fn release(&mut self, now: Duration, round_trip: Duration) -> Option<GgrsMessage> {
        let interval = match self.latest_is_unsent {
            true if round_trip < LONG_ROUND_TRIP => Duration::ZERO,
            true => LONG_LINK_INTERVAL,
            false => REPEAT_INTERVAL,
        };
        if now < self.sent_at + interval {
            return None;
        }
        let mut message = self.latest_inputs.clone()?;
        if let Body::Inputs(inputs) = &mut message.body {
            inputs.ack_frame = inputs.ack_frame.max(self.acknowledged);
        }
        self.latest_is_unsent = false;
        self.sent_at = now;
        Some(message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{TICK, input_packet, one_byte_inputs};

    fn inputs() -> GgrsMessage {
        GgrsMessage { magic: 1, body: Body::Inputs(input_packet(0, one_byte_inputs(1))) }
    }

    fn packets_in_a_second(round_trip_ms: u64) -> usize {
        let mut pacer = Pacer::new();
        let sent = (60..120).filter_map(|tick| {
            assert_eq!(pacer.hold(inputs()), None);
            pacer.release(TICK * tick, Duration::from_millis(round_trip_ms))
        });
        sent.count()
    }

    #[test]
    fn a_long_link_gets_every_second_packet() {
        assert_eq!(packets_in_a_second(20), 60);
        assert_eq!(packets_in_a_second(250), 30);
    }

    #[test]
    fn a_stalled_session_repeats_its_inputs_with_the_newest_acknowledgement() {
        let mut pacer = Pacer::new();
        pacer.hold(inputs());
        pacer.release(Duration::ZERO, Duration::ZERO).unwrap();
        assert_eq!(pacer.hold(GgrsMessage { magic: 1, body: Body::InputAck(9) }), None);
        assert_eq!(pacer.release(TICK, Duration::ZERO), None);
        let repeated = pacer.release(REPEAT_INTERVAL, Duration::ZERO).unwrap();
        assert!(matches!(repeated.body, Body::Inputs(inputs) if inputs.ack_frame == 9));
    }
}
