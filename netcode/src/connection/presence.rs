//! Staying in the room: noticing that the server has gone, and coming back with it.

use std::time::Duration;

use crate::{Failure, Link, RoomRequest};

/// How closely the connection to the server is watched.
#[derive(Clone, Copy)]
pub(super) struct Vigilance {
    ping_interval: Duration,
    answer_timeout: Duration,
    dial_timeout: Duration,
}

impl Vigilance {
    pub(super) const AT_EASE: Self = Self::of_seconds(5, 10, 10);
    /// A match is waiting for the partner, who can only be found through the room.
    pub(super) const URGENT: Self = Self::of_seconds(1, 2, 5);

    const fn of_seconds(ping_interval: u64, answer_timeout: u64, dial_timeout: u64) -> Self {
        Self {
            ping_interval: Duration::from_secs(ping_interval),
            answer_timeout: Duration::from_secs(answer_timeout),
            dial_timeout: Duration::from_secs(dial_timeout),
        }
    }
}

const REST_AFTER_LOSS: Duration = Duration::from_secs(1);
/// A server that says no is up, and counts our tries.
const REST_AFTER_REFUSAL: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
pub(super) enum Presence {
    Outside {
        until: Duration,
    },
    Dialling {
        since: Duration,
    },
    Inside {
        answered_at: Duration,
    },
    /// Inside, as far as we know.
    Pinging {
        since: Duration,
    },
}

impl Presence {
    pub(super) fn is_inside(self) -> bool {
        matches!(self, Self::Inside { .. } | Self::Pinging { .. })
    }

    pub(super) fn after(failure: &Failure, now: Duration) -> Self {
        let is_refusal = matches!(failure, Failure::ServerRefused { .. } | Failure::RoomFull { .. });
        Self::Outside { until: now + if is_refusal { REST_AFTER_REFUSAL } else { REST_AFTER_LOSS } }
    }

    /// Pings when that is due, and returns whether it is time to enter anew. A cut closes no connection, and
    /// nor does a change of address, so only an unanswered ping shows them.
    pub(super) fn keep_time(
        &mut self,
        link: &mut dyn Link,
        entry: &RoomRequest,
        vigilance: Vigilance,
        now: Duration,
    ) -> Result<bool, Failure> {
        match *self {
            Self::Outside { until } => return Ok(now >= until),
            Self::Pinging { since } => return Ok(now > since + vigilance.answer_timeout),
            Self::Dialling { since } if now > since + vigilance.dial_timeout => {
                *self = Self::Outside { until: now };
                let cause = format!("no answer in {} seconds", vigilance.dial_timeout.as_secs());
                return Err(Failure::ServerUnreachable {
                    server: entry.invitation.server.to_string(),
                    cause,
                });
            }
            Self::Inside { answered_at } if now >= answered_at + vigilance.ping_interval => {
                link.ping_room();
                *self = Self::Pinging { since: now };
            }
            Self::Dialling { .. } | Self::Inside { .. } => {}
        }
        Ok(false)
    }
}
