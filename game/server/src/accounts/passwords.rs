//! Hashing passwords with Argon2id, a few at a time and off the threads that serve.

use std::time::Duration;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tandem_api::{LEAST_PASSWORD_CHARS, MOST_PASSWORD_CHARS};
use tokio::sync::SemaphorePermit;
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use unicode_normalization::UnicodeNormalization;

use crate::refusal::{Refusal, Result};
use crate::shared::Shared;

const LONGEST_WAIT: Duration = Duration::from_secs(15);

pub(super) fn check_new(password: &str) -> Result<()> {
    if (LEAST_PASSWORD_CHARS..=MOST_PASSWORD_CHARS).contains(&password.nfc().count()) {
        return Ok(());
    }
    Err(Refusal::unfit(format!(
        "A password has from {LEAST_PASSWORD_CHARS} to {MOST_PASSWORD_CHARS} characters."
    )))
}

/// A turn at hashing.
pub(super) struct Hasher<'a> {
    _permit: SemaphorePermit<'a>,
}

impl<'a> Hasher<'a> {
    pub(super) async fn wait_for(shared: &'a Shared) -> Result<Self> {
        match timeout(LONGEST_WAIT, shared.password_hashes.acquire()).await {
            Ok(Ok(_permit)) => Ok(Self { _permit }),
            _ => Err(Refusal::busy("Too many players are signing in. Try again in a moment.")),
        }
    }

    pub(super) async fn hash(&self, password: &str) -> Result<String> {
        let password = normal(password);
        let hash = spawn_blocking(move || Argon2::default().hash_password(password.as_bytes())).await?;
        hash.map(|hash| hash.to_string()).map_err(Refusal::fault)
    }

    pub(super) async fn matches(&self, password: &str, hash: &str) -> Result<bool> {
        let (password, hash) = (normal(password), PasswordHash::new(hash).map_err(Refusal::fault)?);
        Ok(spawn_blocking(move || Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
            .await?)
    }
}

/// Two keyboards can give different code points for the same letters.
fn normal(password: &str) -> String {
    password.nfkc().collect()
}
