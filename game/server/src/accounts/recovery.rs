//! Replacing a password, by the present one or by the recovery code.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use sqlx::AnyConnection;
use tandem_api::{PasswordChange, Recovery, Session};
use tandem_signaling::Address;

use super::guesses::Guess;
use super::passwords::{self, Hasher};
use super::{Caller, names, sessions};
use crate::allowances::{self, Allowance};
use crate::json::JsonBody;
use crate::refusal::{Refusal, Result};
use crate::secrets::{as_text, hash, random};
use crate::shared::{Server, Shared};

/// That of room codes, in which no two look alike.
const ALPHABET: &[u8] = b"ABCDEFGHJKMNPRSTVWXYZ3479";
/// Together 92 bits. So guesses need no limit by account, which a stranger could use up.
const GROUPS: usize = 4;
const GROUP_LETTERS: usize = 5;
const HOURLY_FROM_AN_ADDRESS: u32 = 20;

pub(super) fn new_code() -> String {
    let (mut number, base) = (u128::from_le_bytes(random()), ALPHABET.len() as u128);
    let mut letter = |_| {
        number /= base;
        char::from(ALPHABET[(number % base) as usize])
    };
    [(); GROUPS].map(|()| (0..GROUP_LETTERS).map(&mut letter).collect::<String>()).join("-")
}

pub(super) fn hash_of(code: &str) -> String {
    as_text(hash(code.replace(|character: char| !character.is_alphanumeric(), "").to_uppercase()))
}

/// Change the password, and revoke every earlier token.
#[utoipa::path(put, path = "/accounts/{name}/password", params(("name" = String, Path)), security(("token" = [])),
    request_body = PasswordChange, responses(
    (status = 200, description = "A new token", body = Session),
    (status = 403, description = "The present password is wrong, or the account is not the caller's"),
    (status = 422, description = "The new password breaks a rule"),
))]
pub(crate) async fn change_password(
    State(shared): Server,
    Extension(address): Extension<Address>,
    caller: Caller,
    Path(name): Path<String>,
    JsonBody(PasswordChange { password, new_password }): JsonBody<PasswordChange>,
) -> Result<Json<Session>> {
    if !caller.is_named(&name) {
        return Err(Refusal::forbidden("Only its owner can change an account's password."));
    }
    passwords::check_new(&new_password)?;
    let hasher = Hasher::wait_for(&shared).await?;
    let guess = Guess::check(&shared, &hasher, address, &name, &password).await?;
    let password_hash = hasher.hash(&new_password).await?;
    let wrong = Refusal::forbidden("The present password is wrong. Try again, or use your recovery code.");
    let (account, mut writing) = guess.accept(&shared).await?.ok_or(wrong)?;
    let session = replace_password(&shared, &mut writing, account, &password_hash, address).await?;
    writing.commit().await?;
    Ok(Json(session))
}

/// Replace a forgotten password, and revoke every earlier token.
#[utoipa::path(post, path = "/recoveries", request_body = Recovery, responses(
    (status = 200, description = "A new token, and the code that replaces the one that was used", body = Session),
    (status = 401, description = "The name or the code is wrong"),
    (status = 422, description = "The new password breaks a rule"),
    (status = 429, description = "The address has tried too many"),
))]
pub(crate) async fn recover(
    State(shared): Server,
    Extension(address): Extension<Address>,
    JsonBody(Recovery { name, recovery_code, new_password }): JsonBody<Recovery>,
) -> Result<Json<Session>> {
    passwords::check_new(&new_password)?;
    let cause = "Too many recovery codes were tried from your address.";
    let tries =
        Allowance::hourly(&shared, &format!("recoveries {}", address.0), HOURLY_FROM_AN_ADDRESS, cause);
    allowances::spend(&shared, &[tries]).await?;
    let password_hash = Hasher::wait_for(&shared).await?.hash(&new_password).await?;
    let (mut writing, new_code) = (shared.database.write().await?, new_code());
    let account: Option<i64> = sqlx::query_scalar(
        "UPDATE accounts SET recovery_hash = $3 WHERE name_key = $1 AND recovery_hash = $2 RETURNING id",
    )
    .bind(names::key(&name))
    .bind(hash_of(&recovery_code))
    .bind(hash_of(&new_code))
    .fetch_optional(&mut *writing)
    .await?;
    let wrong = "The name or the recovery code is wrong. A code works once, and then there is a new one.";
    let account = account.ok_or(Refusal::new(StatusCode::UNAUTHORIZED, wrong))?;
    let session = replace_password(&shared, &mut writing, account, &password_hash, address).await?;
    writing.commit().await?;
    tracing::info!(account, "recovered an account");
    Ok(Json(Session { recovery_code: Some(new_code), ..session }))
}

async fn replace_password(
    shared: &Shared,
    writing: &mut AnyConnection,
    account: i64,
    password_hash: &str,
    address: Address,
) -> sqlx::Result<Session> {
    let replace = sqlx::query("UPDATE accounts SET password_hash = $2 WHERE id = $1");
    replace.bind(account).bind(password_hash).execute(&mut *writing).await?;
    sessions::close_all(writing, account).await?;
    sessions::open(shared, writing, account, address).await
}
