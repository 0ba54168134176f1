//! Which STUN and TURN servers a connection uses.

use std::fmt::Debug;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use url::Url;
use web_time::Instant;

use crate::{Failure, IceServers};

/// Far less than the server's credentials last. Within it, coming back to the room needs no second request.
const REFRESH_AFTER: Duration = Duration::from_secs(600);
pub(super) const FETCH_TIMEOUT: Duration = Duration::from_secs(3);
pub(super) const MAX_ANSWER_BYTES: usize = 4096;

/// The servers for the next connection: the player's own, or else those that the signaling server named last.
#[derive(Clone)]
pub(super) struct IceSource {
    is_fixed: bool,
    latest: Arc<Mutex<(IceServers, Option<Instant>)>>,
}

impl IceSource {
    pub(super) fn new(own: IceServers) -> Result<Self, Failure> {
        for url in &own.urls {
            own.check(url).map_err(|cause| Failure::BadIceServer { url: url.clone(), cause })?;
        }
        Ok(Self { is_fixed: !own.urls.is_empty(), latest: Arc::new(Mutex::new((own, None))) })
    }

    pub(super) fn is_stale(&self) -> bool {
        !self.is_fixed && self.latest().1.is_none_or(|fetched_at| fetched_at.elapsed() >= REFRESH_AFTER)
    }

    /// Takes the answer to `/ice`. A stock matchbox server has no such route, and then there are no servers.
    pub(super) fn refresh(&self, answer: Result<IceServers, impl Debug>) {
        match answer {
            Ok(servers) => *self.latest() = (servers, Some(Instant::now())),
            Err(error) => tracing::info!(?error, "the server names no ICE servers"),
        }
    }

    /// WebRTC refuses a whole list for one address that it dislikes.
    pub(super) fn usable(&self) -> IceServers {
        let servers = self.latest().0.clone();
        let urls = servers.urls.iter().filter(|url| servers.check(url).is_ok()).cloned().collect();
        IceServers { urls, ..servers }
    }

    fn latest(&self) -> MutexGuard<'_, (IceServers, Option<Instant>)> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl IceServers {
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
        IceSource::new(IceServers { urls: vec![url.into()], username: password.clone(), password }).is_ok()
    }

    #[test]
    fn no_server_is_used_unless_one_is_named() {
        assert!(IceSource::new(IceServers::default()).unwrap().usable().urls.is_empty());
    }

    #[test]
    fn what_webrtc_would_refuse_is_refused_first() {
        assert!(accepts("stun:ice.example.org:3478", None));
        assert!(accepts("turn:10.0.0.2?transport=udp", Some("secret")));
        for url in ["turn:10.0.0.2", "ice.example.org", "stun:", "stun://host", "stun:host:port"] {
            assert!(!accepts(url, None), "{url}");
        }
    }
}
