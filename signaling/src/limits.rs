//! The bounds on what clients can make the server hold.

use std::num::{NonZeroU16, NonZeroUsize};
use std::time::Duration;

use clap::Args;

const DEFAULT: Limits = Limits {
    max_rooms: 10_000,
    max_message_bytes: 16 * 1024,
    max_queued_signals: NonZeroUsize::new(64).unwrap(),
    idle_timeout_seconds: NonZeroU16::new(30).unwrap(),
};

/// The bounds on what clients can make the server hold.
#[derive(Args, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// How many rooms can be open at once
    #[arg(long, env = "TANDEM_MAX_ROOMS", value_name = "N", default_value_t = DEFAULT.max_rooms)]
    pub max_rooms: usize,
    /// A client that sends a longer message is dropped
    #[arg(long, env = "TANDEM_MAX_MESSAGE_BYTES", value_name = "N", default_value_t = DEFAULT.max_message_bytes)]
    pub max_message_bytes: usize,
    /// How many signals can wait for one client before their sender has to
    #[arg(long, env = "TANDEM_MAX_QUEUED_SIGNALS", value_name = "N", default_value_t = DEFAULT.max_queued_signals)]
    pub max_queued_signals: NonZeroUsize,
    /// A client that answers no ping, or reads nothing, for this long is dropped
    #[arg(long, env = "TANDEM_IDLE_TIMEOUT_SECONDS", value_name = "N", default_value_t = DEFAULT.idle_timeout_seconds)]
    pub idle_timeout_seconds: NonZeroU16,
}

impl Limits {
    pub(crate) fn idle_timeout(&self) -> Duration {
        Duration::from_secs(self.idle_timeout_seconds.get().into())
    }
}

impl Default for Limits {
    fn default() -> Self {
        DEFAULT
    }
}
