//! What has come of asking the router to let a friend in.

use std::fmt::{self, Display};
use std::net::SocketAddr;

use tandem_netcode::ServerUrl;

/// How a server inside the program stands towards the internet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forwarding {
    /// The router has yet to answer.
    Asking,
    /// The router passes this address on to us.
    Open(ServerUrl),
    /// This is our address, but no router has said so, and a firewall may be in the way.
    Unconfirmed(ServerUrl),
    /// Only this network can reach us.
    Failed(RouterTrouble),
}

impl Forwarding {
    /// What a friend on the internet uses.
    pub fn outside(&self) -> Option<&ServerUrl> {
        if let Self::Open(outside) | Self::Unconfirmed(outside) = self { Some(outside) } else { None }
    }
}

/// Why a port is not forwarded. It displays as what happened, and what to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RouterTrouble {
    /// What the router did.
    pub fault: RouterFault,
    /// Where the port was to lead.
    pub inside: SocketAddr,
}

/// Of those that several protocols meet, the last here says the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RouterFault {
    /// It speaks none of the protocols.
    Silent,
    /// It has said no.
    Refused,
    /// It would, and has no port to give. In PCP that is also how some say the next.
    Unable,
    /// Its own address is private, so a port that it opens leads no further than the next router.
    BehindNat,
}

impl Display for RouterTrouble {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self.fault {
            RouterFault::Silent => {
                "Your router does not answer when asked to let your friend in (by UPnP, NAT-PMP or PCP)."
            }
            RouterFault::Refused => "Your router refuses to let your friend in.",
            RouterFault::Unable => {
                "Your router cannot let your friend in, and may be behind your provider's (carrier-grade NAT)."
            }
            RouterFault::BehindNat => {
                return formatter.write_str(
                    "Your router has no public address: it is behind another, often your provider's (carrier-grade \
                     NAT), so it cannot let your friend in. Let your friend host, or use a server.",
                );
            }
        };
        let (port, address) = (self.inside.port(), self.inside.ip());
        write!(
            formatter,
            "{cause} Let your friend host, or use a server. Or forward TCP port {port} to {address} in the router's \
             settings, and host by your public address."
        )
    }
}
