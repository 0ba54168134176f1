//! What a client asks for when it enters. Codes and tokens have no `Debug`, so that no log can show them.

use std::fmt::{self, Debug, Display};

use serde::Deserialize;

use crate::ownership;

const MAX_CODE_BYTES: usize = 64;
const TOKEN_DIGITS: usize = 32;

/// In upper case. Wider than the game's own codes, because a stock matchbox client names its rooms as it likes.
#[derive(Clone, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Code(String);

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        let is_code = text.len() <= MAX_CODE_BYTES && text.bytes().all(is_allowed);
        is_code.then(|| Self(text.to_ascii_uppercase())).ok_or("not a room code")
    }
}

/// The code of a room's gallery, as the room's host names it.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct GalleryCode([u8; ownership::CODE_LENGTH]);

impl TryFrom<String> for GalleryCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Code::try_from(text)?.0.as_bytes().try_into().map(Self).map_err(|_| "not a gallery's code")
    }
}

impl Display for GalleryCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl Debug for GalleryCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("GalleryCode")
    }
}

/// A secret that the client makes up, and that owns the seat first taken with it.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Token(u128);

impl Token {
    pub(crate) fn digest(self) -> Self {
        Self(ownership::digest(self.0))
    }

    pub(crate) fn owns(self, code: &Code) -> bool {
        ownership::code_owned_by(self.0).is_some_and(|owned| owned == code.0)
    }

    pub(crate) fn spells(self, code: &Code) -> bool {
        ownership::code_spelled_by(self.0) == code.0
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_token = text.len() == TOKEN_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        u128::from_str_radix(&text, 16).ok().filter(|_| is_token).map(Self).ok_or("not a seat token")
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Purpose {
    #[default]
    Host,
    /// The one role that creates no room, so that a mistyped code is an error and not a long wait.
    Join,
    /// Either player of a match, whose room a restarted server has forgotten.
    Return,
    /// The host of a gallery, whose token spells its code.
    Broadcast,
    /// A spectator, who is never let into a room.
    Watch,
}

/// The query of a room's URL. A stock matchbox client sends none of it.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub(crate) struct RoomRequest {
    pub(crate) role: Purpose,
    pub(crate) seat: Option<Token>,
    /// The token of the other player, who may then take a seat that is held for anybody else.
    pub(crate) partner: Option<Token>,
    /// From the code's owner: the digest of the guest's token, who may then take the other seat from anybody.
    pub(crate) guest: Option<Token>,
    /// From the code's owner: where to send a spectator who comes with the room's code.
    pub(crate) gallery: Option<GalleryCode>,
    /// From the owner of a seat: frees the other seat if its owner is away.
    pub(crate) vacate: bool,
}
