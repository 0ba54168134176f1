//! A signaling server's address, in all the ways that it is written.

use std::fmt::{self, Display};
use std::net::SocketAddr;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, de};
use url::{Host, Url};

use super::{InvitationError, unwrap_pasted};
use crate::printable::printable;

const DEFAULT_PORT: u16 = 3536;
const MAX_SERVER_BYTES: usize = 400;

/// Where a signaling server is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ServerUrl(pub(crate) String);

impl ServerUrl {
    /// The port that it listens on.
    pub fn port(&self) -> Option<u16> {
        Url::parse(&self.0).ok()?.port_or_known_default()
    }

    /// Where a browser finds `path` on it.
    pub fn http_url(&self, path: &str) -> String {
        let url = format!("{}/{path}", self.0.replacen("ws", "http", 1));
        // Without a port 80, which `ws` has to spell out.
        Url::parse(&url).map_or(url, String::from)
    }

    pub(super) fn host(&self) -> Option<Host> {
        Some(Url::parse(&self.0).ok()?.host()?.to_owned())
    }
}

impl From<SocketAddr> for ServerUrl {
    fn from(address: SocketAddr) -> Self {
        Self(format!("ws://{address}"))
    }
}

/// Takes `ws`, `wss`, `http` and `https`. With no scheme, a domain name with no port or with 443 is `wss`,
/// and anything else is `ws`, by default on port 3536.
impl FromStr for ServerUrl {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let text = unwrap_pasted(text)?;
        let bad = |cause: &dyn Display| InvitationError::BadServer {
            text: printable(&text, 80),
            cause: cause.to_string(),
        };
        let (scheme, rest) = text
            .split_once(":/")
            .map_or((None, &*text), |(scheme, rest)| (Some(scheme), rest.trim_start_matches('/')));
        // Under a scheme that it does not know, the parser keeps a port 80 or 443 that was written out.
        let port = Url::parse(&format!("any://{rest}")).map_err(|error| bad(&error))?.port();
        let url = Url::parse(&format!("ws://{rest}")).map_err(|error| bad(&error))?;
        let host = url.host().ok_or_else(|| bad(&"it has no host"))?;
        if !url.username().is_empty() || url.query().is_some() || url.fragment().is_some() {
            return Err(bad(&"it has more than a host, a port and a path"));
        }
        let is_public = matches!(host, Host::Domain(name) if name.contains('.') && !name.ends_with(".local"));
        let address = match (scheme.map(str::to_ascii_lowercase).as_deref(), port) {
            (Some("wss" | "https"), None | Some(443)) | (None, Some(443)) => format!("wss://{host}"),
            (Some("wss" | "https"), Some(port)) => format!("wss://{host}:{port}"),
            (Some("ws" | "http"), port) => format!("ws://{host}:{}", port.unwrap_or(80)),
            (None, None) if is_public => format!("wss://{host}"),
            (None, port) => format!("ws://{host}:{}", port.unwrap_or(DEFAULT_PORT)),
            (Some(_), _) => return Err(bad(&"it does not start with ws:// or wss://")),
        };
        // The invitation made of it has to read back as itself, and escaping can triple a path.
        let address = address + url.path().trim_end_matches('/');
        if unwrap_pasted(&address)? != address {
            return Err(bad(&"it ends in punctuation"));
        }
        (address.len() <= MAX_SERVER_BYTES).then_some(Self(address)).ok_or(InvitationError::TooLong)
    }
}

impl<'de> Deserialize<'de> for ServerUrl {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl Display for ServerUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
