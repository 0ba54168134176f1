//! Keeping from GGRS the messages that decode well and still crash it.
//!
//! The guard watches what we send, and admits only what an honest partner could have said in answer.

use std::collections::VecDeque;

use ggrs::{Frame, NULL_FRAME};

use super::mirror::{Body, Inputs};
use super::payload::last_frame;
use crate::session::PREDICTION_WINDOW;

const PINGS_REMEMBERED: usize = 16;

pub(super) struct Guard {
    input_delay: u8,
    newest_frame_sent: Frame,
    pings_sent: VecDeque<u128>,
}

impl Guard {
    pub(super) fn new(input_delay: u8) -> Self {
        Self { input_delay, newest_frame_sent: NULL_FRAME, pings_sent: VecDeque::new() }
    }

    pub(super) fn note_sent(&mut self, body: &Body) {
        match body {
            Body::Inputs(inputs) => self.newest_frame_sent = last_frame(inputs).unwrap_or(NULL_FRAME),
            Body::QualityReport { ping, .. } => {
                self.pings_sent.truncate(PINGS_REMEMBERED - 1);
                self.pings_sent.push_front(*ping);
            }
            _ => {}
        }
    }

    pub(super) fn admits(&self, body: &Body) -> bool {
        match body {
            Body::Inputs(inputs) => self.admits_inputs(inputs),
            Body::InputAck(frame) => *frame <= self.newest_frame_sent,
            // GGRS takes the age of a pong for the round trip, and overflows on an ancient one.
            Body::QualityReply { pong } => self.pings_sent.contains(pong),
            // It subtracts from the frame, and keeps every report that it cannot compare yet.
            Body::ChecksumReport { frame, .. } => (0..=self.newest_frame_sent).contains(frame),
            Body::SyncRequest(_) | Body::SyncReply(_) | Body::QualityReport { .. } | Body::KeepAlive => true,
        }
    }

    fn admits_inputs(&self, inputs: &Inputs) -> bool {
        // GGRS can panic while it disconnects a player, so an epoch is only ever ended by the lifecycle.
        let disconnects = inputs.disconnect_requested || inputs.seats.iter().any(|seat| seat.disconnected);
        // The partner stalls one window past the last input of ours, so it cannot have any later input.
        let horizon =
            self.newest_frame_sent.max(0) + PREDICTION_WINDOW as Frame + Frame::from(self.input_delay);
        !disconnects
            && inputs.seats.len() == 2
            && inputs.start_frame >= 0
            && inputs.ack_frame <= self.newest_frame_sent
            && last_frame(inputs).is_some_and(|frame| frame <= horizon)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{input_packet, one_byte_inputs};

    fn admitted(inputs: Inputs) -> bool {
        Guard::new(2).admits(&Body::Inputs(inputs))
    }

    #[test]
    fn inputs_up_to_the_partners_window_are_admitted_and_no_further() {
        assert!(admitted(input_packet(2, one_byte_inputs(17))));
        assert!(!admitted(input_packet(2, one_byte_inputs(18))));
        assert!(!admitted(input_packet(2, one_byte_inputs(200))));
        assert!(!admitted(input_packet(Frame::MAX, one_byte_inputs(2))));
    }

    #[test]
    fn a_payload_that_ends_inside_a_number_is_refused() {
        assert!(!admitted(input_packet(2, vec![0x80])));
    }

    #[test]
    fn a_run_of_128_tebibytes_is_refused() {
        assert!(!admitted(input_packet(2, vec![0x81, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x01])));
    }

    #[test]
    fn a_request_to_disconnect_is_refused() {
        assert!(!admitted(Inputs { disconnect_requested: true, ..input_packet(2, one_byte_inputs(1)) }));
    }

    #[test]
    fn only_the_answer_to_a_ping_of_ours_is_admitted() {
        let mut guard = Guard::new(2);
        guard.note_sent(&Body::QualityReport { frame_advantage: 0, ping: 1234 });
        assert!(guard.admits(&Body::QualityReply { pong: 1234 }));
        assert!(!guard.admits(&Body::QualityReply { pong: 0 }));
    }
}
