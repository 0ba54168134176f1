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
    /// Pings from before this went another way.
    since: Duration,
    /// Kept, since it is asked for many times a frame.
    pub(super) median: Option<Duration>,
}

impl RoundTrip {
    pub(crate) fn receive_pong(&mut self, sent: Duration, now: Duration) {
        if sent < self.since {
            return;
        }
        self.samples.extend(now.checked_sub(sent));
        if self.samples.len() > SAMPLES_KEPT {
            self.samples.pop_front();
        }
        let mut sorted = Vec::from(self.samples.clone());
        sorted.sort();
        self.median = sorted.get(sorted.len() / 2).copied();
    }

    /// Measures anew, over another connection. The median stands until the first pong.
    pub(super) fn restart(&mut self, now: Duration) {
        (self.samples, self.since) = (VecDeque::new(), now);
    }

    /// A slow frame, a queue or a repeated packet only ever adds time, so this is the closest to the link's own.
    pub(super) fn fastest(&self) -> Option<Duration> {
        self.samples.iter().min().copied().or(self.median)
    }

    /// The delay for a new epoch, once the link is measured. It is never 0, at which GGRS can desync.
    pub(crate) fn input_delay(&self) -> Option<u8> {
        let fastest_ms = self.fastest().filter(|_| self.is_measured())?.as_millis();
        Some(1 + DELAY_STEPS_MS.iter().filter(|&&step_ms| fastest_ms > step_ms).count() as u8)
    }

    pub(crate) fn is_measured(&self) -> bool {
        self.samples.len() >= SAMPLES_TO_TRUST
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tunnels_round_trips_do_not_set_the_delay_after_a_migration() {
        let (mut round_trip, ms) = (RoundTrip::default(), Duration::from_millis);
        (0..3).for_each(|_| round_trip.receive_pong(ms(0), ms(900)));
        round_trip.restart(ms(1000));
        (0..3).for_each(|_| round_trip.receive_pong(ms(500), ms(1400)));
        assert_eq!((round_trip.input_delay(), round_trip.fastest()), (None, Some(ms(900))));
        (0..3).for_each(|_| round_trip.receive_pong(ms(1400), ms(1500)));
        assert_eq!(round_trip.input_delay(), Some(2));
    }

    #[test]
    fn the_input_delay_follows_the_fastest_sample_once_the_link_is_measured() {
        for (samples_ms, delay) in [
            (&[20; 2][..], None),
            (&[0; 5], Some(1)),
            // With a frame added at each end.
            (&[100 + 34; 5], Some(2)),
            (&[250 + 34; 5], Some(4)),
            (&[5000; 5], Some(MAX_INPUT_DELAY)),
            // A hiccup does not raise it.
            (&[900, 700, 500, 300, 20], Some(1)),
        ] {
            let mut round_trip = RoundTrip::default();
            samples_ms
                .iter()
                .for_each(|&ms| round_trip.receive_pong(Duration::ZERO, Duration::from_millis(ms)));
            assert_eq!(round_trip.input_delay(), delay, "{samples_ms:?}");
        }
    }
}
