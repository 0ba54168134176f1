//! The text that a host sends a friend, read as people really type and paste it.

mod error;
mod pasted;
mod room_code;
mod server_url;

use std::fmt::{self, Display};

pub use self::error::InvitationError;
use self::pasted::unwrap_pasted;
pub use self::room_code::RoomCode;
pub use self::server_url::ServerUrl;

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
