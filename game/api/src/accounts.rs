//! Signing up and in. What holds a secret has no `Debug`, so that no log can show it.
//!
//! `DELETE /sessions/current` revokes the caller's token, and `DELETE /sessions` all of the account's.
//! `DELETE /accounts/{name}` is for its owner or an admin.

use serde::{Deserialize, Serialize};

/// As many as a partner is shown.
pub const MOST_NAME_CHARS: usize = 24;
/// There is no other rule for a password.
pub const LEAST_PASSWORD_CHARS: usize = 8;
/// Room for any passphrase.
pub const MOST_PASSWORD_CHARS: usize = 256;

/// For `POST /accounts` and `POST /sessions`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Credentials {
    /// In any letter case and Unicode form.
    pub name: String,
    /// From 8 to 256 characters.
    pub password: String,
}

/// For `PUT /accounts/{name}/password`, with a token. Every earlier token is revoked.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PasswordChange {
    /// The present one.
    pub password: String,
    /// What replaces it.
    pub new_password: String,
}

/// For `POST /recoveries`. Every earlier token is revoked, and the code is replaced.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Recovery {
    /// The account's.
    pub name: String,
    /// As it was given, in any letter case, with or without its dashes.
    pub recovery_code: String,
    /// What replaces the forgotten one.
    pub new_password: String,
}

/// The answer to each of those.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Session {
    /// As its owner first wrote it.
    pub name: String,
    /// Tells the account from an earlier one of the same name, and from those of other servers.
    pub account_id: String,
    /// What stands for the password from now on.
    pub token: String,
    /// When it no longer does.
    pub expires: u64,
    /// Whether the account can list and delete others, and their runs.
    pub is_admin: bool,
    /// Given once, at sign-up and after each recovery.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recovery_code: Option<String>,
}

/// An admin's `GET /accounts?from=NAME`, in the order of the names from that one on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct AccountList {
    /// At most 20.
    pub accounts: Vec<AccountEntry>,
    /// The `from` of the next page.
    pub next: Option<String>,
}

/// A line of that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct AccountEntry {
    /// As its owner first wrote it.
    pub name: String,
    /// When it was made.
    pub created: u64,
    /// How many it has sent.
    pub games: u32,
    /// Whether it is an admin's.
    pub is_admin: bool,
}
