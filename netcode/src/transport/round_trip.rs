//! Measuring the round trip, and choosing an input delay from it.

use std::collections::VecDeque;
use std::time::Duration;

const SAMPLES_KEPT: usize = 9;
const SAMPLES_TO_TRUST: usize = 3;

/// The longest round trip that gets a delay of 1 tick, of 2 ticks, and so on.
///
/// A measurement includes the wait for each peer's next frame, so the steps lie well above the round trips
/// that they are meant for: 2 ticks at 100 ms, and 4 at 250 ms. Rollback hides the rest.
const DELAY_STEPS_MS: [u128; 5] = [40, 150, 210, 310, 400];
pub(crate) const MAX_INPUT_DELAY: u8 = DELAY_STEPS_MS.len() as u8 + 1;

#[derive(Default)]
pub(crate) struct RoundTrip {
    samples: VecDeque<Duration>,
    /// It is asked for many times a frame.
    median: Option<Duration>,
}

impl RoundTrip {
    pub(crate) fn receive_pong(&mut self, sent: Duration, now: Duration) {
        self.samples.extend(now.checked_sub(sent));
        if self.samples.len() > SAMPLES_KEPT {
            self.samples.pop_front();
        }
        let mut sorted = Vec::from(self.samples.clone());
        sorted.sort();
        self.median = sorted.get(sorted.len() / 2).copied();
    }

    pub(crate) fn median(&self) -> Option<Duration> {
        self.median
    }

    /// The delay for a new epoch, once the link is measured. It is never 0, at which GGRS can desync.
    pub(crate) fn input_delay(&self) -> Option<u8> {
        // A slow frame or a queue only ever adds time, so the fastest sample is the closest to the link's own.
        let fastest_ms = self.samples.iter().min().filter(|_| self.is_measured())?.as_millis();
        Some(1 + DELAY_STEPS_MS.iter().filter(|&&step_ms| fastest_ms > step_ms).count() as u8)
    }

    pub(crate) fn is_measured(&self) -> bool {
        self.samples.len() >= SAMPLES_TO_TRUST
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn delay_after(samples_ms: &[u64]) -> Option<u8> {
        let mut round_trip = RoundTrip::default();
        for &sample_ms in samples_ms {
            round_trip.receive_pong(Duration::ZERO, Duration::from_millis(sample_ms));
        }
        round_trip.input_delay()
    }

    #[test]
    fn delay_is_two_ticks_at_100_ms_and_four_at_250_even_with_a_frame_added_at_each_end() {
        assert_eq!(delay_after(&[0; 5]), Some(1));
        assert_eq!(delay_after(&[100 + 34; 5]), Some(2));
        assert_eq!(delay_after(&[250 + 34; 5]), Some(4));
        assert_eq!(delay_after(&[5000; 5]), Some(MAX_INPUT_DELAY));
    }

    #[test]
    fn a_hiccup_does_not_raise_the_delay() {
        assert_eq!(delay_after(&[900, 700, 500, 300, 20]), Some(1));
    }

    #[test]
    fn there_is_no_delay_until_the_link_is_measured() {
        assert_eq!(delay_after(&[20; 2]), None);
    }
}
