//! The STUN and TURN servers that a link may use.

use matchbox_socket::RtcIceServerConfig;
use url::Url;

use crate::Failure;

/// Servers that help two machines behind routers to find each other. With none, only the machines' own
/// addresses are tried, which serves a LAN or a VPN.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IceServers {
    /// Each is `stun:HOST[:PORT]` or `turn:HOST[:PORT]`.
    pub urls: Vec<String>,
    /// For the TURN servers.
    pub username: Option<String>,
    /// For the TURN servers.
    pub password: Option<String>,
}

impl IceServers {
    /// matchbox falls back on Google's servers unless it is given a list, and panics on a list it dislikes.
    pub(super) fn to_matchbox(&self) -> Result<RtcIceServerConfig, Failure> {
        for url in &self.urls {
            self.check(url).map_err(|cause| Failure::BadIceServer { url: url.clone(), cause })?;
        }
        let Self { urls, username, password } = self.clone();
        Ok(RtcIceServerConfig { urls, username, credential: password })
    }

    fn check(&self, url: &str) -> Result<(), &'static str> {
        let is_given = |text: &Option<String>| text.as_ref().is_some_and(|text| !text.is_empty());
        let address = match url.split_once(':') {
            Some(("stun", address)) => address,
            Some(("turn", address)) if is_given(&self.username) && is_given(&self.password) => {
                address.trim_end_matches("?transport=udp")
            }
            Some(("turn", _)) => return Err("a TURN server needs a user name and a password"),
            _ => return Err("it has to start with stun: or turn:"),
        };
        let is_plain = !address.contains(['/', '?', '#', '@', ' ']) && !address.ends_with(':');
        if is_plain && Url::parse(&format!("ws://{address}")).is_ok() {
            Ok(())
        } else {
            Err("it has to go on with HOST or HOST:PORT, over UDP")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepts(url: &str, password: Option<&str>) -> bool {
        let password = password.map(String::from);
        IceServers { urls: vec![url.into()], username: password.clone(), password }.to_matchbox().is_ok()
    }

    #[test]
    fn no_server_is_used_unless_one_is_named() {
        assert!(IceServers::default().to_matchbox().unwrap().urls.is_empty());
    }

    #[test]
    fn what_would_panic_the_message_loop_is_refused_first() {
        assert!(accepts("stun:ice.example.org:3478", None));
        assert!(accepts("turn:10.0.0.2?transport=udp", Some("secret")));
        for url in ["turn:10.0.0.2", "ice.example.org", "stun:", "stun://host", "stun:host:port"] {
            assert!(!accepts(url, None), "{url}");
        }
    }
}
