//! The text that a host sends a friend, read as people really type and paste it.

mod hyperlink;
mod message;
mod pasted;
mod room_code;
mod server_url;
#[cfg(test)]
mod tests;
mod watching;

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use self::message::{find_code, find_link, find_server_flag};
use self::pasted::{plain_text, unwrap_pasted};
pub use self::room_code::RoomCode;
pub use self::server_url::ServerUrl;

/// A long thread of mail.
const MAX_MESSAGE_BYTES: usize = 64 << 10;

/// A room on a server. It displays as the text to send.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// Where the room is.
    pub server: ServerUrl,
    /// Which room it is.
    pub code: RoomCode,
}

/// Why some text is not an invitation, a room code or a server's address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message is its documentation")]
pub enum InvitationError {
    #[error("That is too long for an invitation, which looks like ws://192.168.1.20:3536/KX7M4P.")]
    TooLong,
    #[error("There is no room code in that. An invitation looks like ws://192.168.1.20:3536/KX7M4P.")]
    NoCode,
    #[error("There are two invitations in that, {} and {}. Use only the one that you want.", .0[0], .0[1])]
    Several([String; 2]),
    #[error("A room code has six characters, and this one has {0}.")]
    CodeLength(usize),
    #[error("A room code never has {0:?} in it. Check it against the invitation.")]
    CodeCharacter(char),
    #[error(
        "A room code alone does not say which server it is on. Use the whole invitation, or name the server."
    )]
    NoServer(RoomCode),
    #[error("{text:?} is not a server's address ({cause}). One looks like ws://192.168.1.20:3536.")]
    BadServer { text: String, cause: String },
}

impl Invitation {
    /// What a browser opens, if the server has a page. It reads back as this invitation.
    pub fn page_url(&self) -> String {
        self.server.http_url(&self.code.to_string())
    }

    /// Finds a whole invitation in `text`, or a bare code for a room on `known_server`.
    pub fn parse(text: &str, known_server: Option<&ServerUrl>) -> Result<Self, InvitationError> {
        if text.len() > MAX_MESSAGE_BYTES {
            return Err(InvitationError::TooLong);
        }
        // Whatever a host prints has to read back, however odd its server's path.
        if let Some(exact) = Self::parse_alone(text, None).ok().filter(|it| it.to_string() == text) {
            return Ok(exact);
        }
        let message = plain_text(text);
        match find_link(&message) {
            Err(InvitationError::NoCode) => Self::parse_without_link(&message, known_server),
            found @ (Ok(_) | Err(InvitationError::Several(_))) => found,
            // The link may have ended early, at a character that only a path of its own can have.
            Err(flaw) => {
                Self::parse_alone(&message, None).ok().filter(|_| !message.trim().contains(' ')).ok_or(flaw)
            }
        }
    }

    /// For a bare code, and for an invitation so plain or so broken up that only being alone shows it to be one.
    fn parse_without_link(message: &str, known_server: Option<&ServerUrl>) -> Result<Self, InvitationError> {
        let words: Vec<_> = message.split_whitespace().collect();
        // Among the pieces of an invitation, only a label, a name or a part of the code is all letters.
        let is_prose =
            words.iter().filter(|word| word.len() > 1 && word.chars().all(char::is_alphabetic)).count() > 2;
        let alone = match (Self::parse_alone(message, known_server), &words[..]) {
            _ if is_prose => Err(InvitationError::NoCode),
            // Somebody who is told an address and then a code types a space between them.
            (Err(error), [server @ .., code]) if is_an_address(server) => {
                Self::parse_alone(&format!("{}/{code}", server.concat()), None).map_err(|_| error)
            }
            (alone, _) => alone,
        };
        match (alone, find_code(message)) {
            (Err(error), Some(code))
                if !matches!(error, InvitationError::BadServer { .. }) || words.len() > 1 =>
            {
                let server = find_server_flag(message).or(known_server.cloned());
                Ok(Self { server: server.ok_or(InvitationError::NoServer(code))?, code })
            }
            (alone, _) => alone,
        }
    }

    /// Reads text that has nothing else in it.
    fn parse_alone(text: &str, known_server: Option<&ServerUrl>) -> Result<Self, InvitationError> {
        let text = &*unwrap_pasted(text)?;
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
            None => known_server.cloned().ok_or(InvitationError::NoServer(code))?,
        };
        Ok(Self { server, code })
    }
}

/// One word that is no label, or several that punctuation holds together.
fn is_an_address(words: &[&str]) -> bool {
    let is_joint = |pair: &[&str]| pair[0].ends_with([':', '.', '/']) || pair[1].starts_with([':', '.', '/']);
    words.last().is_some_and(|last| !last.ends_with(':')) && words.windows(2).all(is_joint)
}

impl Display for Invitation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.server, self.code)
    }
}
