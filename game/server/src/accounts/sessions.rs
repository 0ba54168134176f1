//! Tokens: giving them out, finding whose one is, and revoking them.

use std::sync::Arc;

use axum::extract::{FromRequestParts, OptionalFromRequestParts, State};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use sqlx::AnyConnection;
use tandem_api::Session;
use tandem_signaling::Address;

use super::{guesses, names};
use crate::clock::now;
use crate::refusal::{Refusal, Result};
use crate::secrets::{as_text, hash, random};
use crate::shared::{Server, Shared};

/// Another takes the place of the oldest.
const MOST_TOKENS: i64 = 100;

/// The account whose token a request has.
pub(crate) struct Caller {
    pub(crate) account: i64,
    pub(crate) is_admin: bool,
    name_key: String,
    token_hash: String,
}

/// A caller who is one.
pub(crate) struct Admin(pub(crate) Caller);

impl Caller {
    pub(crate) async fn of(headers: &HeaderMap, shared: &Shared) -> Result<Self> {
        let given = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let bearer = given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let token_hash = as_text(hash(bearer.ok_or_else(Refusal::signed_out)?.1.trim()));
        let found: Option<(i64, i64, String)> = sqlx::query_as(
            "SELECT id, is_admin, name_key FROM sessions JOIN accounts ON id = account
             WHERE token_hash = $1 AND expires > $2",
        )
        .bind(&token_hash)
        .bind(now())
        .fetch_optional(shared.database.pool())
        .await?;
        let (account, is_admin, name_key) = found.ok_or_else(Refusal::signed_out)?;
        Ok(Self { account, is_admin: is_admin == 1, name_key, token_hash })
    }

    pub(super) fn is_named(&self, name: &str) -> bool {
        self.name_key == names::key(name)
    }
}

impl FromRequestParts<Arc<Shared>> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, shared: &Arc<Shared>) -> Result<Self> {
        Self::of(&parts.headers, shared).await
    }
}

/// A token that no longer works is still refused, so that its holder finds out.
impl OptionalFromRequestParts<Arc<Shared>> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, shared: &Arc<Shared>) -> Result<Option<Self>> {
        match parts.headers.contains_key(AUTHORIZATION) {
            true => Self::of(&parts.headers, shared).await.map(Some),
            false => Ok(None),
        }
    }
}

impl FromRequestParts<Arc<Shared>> for Admin {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, shared: &Arc<Shared>) -> Result<Self> {
        let caller = Caller::of(&parts.headers, shared).await?;
        caller
            .is_admin
            .then_some(Self(caller))
            .ok_or_else(|| Refusal::forbidden("Only an admin can do that."))
    }
}

/// A new token for somebody who has shown that `account` is theirs.
pub(super) async fn open(
    shared: &Shared,
    writing: &mut AnyConnection,
    account: i64,
    address: Address,
) -> sqlx::Result<Session> {
    sqlx::query(
        "DELETE FROM sessions WHERE account = $1 AND token_hash NOT IN
         (SELECT token_hash FROM sessions WHERE account = $1 ORDER BY expires DESC LIMIT $2)",
    )
    .bind(account)
    .bind(MOST_TOKENS - 1)
    .execute(&mut *writing)
    .await?;
    let (token, expires) = (as_text(random::<32>()), now() + i64::from(shared.limits.token_seconds));
    let insert = sqlx::query("INSERT INTO sessions VALUES ($1, $2, $3)");
    insert.bind(as_text(hash(&token))).bind(account).bind(expires).execute(&mut *writing).await?;
    guesses::trust(shared, writing, account, address).await?;
    let query = sqlx::query_as("SELECT name, is_admin FROM accounts WHERE id = $1");
    let (name, is_admin): (String, i64) = query.bind(account).fetch_one(writing).await?;
    let (account_id, expires) = (account.to_string(), expires as u64);
    Ok(Session { name, account_id, token, expires, is_admin: is_admin == 1, recovery_code: None })
}

pub(super) async fn close_all(writing: &mut AnyConnection, account: i64) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM sessions WHERE account = $1").bind(account).execute(writing).await.map(drop)
}

/// Sign out: revoke the token that this is sent with.
#[utoipa::path(delete, path = "/sessions/current", security(("token" = [])), responses(
    (status = 204, description = "It no longer works"),
))]
pub(crate) async fn revoke_current(State(shared): Server, caller: Caller) -> Result<StatusCode> {
    let revoke = sqlx::query("DELETE FROM sessions WHERE token_hash = $1").bind(caller.token_hash);
    revoke.execute(shared.database.pool()).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Sign out everywhere: revoke all of the account's tokens.
#[utoipa::path(delete, path = "/sessions", security(("token" = [])), responses(
    (status = 204, description = "None of them works"),
))]
pub(crate) async fn revoke_all(State(shared): Server, caller: Caller) -> Result<StatusCode> {
    let mut writing = shared.database.write().await?;
    close_all(&mut writing, caller.account).await?;
    writing.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}
