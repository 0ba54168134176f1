//! The bounds on the packets that the server carries between two players who have no other way.
//!
//! A sender who is past a rate is not read for a while, so nothing is lost and TCP slows them down.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::address::Address;
use crate::limits::Limits;
use crate::quota::{Permit, Quota};
use crate::refusal::Refusal;

/// A short packet takes as much work as a long one.
const LEAST_CHARGED_BYTES: u64 = 256;
/// How far ahead of its rate a sender can be.
const BURST: Duration = Duration::from_secs(1);

/// All of a server's tunnels.
pub(crate) struct Tunnels {
    limits: Limits,
    pub(crate) quota: Arc<Quota>,
}

/// A room's place among those that carry packets.
pub(crate) struct Tunnel {
    /// When its leaky bucket of bytes has drained.
    empty_at: Instant,
    _permit: Permit,
}

impl Tunnels {
    pub(crate) fn new(limits: Limits) -> Self {
        let quota = Quota::new(limits.max_tunnels, limits.max_tunnels_per_address);
        Self { limits, quota }
    }

    /// A room's tunnel, which its first packet opens.
    pub(crate) fn of<'a>(
        &self,
        tunnel: &'a mut Option<Tunnel>,
        is_allowed: bool,
        address: Address,
        now: Instant,
    ) -> Result<&'a mut Tunnel, Refusal> {
        match tunnel {
            Some(tunnel) => Ok(tunnel),
            None if is_allowed => Ok(tunnel.insert(self.open(address, now)?)),
            None => Err(Refusal::NoTunnel),
        }
    }

    fn open(&self, address: Address, now: Instant) -> Result<Tunnel, Refusal> {
        let permit = self.quota.admit(address, Refusal::NoTunnel).map_err(|_| Refusal::NoTunnel)?;
        Ok(Tunnel { empty_at: now, _permit: permit })
    }

    /// Returns how long the packet's sender has to wait before the next.
    pub(crate) fn charge(&self, tunnel: &mut Tunnel, bytes: usize, now: Instant) -> Duration {
        // Each room has an even share of the whole, so that no room can slow another below that.
        let share = self.limits.max_total_tunnel_bytes_per_second.div_ceil(self.quota.total());
        let cost = Duration::from_secs(LEAST_CHARGED_BYTES.max(bytes as u64))
            / share.min(self.limits.max_tunnel_bytes_per_second);
        tunnel.empty_at = tunnel.empty_at.max(now) + cost;
        tunnel.empty_at.saturating_duration_since(now + BURST)
    }

    /// Whether its players have found a better way, or gone.
    pub(crate) fn is_idle(&self, tunnel: &Tunnel, now: Instant) -> bool {
        now >= tunnel.empty_at + self.limits.idle_timeout()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many packets each of these rooms gets through in ten seconds, sending as fast as it is let.
    fn packets_carried<const ROOMS: usize>(limits: Limits, bytes: usize) -> [u32; ROOMS] {
        let (tunnels, began) = (Tunnels::new(limits), Instant::now());
        let address = Address(std::net::Ipv4Addr::LOCALHOST.into());
        let mut rooms = [(); ROOMS].map(|()| (began, 0, tunnels.open(address, began).unwrap()));
        while let Some((at, packets, tunnel)) =
            rooms.iter_mut().min_by_key(|(at, packets, _)| (*at, *packets))
            && *at < began + Duration::from_secs(10)
        {
            (*at, *packets) = (*at + tunnels.charge(tunnel, bytes, *at), *packets + 1);
        }
        rooms.map(|(_, packets, _)| packets)
    }

    #[test]
    fn a_room_gets_its_rate_and_a_burst_and_rooms_share_the_servers_evenly() {
        let mut limits = Limits::default();
        (limits.max_tunnel_bytes_per_second, limits.max_total_tunnel_bytes_per_second) = (2560, 5120);
        assert_eq!(packets_carried(limits, 1280), [22]);
        assert_eq!(packets_carried(limits, 1), [110]);
        assert_eq!(packets_carried(limits, 256), [55; 4]);
    }
}
