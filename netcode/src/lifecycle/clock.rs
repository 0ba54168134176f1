//! The lifecycle's own time, which leaves out what we have slept through.

use std::time::Duration;

/// A longer gap between polls is a freeze of ours, and must not count against the partner.
const LONGEST_FRAME: Duration = Duration::from_millis(700);
const SLOW_FRAMES_WHEN_THROTTLED: u32 = 3;

#[derive(Default)]
pub(super) struct Clock {
    /// Since the first poll.
    pub(super) now: Duration,
    /// Since the poll before.
    pub(super) frame: Duration,
    last_reading: Option<Duration>,
    slow_frames_in_a_row: u32,
}

impl Clock {
    pub(super) fn read(&mut self, reading: Duration) {
        let frame = reading.saturating_sub(self.last_reading.replace(reading).unwrap_or(reading));
        self.frame = frame.min(LONGEST_FRAME);
        self.now += self.frame;
        self.slow_frames_in_a_row = if frame > LONGEST_FRAME { self.slow_frames_in_a_row + 1 } else { 0 };
    }

    /// Whether frames come too seldom to play, as they do in a hidden window.
    pub(super) fn is_throttled(&self) -> bool {
        self.slow_frames_in_a_row >= SLOW_FRAMES_WHEN_THROTTLED
    }
}
