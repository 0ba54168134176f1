//! Which account a profile has on each server, and the tokens that stand for their passwords.

use std::io::ErrorKind;
use std::path::PathBuf;

use rusqlite::{Connection, OptionalExtension};
use tandem_api::Session;

use super::{MOST_NAME_CHARS, ProfileId, Profiles, find, insert};
use crate::StoreError;
use crate::error::{Cause, printable};

const TOKEN_FOLDER: &str = "accounts";
const MOST_TOKEN_FILE_BYTES: usize = 2048;

/// A profile's account on one server. It has no `Debug`, so that no log can show its token.
#[derive(Clone, PartialEq, Eq)]
pub struct Account {
    pub(super) row: i64,
    account_id: String,
    /// Whose it is.
    pub profile: ProfileId,
    /// The address of the server, which alone may be sent the token.
    pub server: String,
    /// What it is called there.
    pub name: String,
    /// As of the last sync.
    pub is_admin: bool,
    /// While it is signed in.
    pub token: Option<String>,
}

impl Account {
    /// Whether `other` comes of the same signing in, and has the same token.
    pub fn is_same_session(&self, other: &Self) -> bool {
        (self.row, &self.token) == (other.row, &other.token)
    }

    /// A token's file begins with this, since it can outlast the database that gave it its name.
    fn token_prefix(&self) -> String {
        format!("{}\n{}\n", self.server, self.account_id)
    }
}

impl Profiles {
    /// A profile's accounts, at most one for each server.
    pub fn accounts(&self, id: ProfileId) -> Result<Vec<Account>, StoreError> {
        let accounts = self.read(|database| Ok(accounts_of(database, id)?))?.into_iter();
        Ok(accounts.map(|account| Account { token: self.token_of(&account), ..account }).collect())
    }

    /// Attaches a profile to the account of `session`, whose server is then offered its whole history.
    ///
    /// Two people's games could never be parted again. So if the profile belongs to another account on that server,
    /// the session goes to a profile of its own, which is made if there is none. It returns the one that it went to.
    pub fn attach(&self, id: ProfileId, server: &str, session: &Session) -> Result<ProfileId, StoreError> {
        let on_server = |database: &Connection, id| {
            accounts_of(database, id).map(|all| all.into_iter().find(|account| account.server == server))
        };
        let (earlier, account) = self.write(|database| {
            // One of the same name has been deleted and made again.
            let is_anothers = on_server(database, id)?.is_some_and(|it| {
                it.account_id != session.account_id && it.name.to_lowercase() != session.name.to_lowercase()
            });
            let id = if is_anothers { own_profile(database, server, session)? } else { id };
            let earlier = on_server(database, id)?;
            database.execute("DELETE FROM accounts WHERE profile = ? AND server = ?", (id.0, server))?;
            database.execute(
                "INSERT INTO accounts (profile, server, account_id, name, is_admin) VALUES (?, ?, ?, ?, ?)",
                (id.0, server, &session.account_id, &session.name, session.is_admin),
            )?;
            Ok((earlier, on_server(database, id)?.ok_or(Cause::damaged("it has lost an account"))?))
        })?;
        earlier.iter().try_for_each(|earlier| self.remove_token(earlier))?;
        self.keep_token(&account, &session.token)?;
        Ok(account.profile)
    }

    /// Stores an account's new token, where only the folder's owner can read it.
    pub fn keep_token(&self, account: &Account, token: &str) -> Result<(), StoreError> {
        let (folder, file) = (self.path.with_file_name(TOKEN_FOLDER), self.token_file(account));
        let made = self.storage.make_folder(&folder).inspect(|()| self.storage.make_private(&folder));
        made.and_then(|()| self.storage.rewrite(&file, &(account.token_prefix() + token)))
            .map_err(|error| Cause::unwritable(error).at(&file))
    }

    /// Forgets the account's token, unless another copy of the game has replaced it. What waits to be sent stays.
    pub fn sign_out(&self, account: &Account) -> Result<(), StoreError> {
        if self.token_of(account) == account.token { self.remove_token(account) } else { Ok(()) }
    }

    /// Forgets the account. Its profile keeps every game.
    pub fn detach(&self, account: &Account) -> Result<(), StoreError> {
        self.remove_token(account)?;
        self.write(|database| {
            Ok(database.execute("DELETE FROM accounts WHERE id = ?", [account.row]).map(drop)?)
        })
    }

    pub(super) fn remove_token(&self, account: &Account) -> Result<(), StoreError> {
        let file = self.token_file(account);
        match self.storage.remove(&file) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(Cause::unwritable(error).at(&file)),
            _ => Ok(()),
        }
    }

    fn token_of(&self, account: &Account) -> Option<String> {
        let text = self.storage.read_text(&self.token_file(account), MOST_TOKEN_FILE_BYTES).ok()?;
        let token = text.strip_prefix(&account.token_prefix())?.trim_end();
        (!token.is_empty() && token.chars().all(|it| it.is_ascii_graphic())).then(|| token.to_owned())
    }

    fn token_file(&self, account: &Account) -> PathBuf {
        self.path.with_file_name(TOKEN_FOLDER).join(format!("{}.token", account.row))
    }
}

fn accounts_of(database: &Connection, profile: ProfileId) -> rusqlite::Result<Vec<Account>> {
    let mut query = database.prepare("SELECT * FROM accounts WHERE profile = ? ORDER BY id")?;
    let accounts = query.query_map([profile.0], |row| {
        Ok(Account {
            row: row.get("id")?,
            account_id: row.get("account_id")?,
            profile,
            server: row.get("server")?,
            name: printable(&row.get::<_, String>("name")?, MOST_NAME_CHARS),
            is_admin: row.get("is_admin")?,
            token: None,
        })
    });
    accounts?.collect()
}

/// The profile that has this account, or else a new one that is named after it.
fn own_profile(database: &Connection, server: &str, session: &Session) -> Result<ProfileId, Cause> {
    let query = "SELECT profile FROM accounts WHERE server = ? AND account_id = ?";
    if let Some(id) = database.query_row(query, (server, &session.account_id), |row| row.get(0)).optional()? {
        return Ok(ProfileId(id));
    }
    let (mut name, mut number) = (printable(&session.name, MOST_NAME_CHARS), 1);
    while find(database, &name)?.is_some() {
        number += 1;
        name = format!("{} {number}", printable(&session.name, MOST_NAME_CHARS - 6));
    }
    Ok(insert(database, &name)?.id)
}
