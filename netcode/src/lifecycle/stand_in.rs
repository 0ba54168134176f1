//! Playing with a stand-in, and stopping that for no longer than a partner needs to take their seat.

use std::time::Duration;

use ggrs::Frame;

/// How long a game with a stand-in stands still for a partner who has its baseline.
const LONGEST_INTERRUPTION: Duration = Duration::from_secs(4);
/// So many in a row can be bad luck. After them the host plays for a while, twice as long each time.
const FREE_INTERRUPTIONS: u32 = 3;
const FIRST_BACKOFF: Duration = Duration::from_secs(10);
const LONGEST_BACKOFF: Duration = Duration::from_secs(160);
/// An epoch of so many frames shows that the partner has come to play.
const FRAMES_TO_RESET_BACKOFF: Frame = 600;

#[derive(Default)]
pub(super) struct StandIn {
    /// Whether it takes the partner's seat whenever the partner does not.
    pub(super) is_wanted: bool,
    /// Whether our game has ticks that the partner took no part in.
    pub(super) has_played: bool,
    /// The times that its game has stopped for a partner who then did not stay.
    interruptions: u32,
    /// When it goes on, unless a tick has been confirmed with the partner.
    resumes_at: Duration,
}

impl StandIn {
    pub(super) fn interrupt(&mut self, now: Duration) {
        self.interruptions = self.interruptions.saturating_add(1);
        self.resumes_at = now + LONGEST_INTERRUPTION;
    }

    pub(super) fn interruption_is_over(&self, now: Duration) -> bool {
        now >= self.resumes_at
    }

    pub(super) fn next_interruption_at(&self) -> Duration {
        let Some(doublings) = self.interruptions.checked_sub(FREE_INTERRUPTIONS) else {
            return Duration::ZERO;
        };
        self.resumes_at + (FIRST_BACKOFF * 2_u32.saturating_pow(doublings)).min(LONGEST_BACKOFF)
    }

    /// Only a tick that both have played takes the stand-in out of the seat. Returns whether this one has.
    pub(super) fn confirm_shared_tick(&mut self, frame: Frame) -> bool {
        if frame >= FRAMES_TO_RESET_BACKOFF {
            (self.interruptions, self.resumes_at) = (0, Duration::ZERO);
        }
        self.has_played = false;
        std::mem::take(&mut self.is_wanted)
    }
}
