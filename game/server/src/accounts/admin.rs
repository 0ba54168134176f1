//! Saying who is an admin, and the list of players that one sees.

use anyhow::Context;
use axum::Json;
use axum::extract::{Query, State};
use serde::Deserialize;
use tandem_api::{AccountEntry, AccountList};
use utoipa::IntoParams;

use super::{Admin, names};
use crate::database::Database;
use crate::limits::PAGE_LINES;
use crate::refusal::Result;
use crate::shared::Server;

/// Gives the name as its owner wrote it.
pub(crate) async fn set_admin(database: &Database, name: &str, is_admin: bool) -> anyhow::Result<String> {
    let mut writing = database.write().await?;
    let found = sqlx::query_scalar("UPDATE accounts SET is_admin = $2 WHERE name_key = $1 RETURNING name")
        .bind(names::key(name))
        .bind(i64::from(is_admin))
        .fetch_optional(&mut *writing)
        .await?;
    writing.commit().await?;
    found.with_context(|| format!("there is no account called {name:?}: sign up in the game first"))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Start {
    /// A name, or the start of one.
    from: Option<String>,
}

/// List accounts by name, for an admin.
#[utoipa::path(get, path = "/accounts", operation_id = "list_accounts", params(Start), security(("token" = [])), responses(
    (status = 200, description = "A page of them", body = AccountList),
    (status = 403, description = "The caller is no admin"),
))]
pub(crate) async fn list(
    State(shared): Server,
    _: Admin,
    Query(start): Query<Start>,
) -> Result<Json<AccountList>> {
    let mut rows: Vec<(String, i64, i64, i64)> = sqlx::query_as(
        "SELECT name, created, is_admin, (SELECT COUNT(*) FROM games WHERE account = id)
         FROM accounts WHERE name_key >= $1 ORDER BY name_key LIMIT $2",
    )
    .bind(names::key(&start.from.unwrap_or_default()))
    .bind(PAGE_LINES as i64 + 1)
    .fetch_all(shared.database.pool())
    .await?;
    let next = (rows.len() > PAGE_LINES).then(|| rows.remove(PAGE_LINES).0);
    let accounts = rows.into_iter().map(|(name, created, is_admin, games)| AccountEntry {
        name,
        created: created as u64,
        games: games as u32,
        is_admin: is_admin == 1,
    });
    Ok(Json(AccountList { accounts: accounts.collect(), next }))
}
