//! The place on a server where a host meets spectators.

use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::ticket::{Secret, TokenDigest};
use crate::{RoomCode, Ticket};

/// A gallery's code, and the token by which a server knows its host. Both come from a ticket's key, which nobody is
/// shown, so they say nothing of the ticket's room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gallery {
    pub(crate) code: RoomCode,
    pub(crate) token: Secret,
}

impl Gallery {
    pub(crate) fn of(ticket: &Ticket) -> Self {
        let hash = Sha256::new().chain_update("Tandem's gallery").chain_update(ticket.key.0).finalize();
        let token = Secret(Uuid::from_bytes(*hash.first_chunk().expect("SHA-256 gives 32 bytes")));
        Self { code: RoomCode::spelled_by(TokenDigest::of(token).number()), token }
    }
}
