//! When to fall back on a tunnel, and when to try WebRTC again.

use std::time::Duration;

/// How long WebRTC has to itself before a tunnel is opened beside it. A TURN relay is taken after two seconds.
pub(super) const WEBRTC_HEAD_START: Duration = Duration::from_secs(3);
/// The wait between tries is a quarter of the time on the tunnel, within these. Each takes an allocation on the relay.
const SHORTEST_RETRY: Duration = Duration::from_secs(8);
const LONGEST_RETRY: Duration = Duration::from_secs(30);
/// A path that has clogged once is likely to again, at the next snapshot.
const AVOIDANCE: Duration = Duration::from_secs(30);
/// On a long, lossy link WebRTC's handshakes lose the race to a tunnel, where each lost packet then stalls the game.
/// A new match waits so many round trips for them. They never end on a path that drops large packets.
const PATIENCE_ROUND_TRIPS: u32 = 40;
const LONGEST_PATIENCE: Duration = Duration::from_secs(15);

#[derive(Default)]
pub(super) struct Fallback {
    began_at: Duration,
    tried_at: Duration,
    avoids_webrtc_until: Duration,
}

impl Fallback {
    /// Play has begun over a new connection.
    pub(super) fn restart(&mut self, now: Duration) {
        (self.began_at, self.tried_at) = (now, now);
    }

    pub(super) fn avoid_webrtc(&mut self, now: Duration) {
        self.avoids_webrtc_until = now + AVOIDANCE;
    }

    pub(super) fn avoids_webrtc(&self, now: Duration) -> bool {
        now < self.avoids_webrtc_until
    }

    /// Whether a new match should still wait for WebRTC.
    pub(super) fn is_patient(&self, round_trip: Duration, now: Duration) -> bool {
        now < self.began_at + (round_trip * PATIENCE_ROUND_TRIPS).min(LONGEST_PATIENCE)
    }

    /// For a guest on a tunnel.
    pub(super) fn retry_is_due(&mut self, now: Duration) -> bool {
        let is_due = now >= self.tried_at + ((now - self.began_at) / 4).clamp(SHORTEST_RETRY, LONGEST_RETRY);
        if is_due {
            self.tried_at = now;
        }
        is_due
    }
}
