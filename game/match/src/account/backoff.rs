//! Waiting longer after each failure.

use std::time::Duration;

const FIRST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_secs(300);

/// The default has not failed.
#[derive(Default)]
pub(super) struct Backoff {
    wait: Duration,
    until: Duration,
    /// Of the last failure, as a sentence.
    pub(super) cause: Option<String>,
}

impl Backoff {
    pub(super) fn is_over(&self, now: Duration) -> bool {
        now >= self.until
    }

    /// Up to a half is added by chance, so that a server which comes back is not met by everybody at once.
    pub(super) fn fail(&mut self, now: Duration, cause: String) {
        self.wait = (self.wait * 2).clamp(FIRST_WAIT, LONGEST_WAIT);
        self.until = now + self.wait + self.wait * fastrand::u32(..50) / 100;
        self.cause = Some(cause);
    }
}
