//! The bounds on what clients can make the server hold and do.

use std::num::NonZeroU32;
use std::time::Duration;

use clap::{Args, Command, FromArgMatches, value_parser};

// Two players behind one router, both on a flapping link, each enter and ask for `/ice` every two seconds:
// 120 requests a minute. The limits for one address leave room for that, and for a LAN party.
#[derive(Args, Clone, Copy, Debug)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// How many websockets can be open at once
    #[arg(long, env = "TANDEM_MAX_CONNECTIONS", value_name = "N")]
    #[arg(default_value_t = 20_000, value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_connections: u32,
    /// How many of them from one address
    #[arg(long, env = "TANDEM_MAX_CONNECTIONS_PER_ADDRESS", value_name = "N")]
    #[arg(default_value_t = 64, value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_connections_per_address: u32,
    /// How many rooms can be open at once
    #[arg(long, env = "TANDEM_MAX_ROOMS", value_name = "N")]
    #[arg(default_value_t = 10_000, value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_rooms: u32,
    /// How many of them created from one address
    #[arg(long, env = "TANDEM_MAX_ROOMS_PER_ADDRESS", value_name = "N")]
    #[arg(default_value_t = 32, value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_rooms_per_address: u32,
    /// HTTP requests from one address, except for /health
    #[arg(long, env = "TANDEM_MAX_REQUESTS_PER_MINUTE", value_name = "N")]
    #[arg(default_value = "600")]
    pub(crate) max_requests_per_minute: NonZeroU32,
    /// Tries from one address to enter a room in which it owns no seat
    #[arg(long, env = "TANDEM_MAX_GUESSES_PER_MINUTE", value_name = "N")]
    #[arg(default_value = "60")]
    pub(crate) max_guesses_per_minute: NonZeroU32,
    /// A client that sends more websocket messages, besides the packets that are carried, is dropped
    #[arg(long, env = "TANDEM_MAX_MESSAGES_PER_MINUTE", value_name = "N")]
    #[arg(default_value = "1200")]
    pub(crate) max_messages_per_minute: NonZeroU32,
    /// A client that sends a longer message is dropped
    #[arg(long, env = "TANDEM_MAX_MESSAGE_BYTES", value_name = "N")]
    #[arg(default_value_t = 16 * 1024, value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_message_bytes: u32,
    /// How many of a client's signals and packets can wait for its partner before the client has to
    #[arg(long, env = "TANDEM_MAX_QUEUED_SIGNALS", value_name = "N")]
    #[arg(default_value_t = 16, value_parser = value_parser!(u16).range(1..))]
    pub(crate) max_queued_signals: u16,
    /// How many rooms can have their packets carried at once, for players whom WebRTC cannot link
    #[arg(long, env = "TANDEM_MAX_TUNNELS", value_name = "N", default_value_t = 200)]
    pub(crate) max_tunnels: u32,
    /// How many of them opened from one address
    #[arg(long, env = "TANDEM_MAX_TUNNELS_PER_ADDRESS", value_name = "N")]
    #[arg(default_value_t = 8, value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_tunnels_per_address: u32,
    /// What one room's two players can send through it together before they have to wait
    #[arg(long, env = "TANDEM_MAX_TUNNEL_BYTES_PER_SECOND", value_name = "N")]
    #[arg(default_value_t = 256 << 10, value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_tunnel_bytes_per_second: u32,
    /// The same for all rooms together, which they share evenly
    #[arg(long, env = "TANDEM_MAX_TOTAL_TUNNEL_BYTES_PER_SECOND", value_name = "N")]
    #[arg(default_value_t = 8 << 20, value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_total_tunnel_bytes_per_second: u32,
    /// A client that sends no request, answers no ping, or reads nothing for this long is dropped
    #[arg(long, env = "TANDEM_IDLE_TIMEOUT_SECONDS", value_name = "N")]
    #[arg(default_value_t = 30, value_parser = value_parser!(u16).range(1..))]
    idle_timeout_seconds: u16,
    /// How long a room with nobody connected holds its seats
    #[arg(long, env = "TANDEM_EMPTY_ROOM_SECONDS", value_name = "N")]
    #[arg(default_value_t = 60)]
    empty_room_seconds: u32,
    /// IPv6 addresses that share this many leading bits count as one
    #[arg(long, env = "TANDEM_IPV6_PREFIX_BITS", value_name = "N")]
    #[arg(default_value_t = 56, value_parser = value_parser!(u8).range(1..=128))]
    pub(crate) ipv6_prefix_bits: u8,
}

impl Limits {
    pub(crate) fn idle_timeout(&self) -> Duration {
        Duration::from_secs(self.idle_timeout_seconds.into())
    }

    pub(crate) fn empty_room_lifetime(&self) -> Duration {
        Duration::from_secs(self.empty_room_seconds.into())
    }
}

impl Default for Limits {
    /// As the flags have them. The environment is left out, since a game that embeds the server does not own it.
    fn default() -> Self {
        let flags = Self::augment_args(Command::default()).mut_args(|flag| flag.env(None));
        Self::from_arg_matches(&flags.get_matches_from([""])).expect("every flag has a default")
    }
}

#[cfg(test)]
mod tests {
    use governor::{Quota, RateLimiter, clock::FakeRelativeClock};

    use super::*;

    #[test]
    fn two_players_at_one_address_can_come_back_every_second_for_an_hour() {
        let quota = Quota::per_minute(Limits::default().max_requests_per_minute);
        let requests = RateLimiter::direct_with_clock(quota, FakeRelativeClock::default());
        for _ in 0..3600 {
            assert!((0..4).all(|_| requests.check().is_ok()));
            requests.clock().advance(Duration::from_secs(1));
        }
    }
}
