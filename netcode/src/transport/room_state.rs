//! Staying in the room: noticing that the server has gone, and coming back with it.

use std::time::Duration;

use crate::{Failure, Link, RoomRequest};

/// How closely the websocket to the server is watched.
#[derive(Clone, Copy)]
pub(super) struct Keepalive {
    ping_interval: Duration,
    answer_timeout: Duration,
    enter_timeout: Duration,
}

impl Keepalive {
    pub(super) const RELAXED: Self = Self::of_seconds(5, 10, 10);
    /// A match is waiting for a reconnect, and the partner can only be found through the room.
    pub(super) const URGENT: Self = Self::of_seconds(1, 2, 5);

    const fn of_seconds(ping_interval: u64, answer_timeout: u64, enter_timeout: u64) -> Self {
        Self {
            ping_interval: Duration::from_secs(ping_interval),
            answer_timeout: Duration::from_secs(answer_timeout),
            enter_timeout: Duration::from_secs(enter_timeout),
        }
    }
}

const RETRY_AFTER_LOSS: Duration = Duration::from_secs(1);
/// A server that says no is up, and counts our tries.
const RETRY_AFTER_REFUSAL: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
pub(super) enum RoomState {
    /// Waiting to try again.
    Outside { until: Duration },
    /// The websocket is opening.
    Entering { since: Duration },
    /// The server has answered.
    Inside { answered_at: Duration },
    /// Inside, as far as we know.
    Pinging { since: Duration },
}

impl RoomState {
    pub(super) fn is_inside(self) -> bool {
        matches!(self, Self::Inside { .. } | Self::Pinging { .. })
    }

    pub(super) fn after(failure: &Failure, now: Duration) -> Self {
        let is_refusal = matches!(failure, Failure::ServerRefused { .. } | Failure::RoomFull { .. });
        Self::Outside { until: now + if is_refusal { RETRY_AFTER_REFUSAL } else { RETRY_AFTER_LOSS } }
    }

    /// Pings when that is due, and returns whether it is time to enter anew. A cut closes no socket, and
    /// nor does a change of address, so only an unanswered ping shows them.
    pub(super) fn update(
        &mut self,
        link: &mut dyn Link,
        request: &RoomRequest,
        keepalive: Keepalive,
        now: Duration,
    ) -> Result<bool, Failure> {
        match *self {
            Self::Outside { until } => return Ok(now >= until),
            Self::Pinging { since } => return Ok(now > since + keepalive.answer_timeout),
            Self::Entering { since } if now > since + keepalive.enter_timeout => {
                *self = Self::Outside { until: now };
                let cause = format!("no answer in {} seconds", keepalive.enter_timeout.as_secs());
                let server = request.invitation.server.to_string();
                return Err(Failure::ServerUnreachable { server, cause });
            }
            Self::Inside { answered_at } if now >= answered_at + keepalive.ping_interval => {
                link.ping_room();
                *self = Self::Pinging { since: now };
            }
            Self::Entering { .. } | Self::Inside { .. } => {}
        }
        Ok(false)
    }
}
