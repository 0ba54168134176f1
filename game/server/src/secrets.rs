//! Random values and hashes.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use ring::digest::{SHA256, digest};
use ring::hmac;
use ring::rand::{SecureRandom, SystemRandom};

use crate::database::Database;

pub(crate) fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    SystemRandom::new().fill(&mut bytes).expect("the system has random numbers");
    bytes
}

pub(crate) fn as_text(bytes: impl AsRef<[u8]>) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

/// The first 63 bits of at least eight bytes.
pub(crate) fn as_number(bytes: impl AsRef<[u8]>) -> i64 {
    (u64::from_be_bytes(*bytes.as_ref().first_chunk().expect("there are eight bytes")) >> 1) as i64
}

/// SHA-256, which is enough for a secret that is too long to guess.
pub(crate) fn hash(bytes: impl AsRef<[u8]>) -> impl AsRef<[u8]> {
    digest(&SHA256, bytes.as_ref())
}

/// The key that all the servers of one database share. The first of them makes it up.
pub(crate) struct Secret(hmac::Key);

impl Secret {
    pub(crate) async fn of(database: &Database) -> sqlx::Result<Self> {
        sqlx::query("INSERT INTO secrets VALUES ('server', $1) ON CONFLICT DO NOTHING")
            .bind(random::<32>().to_vec())
            .execute(database.pool())
            .await?;
        let secret: Vec<u8> = sqlx::query_scalar("SELECT secret FROM secrets WHERE name = 'server'")
            .fetch_one(database.pool())
            .await?;
        Ok(Self(hmac::Key::new(hmac::HMAC_SHA256, &secret)))
    }

    /// A hash that nobody without the key can work out. Each use begins `text` with a word of its own.
    pub(crate) fn sign(&self, text: &str) -> hmac::Tag {
        hmac::sign(&self.0, text.as_bytes())
    }
}
