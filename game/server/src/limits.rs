//! The bounds on what accounts can make the server hold and do.

use clap::{Args, value_parser};
use tandem_sim::Ticks;

/// Of a board, or of an admin's list.
pub(crate) const PAGE_LINES: usize = 20;
/// Room for the longest run with its scenes.
pub(crate) const MOST_UPLOAD_BYTES: usize = 32 << 20;
/// What is left of one without them.
pub(crate) const MOST_RUN_BYTES: usize = 4 << 20;
/// Of all the uploads that one server is reading.
pub(crate) const MOST_ARRIVING_BYTES: usize = 4 * MOST_UPLOAD_BYTES;
/// With the pauses.
pub(crate) const MOST_RUN_TICKS: Ticks = Ticks(3 * 60 * 60 * Ticks::PER_SECOND);

#[derive(Args, Clone, Copy, Debug)]
#[group(id = "account_limits")]
#[command(next_help_heading = "Limits of accounts")]
pub(crate) struct Limits {
    /// How long a token lasts
    #[arg(long, env = "TANDEM_TOKEN_SECONDS", value_name = "N")]
    #[arg(default_value_t = 90 * 24 * 60 * 60, value_parser = value_parser!(u32).range(1..))]
    pub(crate) token_seconds: u32,
    /// How many passwords are hashed at once, at 19 MiB each
    #[arg(long, env = "TANDEM_MAX_PASSWORD_HASHES", value_name = "N")]
    #[arg(default_value_t = 2, value_parser = value_parser!(u16).range(1..))]
    pub(crate) max_password_hashes: u16,
    /// How many accounts one address can make
    #[arg(long, env = "TANDEM_MAX_SIGN_UPS_PER_HOUR", value_name = "N")]
    #[arg(default_value_t = 120, value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_sign_ups_per_hour: u32,
    /// How many runs one account can send
    #[arg(long, env = "TANDEM_MAX_UPLOADS_PER_HOUR", value_name = "N")]
    #[arg(default_value_t = 120, value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_uploads_per_hour: u32,
    /// How many runs can wait to be verified, on all the servers of a database
    #[arg(long, env = "TANDEM_MAX_QUEUED_RUNS", value_name = "N")]
    #[arg(default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_queued_runs: u32,
    /// How many of them from one account
    #[arg(long, env = "TANDEM_MAX_QUEUED_RUNS_PER_ACCOUNT", value_name = "N")]
    #[arg(default_value_t = 16, value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_queued_runs_per_account: u32,
    /// How many runs this server verifies at once. With 0 it leaves them to the others
    #[arg(long, env = "TANDEM_VERIFIERS", value_name = "N", default_value_t = 1)]
    pub(crate) verifiers: u8,
    /// How much processor time one run can take
    #[arg(long, env = "TANDEM_MAX_VERIFY_SECONDS", value_name = "N")]
    #[arg(default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_verify_seconds: u32,
    /// How much memory it can take
    #[arg(long, env = "TANDEM_MAX_VERIFY_MEGABYTES", value_name = "N")]
    #[arg(default_value_t = 256, value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_verify_megabytes: u32,
    /// How long an upload waits for its verdict, before it is told to ask again
    #[arg(long, env = "TANDEM_VERDICT_SECONDS", value_name = "N", default_value_t = 20)]
    pub(crate) verdict_seconds: u32,
}
