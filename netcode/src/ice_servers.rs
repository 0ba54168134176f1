//! The STUN and TURN servers that a link may use.

use serde::Deserialize;

/// Servers that help two machines behind routers to find each other. With none, only the machines' own
/// addresses are tried, which serves a LAN or a VPN.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct IceServers {
    /// Each is `stun:HOST[:PORT]` or `turn:HOST[:PORT]`.
    pub urls: Vec<String>,
    /// For the TURN servers.
    pub username: Option<String>,
    /// For the TURN servers.
    #[serde(rename = "credential")]
    pub password: Option<String>,
}
