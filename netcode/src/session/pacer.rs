//! Sending inputs no more often than they are worth.
//!
//! A packet's headers and its acknowledgement weigh ten times what it carries. And both data channels share one SCTP
//! congestion window, which on a long, lossy link is often a single packet's worth and queues even unreliable ones.
//! Nothing is lost by sending fewer, because each input packet repeats all that is unacknowledged.

use std::mem::{self, discriminant};
use std::time::Duration;

use ggrs::{Frame, NULL_FRAME};

use crate::protocol::{Inputs, SessionMessage};

/// From this round trip on, at most every second tick's packet is sent.
const LONG_ROUND_TRIP: Duration = Duration::from_millis(80);
/// A tick and a half, so that the second tick passes however the frames fall.
const LONG_LINK_INTERVAL: Duration = Duration::from_millis(25);
/// The partner guesses that an input is held, so to hear late that it was costs no rollback. It does use up the
/// prediction window, so below each of these round trips it is every fourth tick, and every third.
const HELD_INTERVALS: [(Duration, Duration); 2] = [
    (Duration::from_millis(200), Duration::from_millis(58)),
    (Duration::from_millis(300), Duration::from_millis(42)),
];
/// How many packets hurry after a change of input, in case the first is lost.
const HURRIED_PACKETS: u8 = 3;
/// A stalled session makes no new packets, and GGRS would take 200 ms to repeat a lost one.
const REPEAT_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Pacer {
    latest_inputs: Option<Inputs>,
    latest_is_unsent: bool,
    last_change: Option<Frame>,
    packets_to_hurry: u8,
    acknowledged: Option<Frame>,
    /// The newest message of each other kind, which waits to go in the same packet as the inputs.
    piggybacked: Vec<SessionMessage>,
    sent_at: Duration,
}

impl Pacer {
    pub(super) fn hold(&mut self, message: SessionMessage) {
        match message {
            SessionMessage::Inputs(inputs) => {
                let last_change = inputs.last_change();
                if last_change > self.last_change {
                    (self.last_change, self.packets_to_hurry) = (last_change, HURRIED_PACKETS);
                }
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
            true if self.packets_to_hurry == 0 => held_interval(round_trip),
            true => LONG_LINK_INTERVAL,
            false => REPEAT_INTERVAL,
        };
        let Some(inputs) = self.latest_inputs.as_ref().filter(|_| now >= self.sent_at + interval) else {
            return Vec::new();
        };
        let ack_frame = inputs.ack_frame.max(self.acknowledged.unwrap_or(NULL_FRAME));
        let inputs = Inputs { ack_frame, ..inputs.clone() };
        (self.latest_is_unsent, self.sent_at) = (false, now);
        self.packets_to_hurry = self.packets_to_hurry.saturating_sub(1);
        [vec![SessionMessage::Inputs(inputs)], mem::take(&mut self.piggybacked)].concat()
    }
}

fn held_interval(round_trip: Duration) -> Duration {
    let step = HELD_INTERVALS.into_iter().find(|&(limit, _)| round_trip < limit);
    step.map_or(LONG_LINK_INTERVAL, |(_, interval)| interval)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{TICK, one_byte_inputs};

    /// The ticks of 60 to 89 on which a packet leaves, if the input changes on those of `changes`.
    fn sending_ticks(round_trip_ms: u64, changes: impl Fn(u32) -> bool) -> Vec<u32> {
        let mut pacer = Pacer::default();
        let sent = (60..90).filter(|&tick| {
            let unacknowledged = Vec::from_iter((tick - 7..=tick).map(|tick| [0, u8::from(changes(tick))]));
            let differences = Vec::from_iter(unacknowledged.iter().map(|flips| &flips[..]));
            pacer.hold(SessionMessage::Inputs(Inputs::new(tick as Frame - 7, 0, &differences)));
            !pacer.release(TICK * tick, Duration::from_millis(round_trip_ms)).is_empty()
        });
        sent.collect()
    }

    #[test]
    fn a_long_link_gets_every_second_packet_of_an_input_that_keeps_changing() {
        assert_eq!(
            [20, 100, 250].map(|round_trip_ms| sending_ticks(round_trip_ms, |_| true).len()),
            [30, 15, 15]
        );
    }

    #[test]
    fn a_held_input_is_sent_as_seldom_as_the_window_has_room_for() {
        let packets = |round_trip_ms| sending_ticks(round_trip_ms, |_| false).len();
        assert_eq!([20, 100, 250, 350].map(packets), [30, 8, 10, 15]);
    }

    #[test]
    fn a_change_leaves_at_once_and_is_soon_repeated() {
        assert_eq!(sending_ticks(100, |tick| tick == 66), [60, 64, 66, 68, 70, 74, 78, 82, 86]);
    }

    #[test]
    fn a_stalled_session_repeats_its_inputs_with_the_newest_acknowledgement_and_reports() {
        let mut pacer = Pacer::default();
        pacer.hold(SessionMessage::Inputs(one_byte_inputs(0, 1)));
        assert_eq!(pacer.release(Duration::ZERO, Duration::ZERO).len(), 1);
        [SessionMessage::Ack(9), SessionMessage::Advantage(1), SessionMessage::Advantage(2)]
            .into_iter()
            .for_each(|message| pacer.hold(message));
        assert_eq!(pacer.release(TICK, Duration::ZERO), []);
        let repeated = SessionMessage::Inputs(Inputs { ack_frame: 9, ..one_byte_inputs(0, 1) });
        assert_eq!(pacer.release(REPEAT_INTERVAL, Duration::ZERO), [repeated, SessionMessage::Advantage(2)]);
    }
}
