//! The people who play on this machine, and what each has to show for it.

mod accounts;
mod career;
mod database;
mod partners;
mod results;
mod retries;
mod runs;
mod saved_runs;
mod saving;
mod scorekeeper;
mod syncing;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::{Connection, Row, TransactionBehavior};
use unicode_normalization::UnicodeNormalization;

pub use self::accounts::Account;
pub use self::career::{DailyBest, PastGame};
use self::database::MIGRATIONS;
pub use self::partners::Partner;
pub(crate) use self::runs::copy_runs;
pub use self::runs::{RunCopy, UnsentRun, UnsentRuns, why_unranked};
pub use self::saved_runs::{LoadedRun, Precision, SavedRun, SavedRunId};
pub use self::scorekeeper::{ProfileChoice, Scorekeeper};
pub use self::syncing::Outbox;
use crate::StoreError;
use crate::error::{Cause, printable};
use crate::storage::{Database, Storage, lock};

/// As many as a partner is shown.
const MOST_NAME_CHARS: usize = 24;

/// The database of profiles. Each method is one transaction, so several programs can have it open at once.
pub struct Profiles {
    storage: Arc<dyn Storage>,
    path: PathBuf,
    connection: Database,
}

/// Tells a profile from every other that its database has ever had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProfileId(i64);

/// Somebody who plays on this machine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
    /// What stays when the name changes.
    pub id: ProfileId,
    /// At most 24 printable characters.
    pub name: String,
}

impl Profile {
    /// What the profile that appears by itself is called.
    pub const DEFAULT_NAME: &str = "Player";
}

impl Profiles {
    pub(crate) fn open(storage: Arc<dyn Storage>, path: &Path) -> Result<Self, StoreError> {
        let connection = database::open(&*storage, path, MIGRATIONS).map_err(|cause| cause.at(path))?;
        Ok(Self { storage, path: path.to_owned(), connection })
    }

    /// Every profile, oldest first. There is always one.
    pub fn list(&self) -> Result<Vec<Profile>, StoreError> {
        self.read(|database| {
            let mut query = database.prepare("SELECT id, name FROM profiles ORDER BY id")?;
            Ok(query.query_map([], profile_of)?.collect::<Result<_, _>>()?)
        })
    }

    /// The one that was chosen last, or else the oldest.
    pub fn chosen(&self) -> Result<Profile, StoreError> {
        let query = "SELECT id, name FROM profiles ORDER BY chosen DESC, id";
        self.read(|database| Ok(database.query_row(query, [], profile_of)?))
    }

    /// Makes this the chosen one, for this copy of the game and for the next.
    pub fn choose(&self, id: ProfileId) -> Result<(), StoreError> {
        let update = "UPDATE profiles SET chosen = (SELECT max(chosen) + 1 FROM profiles) WHERE id = ?";
        self.write(|database| require_profile(database.execute(update, [id.0])?))
    }

    /// Adds a profile, which is not chosen by that.
    pub fn create(&self, name: &str) -> Result<Profile, StoreError> {
        self.write(|database| insert(database, &free_name(database, name, None)?))
    }

    /// Changes a profile's name.
    pub fn rename(&self, id: ProfileId, name: &str) -> Result<(), StoreError> {
        self.write(|database| {
            let name = free_name(database, name, Some(id))?;
            require_profile(database.execute("UPDATE profiles SET name = ? WHERE id = ?", (name, id.0))?)
        })
    }

    /// Deletes a profile, with its statistics, saved runs and tokens. The last one leaves a fresh one behind.
    pub fn delete(&self, id: ProfileId) -> Result<(), StoreError> {
        self.accounts(id)?.iter().try_for_each(|account| self.remove_token(account))?;
        self.write(|database| {
            database.execute("DELETE FROM profiles WHERE id = ?", [id.0])?;
            ensure_a_profile(database)
        })
    }

