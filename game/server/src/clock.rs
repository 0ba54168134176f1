//! The wall clock, as the database keeps it.

use std::time::SystemTime;

pub(crate) const SECONDS_AN_HOUR: i64 = 60 * 60;
pub(crate) const SECONDS_A_DAY: i64 = 24 * SECONDS_AN_HOUR;

/// Since 1970.
pub(crate) fn now_ms() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as i64
}

/// In seconds since 1970.
pub(crate) fn now() -> i64 {
    now_ms() / 1000
}
