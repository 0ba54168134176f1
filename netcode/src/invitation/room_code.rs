//! The six characters that name a room.

use std::fmt::{self, Debug, Display};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::InvitationError;

pub(super) const LENGTH: usize = 6;
/// Of each pair that looks alike one is left out, and of `0OQ` and `1IL` all are.
const ALPHABET: &[u8] = b"ABCDEFGHJKMNPRSTVWXYZ3479";
const WORK_BITS: u32 = 12;

/// A room's name on a signaling server.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RoomCode([u8; LENGTH]);

impl RoomCode {
    /// The code that a server takes a token with this digest to own. Only one token in 4,096 owns any, which makes a
    /// stranger's search for a given code that much longer.
    pub(crate) fn owned_by(digest: u128) -> Option<Self> {
        (digest.leading_zeros() >= WORK_BITS).then(|| Self::spelled_by(digest))
    }

    /// A gallery's code, which every token has.
    pub(crate) fn spelled_by(digest: u128) -> Self {
        let base = ALPHABET.len() as u128;
        let character = |place| ALPHABET[(digest / base.pow(place as u32) % base) as usize];
        Self(std::array::from_fn(character))
    }

    /// Tells it from most other codes, and can be shown to strangers: a million codes have each hint.
    pub fn hint(self) -> u8 {
        xxhash_rust::xxh3::xxh3_64(&self.0) as u8
    }
}

/// Takes any letter case, spaces and dashes, and reads a look-alike as the character that it resembles.
impl FromStr for RoomCode {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let is_separator =
            |c: &char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}');
        let characters =
            text.chars().filter(|c| !is_separator(c)).map(read).collect::<Result<Vec<_>, _>>()?;
        characters.try_into().map(Self).map_err(|all: Vec<u8>| InvitationError::CodeLength(all.len()))
    }
}

fn read(typed: char) -> Result<u8, InvitationError> {
    let meant = match typed.to_ascii_uppercase() {
        '2' => 'Z',
        '5' => 'S',
        '6' => 'G',
        '8' => 'B',
        'U' => 'V',
        other => other,
    };
    u8::try_from(meant)
        .ok()
        .filter(|byte| ALPHABET.contains(byte))
        .ok_or(InvitationError::CodeCharacter(typed))
}

impl Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl Serialize for RoomCode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for RoomCode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl Debug for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_look_alike_is_read_as_the_character_that_codes_use() {
        assert_eq!("2568u3".parse::<RoomCode>().unwrap().to_string(), "ZSGBV3");
    }
}
