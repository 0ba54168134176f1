//! Making an account, signing in to it and deleting it.

pub(crate) mod admin;
mod guesses;
mod names;
mod passwords;
pub(crate) mod recovery;
pub(crate) mod sessions;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use sqlx::AnyConnection;
use tandem_api::{Credentials, Session};
use tandem_signaling::Address;

pub(crate) use admin::set_admin;
pub(crate) use sessions::{Admin, Caller};

use self::guesses::Guess;
use self::passwords::Hasher;
use crate::allowances::{self, Allowance};
use crate::boards::entries;
use crate::clock::now;
use crate::database::Database;
use crate::json::JsonBody;
use crate::refusal::{Refusal, Result};
use crate::secrets::{as_number, random};
use crate::shared::Server;

/// The id of the account that has this name, in any letter case and Unicode form.
pub(crate) async fn named(database: &Database, name: &str) -> Result<i64> {
    let found = find(&mut *database.pool().acquire().await?, name).await?;
    found.ok_or_else(|| Refusal::not_found("There is no account of that name."))
}

async fn find(connection: &mut AnyConnection, name: &str) -> sqlx::Result<Option<i64>> {
    let query = sqlx::query_scalar("SELECT id FROM accounts WHERE name_key = $1");
    query.bind(names::key(name)).fetch_optional(connection).await
}

async fn check_free(connection: &mut AnyConnection, name: &str) -> Result<()> {
    let taken = Refusal::new(StatusCode::CONFLICT, "That name is taken. Choose another, or sign in.");
    find(connection, name).await?.map_or(Ok(()), |_| Err(taken))
}

/// Make an account.
#[utoipa::path(post, path = "/accounts", request_body = Credentials, responses(
    (status = 201, description = "It is signed in, and this has its recovery code", body = Session),
    (status = 409, description = "The name is taken, in some letter case or Unicode form"),
    (status = 422, description = "The name or the password breaks a rule"),
    (status = 429, description = "The address has made too many"),
))]
pub(crate) async fn sign_up(
    State(shared): Server,
    Extension(address): Extension<Address>,
    JsonBody(Credentials { name, password }): JsonBody<Credentials>,
) -> Result<(StatusCode, Json<Session>)> {
    let name = names::fit(&name).map_err(Refusal::unfit)?;
    passwords::check_new(&password)?;
    check_free(&mut *shared.database.pool().acquire().await?, &name).await?;
    let (most, cause) =
        (shared.limits.max_sign_ups_per_hour, "Too many accounts were made from your address.");
    allowances::spend(
        &shared,
        &[Allowance::hourly(&shared, &format!("sign-ups {}", address.0), most, cause)],
    )
    .await?;
    let password_hash = Hasher::wait_for(&shared).await?.hash(&password).await?;

    let (account, recovery_code) = (as_number(random::<8>()), recovery::new_code());
    let mut writing = shared.database.write().await?;
    check_free(&mut writing, &name).await?;
    sqlx::query(
        "INSERT INTO accounts (id, name, name_key, password_hash, recovery_hash, created)
         VALUES ($1, $2, $3, $4, $5, $6)",
    )
    .bind(account)
    .bind(&name)
    .bind(names::key(&name))
    .bind(password_hash)
    .bind(recovery::hash_of(&recovery_code))
    .bind(now())
    .execute(&mut *writing)
    .await?;
    let session = sessions::open(&shared, &mut writing, account, address).await?;
    writing.commit().await?;
    tracing::info!(account, "signed up");
    Ok((StatusCode::CREATED, Json(Session { recovery_code: Some(recovery_code), ..session })))
}

/// Sign in.
#[utoipa::path(post, path = "/sessions", request_body = Credentials, responses(
    (status = 200, description = "A new token", body = Session),
    (status = 401, description = "The name or the password is wrong"),
    (status = 429, description = "Too many wrong ones were tried"),
))]
pub(crate) async fn sign_in(
    State(shared): Server,
    Extension(address): Extension<Address>,
    JsonBody(Credentials { name, password }): JsonBody<Credentials>,
) -> Result<Json<Session>> {
    let hasher = Hasher::wait_for(&shared).await?;
    let guess = Guess::check(&shared, &hasher, address, &name, &password).await?;
    let wrong = "The name or the password is wrong. Try again, or use your recovery code.";
    let (account, mut writing) =
        guess.accept(&shared).await?.ok_or(Refusal::new(StatusCode::UNAUTHORIZED, wrong))?;
    let session = sessions::open(&shared, &mut writing, account, address).await?;
    writing.commit().await?;
    Ok(Json(session))
}

/// Delete an account, with its games and its runs.
///
/// A run that its partner has sent too stays, under the partner's name alone.
#[utoipa::path(delete, path = "/accounts/{name}", params(("name" = String, Path)), security(("token" = [])), responses(
    (status = 204, description = "It is gone"),
    (status = 403, description = "The caller is neither its owner nor an admin"),
    (status = 404, description = "An admin has named no account"),
))]
pub(crate) async fn delete(
    State(shared): Server,
    caller: Caller,
    Path(name): Path<String>,
) -> Result<StatusCode> {
    if !caller.is_admin && !caller.is_named(&name) {
        return Err(Refusal::forbidden("Only its owner or an admin can delete an account."));
    }
    let account = if caller.is_admin { named(&shared.database, &name).await? } else { caller.account };
    let mut writing = shared.database.write().await?;
    entries::remove_account(&mut writing, account).await?;
    sqlx::query("DELETE FROM accounts WHERE id = $1").bind(account).execute(&mut *writing).await?;
    writing.commit().await?;
    tracing::info!(account, by = caller.account, "deleted an account");
    Ok(StatusCode::NO_CONTENT)
}