    /// The profile that a choice means, unless it has yet to be made.
    pub fn find(&self, whose: &ProfileChoice) -> Result<Option<ProfileId>, StoreError> {
        Ok(match whose {
            ProfileChoice::Chosen => Some(self.chosen()?.id),
            ProfileChoice::Profile(id) => Some(*id),
            ProfileChoice::Named(name) => self.read(|database| find(database, name))?.map(|it| it.id),
        })
    }

    /// The profile of that name, which is made if there is none.
    fn named(&self, name: &str) -> Result<Profile, StoreError> {
        self.write(|database| {
            find(database, name.trim())?.map_or_else(|| insert(database, &fit_name(name)?), Ok)
        })
    }

    fn read<T>(&self, query: impl FnOnce(&Connection) -> Result<T, Cause>) -> Result<T, StoreError> {
        self.transact(TransactionBehavior::Deferred, query).map_err(|cause| cause.at(&self.path))
    }

    /// It takes the lock at its start, since SQLite does not wait for one that is asked for halfway.
    fn write<T>(&self, change: impl FnOnce(&Connection) -> Result<T, Cause>) -> Result<T, StoreError> {
        self.transact(TransactionBehavior::Immediate, change)
            .map_err(|cause| cause.in_writing().at(&self.path))
    }

    fn transact<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T, Cause>,
    ) -> Result<T, Cause> {
        let mut connection = lock(&self.connection);
        let transaction = connection.transaction_with_behavior(behavior)?;
        // A newer copy of the game may have migrated it since it was opened.
        database::version(&transaction, MIGRATIONS)?;
        let result = work(&transaction)?;
        transaction.commit()?;
        Ok(result)
    }
}

fn profile_of(row: &Row) -> rusqlite::Result<Profile> {
    Ok(Profile { id: ProfileId(row.get(0)?), name: printable(&row.get::<_, String>(1)?, MOST_NAME_CHARS) })
}

/// The same letters can be spelled in two ways, and the first release stored a name as it was typed.
fn find(database: &Connection, name: &str) -> Result<Option<Profile>, Cause> {
    let mut query = database.prepare("SELECT id, name FROM profiles ORDER BY name = ? DESC, id")?;
    let profiles: Vec<_> = query.query_map([name], profile_of)?.collect::<Result<_, _>>()?;
    Ok(profiles.into_iter().find(|profile| profile.name.nfc().eq(name.nfc())))
}

fn insert(database: &Connection, name: &str) -> Result<Profile, Cause> {
    Ok(database.query_row("INSERT INTO profiles (name) VALUES (?) RETURNING id, name", [name], profile_of)?)
}

fn ensure_a_profile(database: &Connection) -> Result<(), Cause> {
    let insert = "INSERT INTO profiles (name) SELECT ? WHERE NOT EXISTS (SELECT * FROM profiles)";
    Ok(database.execute(insert, [Profile::DEFAULT_NAME]).map(drop)?)
}

fn require_profile(rows: usize) -> Result<(), Cause> {
    if rows == 0 { Err(Cause::Refused("That profile has been deleted.".into())) } else { Ok(()) }
}

fn fit_name(name: &str) -> Result<String, Cause> {
    let name: String = name.trim().nfc().collect();
    if name.is_empty() || printable(&name, MOST_NAME_CHARS) != name {
        let rule = format!("A profile's name has 1 to {MOST_NAME_CHARS} printable characters.");
        return Err(Cause::Refused(rule));
    }
    Ok(name)
}

/// `name` as it is stored, if no profile but `owner` has it.
fn free_name(database: &Connection, name: &str, owner: Option<ProfileId>) -> Result<String, Cause> {
    let name = fit_name(name)?;
    match find(database, &name)? {
        Some(other) if Some(other.id) != owner => {
            Err(Cause::Refused(format!("There is a profile called {name} already.")))
        }
        _ => Ok(name),
    }
}
