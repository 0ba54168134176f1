//! Proving who we are without giving anything away.
//!
//! The server is shown a token, and the partner a signature. Neither can be worked out from the other, and a
//! signature is good for one connection only, so nobody receives what would let them pose as us.

use std::fmt::{self, Debug, Display};

use ring::signature::{ED25519, Ed25519KeyPair, KeyPair, UnparsedPublicKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

/// 128 bits that must not be guessed. It has no `Display`, and its `Debug` hides them, so that no log shows one.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Secret(pub(crate) Uuid);

impl Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Secret")
    }
}

impl Secret {
    pub(crate) fn random() -> Self {
        Self(Uuid::new_v4())
    }
}

/// Names a seat token to the server, and cannot be used in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TokenDigest([u8; 16]);

impl TokenDigest {
    pub(crate) fn of(token: Secret) -> Self {
        Self(*Sha256::digest(token.0).first_chunk().expect("SHA-256 gives 32 bytes"))
    }

    pub(crate) fn number(self) -> u128 {
        u128::from_be_bytes(self.0)
    }
}

impl Display for TokenDigest {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:032x}", self.number())
    }
}

/// What a partner knows us by. None of it is secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Identity {
    public_key: [u8; 32],
    pub(crate) seat: TokenDigest,
}

impl Identity {
    pub(crate) fn has_signed(&self, message: &[u8], signature: &[u8]) -> bool {
        UnparsedPublicKey::new(&ED25519, self.public_key).verify(message, signature).is_ok()
    }
}

/// The means to prove an [`Identity`].
pub(crate) struct Signer {
    keys: Ed25519KeyPair,
    pub(crate) identity: Identity,
}

impl Signer {
    pub(crate) fn new(key: Secret, token: Secret) -> Self {
        let seed = Sha256::new().chain_update("Tandem's signing key").chain_update(key.0).finalize();
        let keys = Ed25519KeyPair::from_seed_unchecked(&seed).expect("any 32 bytes are a seed");
        let public_key = keys.public_key().as_ref().try_into().expect("a public key has 32 bytes");
        Self { keys, identity: Identity { public_key, seat: TokenDigest::of(token) } }
    }

    pub(crate) fn sign(&self, message: &[u8]) -> Vec<u8> {
        self.keys.sign(message).as_ref().to_vec()
    }
}
