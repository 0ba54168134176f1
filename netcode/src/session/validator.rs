//! Keeping from GGRS the messages that decode well and still crash it.
//!
//! The validator watches what we send, and admits only what an honest partner could have said in answer.

use ggrs::{Frame, NULL_FRAME};

use super::{LONGEST_LEAD, PREDICTION_WINDOW};
use crate::protocol::{Inputs, SessionMessage};

/// Each peer stalls a lead past the other's inputs, so an honest acknowledgement is never this far behind.
const MAX_UNACKNOWLEDGED: Frame = 2 * LONGEST_LEAD as Frame;
// The last packet that is admitted can take us two leads further. With more than 128 inputs unacknowledged, GGRS
// disconnects the partner whatever its timeout.
const _: () = assert!(MAX_UNACKNOWLEDGED + 2 * LONGEST_LEAD as Frame <= 128);

pub(super) struct Validator {
    input_delay: u8,
    newest_frame_sent: Frame,
}

impl Validator {
    pub(super) fn new(input_delay: u8) -> Self {
        Self { input_delay, newest_frame_sent: NULL_FRAME }
    }

    pub(super) fn note_sent(&mut self, message: &SessionMessage) {
        if let SessionMessage::Inputs(inputs) = message {
            self.newest_frame_sent = inputs.last_frame().unwrap_or(NULL_FRAME);
        }
    }

    pub(super) fn admits(&self, message: &SessionMessage) -> bool {
        match message {
            SessionMessage::Inputs(inputs) => self.admits_inputs(inputs),
            // An acknowledgement travels inside the inputs.
            SessionMessage::Ack(_) => false,
            // GGRS subtracts from the frame, and keeps every report that it cannot compare yet.
            SessionMessage::Checksum { frame, .. } => (0..=self.newest_frame_sent).contains(frame),
            SessionMessage::Advantage(_) => true,
        }
    }

    fn admits_inputs(&self, inputs: &Inputs) -> bool {
        // The partner stalls one window past the last input of ours, so it cannot have any later input.
        let horizon =
            self.newest_frame_sent.max(0) + PREDICTION_WINDOW as Frame + Frame::from(self.input_delay);
        (self.newest_frame_sent - MAX_UNACKNOWLEDGED..=self.newest_frame_sent).contains(&inputs.ack_frame)
            && inputs.last_frame().is_some_and(|frame| frame <= horizon)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::one_byte_inputs;

    fn admitted(inputs: Inputs) -> bool {
        Validator::new(2).admits(&SessionMessage::Inputs(inputs))
    }

    #[test]
    fn inputs_up_to_the_partners_window_are_admitted_and_no_further() {
        assert!(admitted(one_byte_inputs(2, PREDICTION_WINDOW + 1)));
        assert!(!admitted(one_byte_inputs(2, PREDICTION_WINDOW + 2)));
        assert!(!admitted(one_byte_inputs(2, 200)));
        assert!(!admitted(one_byte_inputs(Frame::MAX, 2)));
    }

    #[test]
    fn inputs_of_no_size_or_before_the_first_frame_are_refused() {
        assert!(!admitted(Inputs { bytes_each: 0, ..one_byte_inputs(2, 1) }));
        assert!(!admitted(one_byte_inputs(-1, 1)));
    }

    #[test]
    fn a_partner_who_never_acknowledges_is_stalled_before_ggrs_would_disconnect_them() {
        let mut validator = Validator::new(2);
        validator.note_sent(&SessionMessage::Inputs(one_byte_inputs(0, 100)));
        assert!(!validator.admits(&SessionMessage::Inputs(one_byte_inputs(90, 10))));
        let acknowledging = Inputs { ack_frame: 60, ..one_byte_inputs(90, 10) };
        assert!(validator.admits(&SessionMessage::Inputs(acknowledging)));
    }
}
