//! Limits on how often something may happen.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::address::Address;

const MINUTE: Duration = Duration::from_secs(60);

/// A token bucket. It holds a minute's worth, which can be spent at once and comes back evenly.
pub(crate) struct Bucket {
    full_at: Instant,
}

impl Bucket {
    pub(crate) fn full(now: Instant) -> Self {
        Self { full_at: now }
    }

    pub(crate) fn spend(&mut self, per_minute: u32, now: Instant) -> bool {
        let full_at = self.full_at.max(now) + MINUTE / per_minute;
        let is_allowed = full_at <= now + MINUTE;
        if is_allowed {
            self.full_at = full_at;
        }
        is_allowed
    }
}

/// A bucket for each address.
pub(crate) struct RateLimiter {
    per_minute: u32,
    by_address: Mutex<HashMap<Address, Bucket>>,
}

impl RateLimiter {
    pub(crate) fn new(per_minute: u32) -> Self {
        Self { per_minute, by_address: Mutex::default() }
    }

    pub(crate) fn spend(&self, address: Address, now: Instant) -> bool {
        let mut by_address = self.by_address.lock().expect("no holder panics");
        by_address.entry(address).or_insert(Bucket::full(now)).spend(self.per_minute, now)
    }

    /// A request keeps its address here only until that one request is earned back, so the table is bounded by
    /// how many requests the server can answer in that time, however many addresses there are.
    pub(crate) fn forget_full(&self, now: Instant) {
        self.by_address.lock().expect("no holder panics").retain(|_, bucket| bucket.full_at > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::Limits;

    const HOME: Address = Address(std::net::IpAddr::V4(std::net::Ipv4Addr::LOCALHOST));

    #[test]
    fn a_bucket_comes_back_evenly_and_is_forgotten_only_when_full() {
        let (limiter, start) = (RateLimiter::new(6), Instant::now());
        let spendable_after = |seconds| {
            let now = start + Duration::from_secs(seconds);
            limiter.forget_full(now);
            (0..100).filter(|_| limiter.spend(HOME, now)).count()
        };
        assert_eq!([0, 9, 10, 30, 3600].map(spendable_after), [6, 0, 1, 2, 6]);
        limiter.forget_full(start + 61 * MINUTE);
        assert!(limiter.by_address.lock().unwrap().is_empty());
    }

    #[test]
    fn two_players_at_one_address_can_come_back_every_second_for_an_hour() {
        let (requests, start) = (RateLimiter::new(Limits::default().max_requests_per_minute), Instant::now());
        for second in 0..3600 {
            assert!((0..4).all(|_| requests.spend(HOME, start + Duration::from_secs(second))));
        }
    }
}
