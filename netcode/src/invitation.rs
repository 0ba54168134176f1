//! The text that a host sends a friend, read as people really type and paste it.

use std::fmt::{self, Display};
use std::net::SocketAddr;
use std::str::FromStr;

use url::{Host, Url};

use crate::RoomCode;
use crate::failure::printable;

const DEFAULT_PORT: u16 = 3536;
const MAX_TEXT_BYTES: usize = 512;
const MAX_SERVER_BYTES: usize = 400;

/// Why some text is not an invitation, a room code or a server's address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message is its documentation")]
pub enum InvitationError {
    #[error("That is too long for an invitation, which looks like ws://192.168.1.20:3536/KX7M4P.")]
    TooLong,
    #[error("There is no room code in that. An invitation looks like ws://192.168.1.20:3536/KX7M4P.")]
    NoCode,
    #[error("A room code has six characters, and this one has {0}.")]
    CodeLength(usize),
    #[error("A room code never has {0:?} in it. Check it against the invitation.")]
    CodeCharacter(char),
    #[error(
        "A room code alone does not say which server it is on. Use the whole invitation, or name the server."
    )]
    NoServer,
    #[error("{text:?} is not a server's address ({cause}). One looks like ws://192.168.1.20:3536.")]
    BadServer { text: String, cause: String },
}

/// Where a signaling server is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerUrl(String);

impl ServerUrl {
    /// The plain HTTP address of one of its routes.
    pub(crate) fn route(&self, name: &str) -> String {
        format!("{}/{name}", self.0.replacen("ws", "http", 1))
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

impl Display for ServerUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// A room on a server. It displays as the text to send.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// Where the room is.
    pub server: ServerUrl,
    /// Which room it is.
    pub code: RoomCode,
}

impl Invitation {
    /// Reads a whole invitation, or a bare code for a room on `known_server`.
    pub fn parse(text: &str, known_server: Option<&ServerUrl>) -> Result<Self, InvitationError> {
        let parsed = Self::parse_joined(&unwrap_pasted(text)?, known_server);
        // Somebody who is told an address and then a code types a space between them.
        match (parsed, text.trim().rsplit_once(char::is_whitespace)) {
            (Err(error), Some((server, code))) => {
                Self::parse_joined(&unwrap_pasted(&format!("{server}/{code}"))?, None).map_err(|_| error)
            }
            (parsed, _) => parsed,
        }
    }

    fn parse_joined(text: &str, known_server: Option<&ServerUrl>) -> Result<Self, InvitationError> {
        let (server, code) = match text.rsplit_once('/') {
            Some((server, code)) => (Some(server), code),
            None => (None, text),
        };
        if code.is_empty() || code.contains([':', '.']) || server.is_some_and(|server| server.ends_with(":/"))
        {
            return Err(InvitationError::NoCode);
        }
        let code = code.parse()?;
        let server = match server {
            Some(server) => server.parse()?,
            None => known_server.cloned().ok_or(InvitationError::NoServer)?,
        };
        Ok(Self { server, code })
    }
}

impl Display for Invitation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.server, self.code)
    }
}

/// Drops what terminals and chat programs put in and around a link, the host's own label included.
fn unwrap_pasted(text: &str) -> Result<String, InvitationError> {
    const LABEL: &str = "invitation:";
    if text.len() > MAX_TEXT_BYTES {
        return Err(InvitationError::TooLong);
    }
    let is_invisible =
        |c: char| c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let is_wrapping = |c: char| "\"'`<>()“”‘’*.,;!/".contains(c);
    let visible = text.replace(is_invisible, "");
    let bare = visible.trim_matches(is_wrapping);
    let unlabelled = match bare.split_at_checked(LABEL.len()) {
        Some((label, rest)) if label.eq_ignore_ascii_case(LABEL) => rest,
        _ => bare,
    };
    Ok(unlabelled.trim_matches(is_wrapping).to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, InvitationError> {
        Invitation::parse(text, None).map(|invitation| invitation.to_string())
    }

    #[test]
    fn an_invitation_as_people_paste_it_is_the_clean_one() {
        for text in [
            "ws://192.168.1.20:3536/KX7M4P",
            "WS://192.168.1.20:3536/kx7m4p",
            "192.168.1.20:3536/KX7-M4P",
            "192.168.1.20/kx7 m4p",
            "192.168.1.20:3536 KX7M4P",
            "ws:/192.168.1.20:3536/KX7M4P",
            "http://192.168.1.20:3536/KX7–M4P/",
            "  invitation: ws://192.168.1.20:3536/KX7M4P\r\n",
            "\u{feff}<ws://192.168.1.20:3536/\nKX7M4P>.",
            "“Invitation: `192.168.1.20 : 3536 / KX7M4P`”",
        ] {
            assert_eq!(read(text).as_deref(), Ok("ws://192.168.1.20:3536/KX7M4P"), "{text:?}");
        }
    }

    #[test]
    fn an_invitation_means_the_same_without_its_scheme() {
        for text in [
            "wss://play.example.org/KX7M4P",
            "wss://example.org/games/tandem/KX7M4P",
            "ws://my-server.example.org:80/KX7M4P",
            "ws://localhost:3536/KX7M4P",
            "ws://[fd00::1]:4000/KX7M4P",
        ] {
            assert_eq!(read(text).as_deref(), Ok(text));
            assert_eq!(read(text.split_once("://").unwrap().1).as_deref(), Ok(text));
        }
    }

    #[test]
    fn a_bare_code_needs_a_known_server_and_a_whole_invitation_overrides_it() {
        let known = "den.local".parse().unwrap();
        let with_known = |text| Invitation::parse(text, Some(&known)).unwrap().to_string();
        assert_eq!(with_known(" kx7-m4p "), "ws://den.local:3536/KX7M4P");
        assert_eq!(with_known("10.0.0.2/KX7M4P"), "ws://10.0.0.2:3536/KX7M4P");
        assert_eq!(read("KX7M4P"), Err(InvitationError::NoServer));
    }

    #[test]
    fn what_is_wrong_with_an_invitation_is_named() {
        for text in ["", "ws://10.0.0.2:3536", "ws://server/", "10.0.0.2:3536"] {
            assert_eq!(read(text), Err(InvitationError::NoCode), "{text:?}");
        }
        assert_eq!(read("10.0.0.2/KX7M4"), Err(InvitationError::CodeLength(5)));
        assert_eq!(read("10.0.0.2/KX7M4O"), Err(InvitationError::CodeCharacter('O')));
        assert_eq!(read(&"A".repeat(100_000)), Err(InvitationError::TooLong));
        for text in ["ftp://10.0.0.2/KX7M4P", "10.0.0.2:99999/KX7M4P", "me@10.0.0.2/KX7M4P"] {
            assert!(matches!(read(text), Err(InvitationError::BadServer { .. })), "{text:?}");
        }
    }

    #[test]
    fn a_server_whose_invitation_would_lose_its_last_character_is_refused() {
        assert!(r"den/games,\".parse::<ServerUrl>().unwrap_err().to_string().contains("ends in punctuation"));
    }

    #[test]
    fn a_server_whose_invitation_would_be_too_long_once_escaped_is_refused() {
        assert_eq!(format!("den/{}", "é".repeat(100)).parse::<ServerUrl>(), Err(InvitationError::TooLong));
    }
}
