//! What a host and a spectator send each other, all of it on the reliable channel.
//!
//! A hello begins with [`MAGIC`] and the version for ever. Any change to the rest needs a new [`VERSION`].

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::bytes::{from_bincode, to_bincode};
use crate::protocol::Snapshot;
use crate::protocol::codec::{self, FRAGMENT_BYTES, MAX_CONTROL_BYTES};
use crate::ticket::Secret;
use crate::{Failure, RoomCode, RulesId};

const MAGIC: &[u8] = b"Tandem's spectators";
const VERSION: u32 = 1;
pub(super) const MAX_NAME_CHARS: usize = 24;

/// A number that cannot be guessed. As bytes its length is fixed, so that a packet's does not depend on chance.
pub(super) type Nonce = [u8; 4];

/// The host says one on each connection that opens, and a spectator answers on the one that they choose.
#[derive(Serialize, Deserialize)]
pub(super) struct Hello {
    rules: RulesId,
    pub(super) spectator: Option<Introduction>,
    /// A path that carries the hello carries a snapshot.
    padding: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Introduction {
    pub(super) name: String,
    /// The same on each of a spectator's connections.
    pub(super) pass: Secret,
    /// Where to go on from, after a reconnect.
    pub(super) position: Option<Position>,
}

/// The number of an entry in a host's log.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Position {
    /// Not a count, which would begin again after a crash.
    pub(super) log: Nonce,
    pub(super) entry: u32,
}

impl Hello {
    pub(super) fn packet(rules: RulesId, spectator: Option<Introduction>) -> Vec<u8> {
        let hello = Self { rules, spectator, padding: vec![0; FRAGMENT_BYTES] };
        [MAGIC, &VERSION.to_le_bytes(), &codec::encode(&hello)].concat()
    }

    /// A packet that is no hello gives `None`.
    pub(super) fn read(packet: &[u8], ours: &RulesId) -> Option<Result<Self, Failure>> {
        let (&version, rest) = packet.strip_prefix(MAGIC)?.split_first_chunk()?;
        if version != VERSION.to_le_bytes() {
            return Some(Err(Failure::ProtocolMismatch {
                ours: VERSION,
                theirs: u32::from_le_bytes(version),
            }));
        }
        let hello: Self = codec::decode(rest)?;
        Some(ours.require_same(&hello.rules).map(|()| hello))
    }
}

/// From the host, after the hellos.
#[derive(Serialize, Deserialize)]
pub(super) enum Packet {
    /// The next bytes of a stream of [`Message`]s. With none it is a heartbeat.
    Data {
        /// Only somebody who has the packet can acknowledge it.
        tag: Nonce,
        bytes: Vec<u8>,
    },
    Goodbye(Farewell),
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Farewell {
    Full,
    Removed,
    /// To a stranger who has come by a code that the host is leaving.
    Moved,
    Disallowed,
    HostLeft,
}

/// From a spectator, after the hellos.
#[derive(Serialize, Deserialize)]
pub(super) enum Reply {
    /// All has arrived, up to the packet with this tag.
    Ack(Nonce),
    /// Our game has another checksum than yours.
    Resync,
    /// Also the answer to the host's.
    Goodbye,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Message<Input> {
    Info(Info),
    /// The game is this one now, or there is none, and the log goes on from `position`.
    Restart {
        position: Position,
        snapshot: Option<Snapshot>,
        is_finished: bool,
    },
    /// Confirmed inputs, and the checksum of the game after them.
    Ticks {
        inputs: Vec<[Input; 2]>,
        checksum: u64,
    },
    /// The game as it stands is the result.
    Finished,
}

/// What is not in the log. It is sent on each connection, and again when it changes.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Info {
    /// Where to reconnect.
    pub(super) gallery: RoomCode,
    pub(super) names: [String; 2],
    pub(super) seat: Option<SeatOffer>,
}

/// The one way in which a spectator learns the room's code.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct SeatOffer {
    pub(super) room: RoomCode,
    /// Tells it from the last.
    pub(super) number: u32,
}

impl<Input: Serialize + DeserializeOwned> Message<Input> {
    /// As it is in the stream, behind its length.
    pub(super) fn framed(&self) -> Vec<u8> {
        let bytes = to_bincode(self);
        [&(bytes.len() as u32).to_le_bytes(), &bytes[..]].concat()
    }

    /// Takes the first message out of `stream`, once all of it has come.
    pub(super) fn take(stream: &mut Vec<u8>) -> Result<Option<Self>, Garbled> {
        let Some((&length, rest)) = stream.split_first_chunk() else { return Ok(None) };
        let length = Some(u32::from_le_bytes(length) as usize).filter(|&it| it <= MAX_CONTROL_BYTES);
        let Some(bytes) = rest.get(..length.ok_or(Garbled)?) else { return Ok(None) };
        let message = from_bincode::<_, MAX_CONTROL_BYTES>(bytes).ok_or(Garbled)?;
        stream.drain(..size_of::<u32>() + bytes.len());
        Ok(Some(message))
    }
}

/// A stream that cannot be read any further.
pub(super) struct Garbled;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mismatch_is_named_even_in_a_hello_from_a_later_release() {
        let failure = |packet: Vec<u8>| Hello::read(&packet, &RulesId::new("chess", 3)).unwrap().err();
        let of = |game, version| failure(Hello::packet(RulesId::new(game, version), None));
        assert_eq!(of("chess", 3), None);
        assert_eq!(of("chess", 4), Some(Failure::RulesMismatch { ours: 3, theirs: 4 }));
        assert_eq!(of("go", 3), Some(Failure::GameMismatch { ours: "chess".into(), theirs: "go".into() }));
        let later = [MAGIC, &900_u32.to_le_bytes(), b"reshaped"].concat();
        assert_eq!(failure(later), Some(Failure::ProtocolMismatch { ours: VERSION, theirs: 900 }));
    }

    #[test]
    fn a_message_that_claims_gigabytes_is_not_waited_for() {
        assert!(Message::<u8>::take(&mut vec![0xff; 4]).is_err());
    }
}
