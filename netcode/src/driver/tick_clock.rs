//! When ticks are due.

use std::time::Duration;

/// Time that we lose beyond this, to a freeze, is not made up for: the partner has stood still too.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);

/// A fixed time step, for a program with no engine to keep one. Its first tick is due when it is first asked.
#[derive(Default)]
pub struct TickClock {
    next_tick: Option<Duration>,
}

impl TickClock {
    /// How many ticks have come due by `now`, if each lasts [`tick_duration`](crate::Lifecycle::tick_duration).
    pub fn ticks_due(&mut self, now: Duration, tick_duration: Duration) -> u32 {
        let next_tick = self.next_tick.get_or_insert(now);
        *next_tick = now.saturating_sub(MAX_CATCH_UP).max(*next_tick);
        let mut ticks = 0;
        while *next_tick <= now {
            *next_tick += tick_duration;
            ticks += 1;
        }
        ticks
    }

    /// How long it is until the next.
    pub fn until_next_tick(&self, now: Duration) -> Duration {
        self.next_tick.unwrap_or(now).saturating_sub(now)
    }
}
