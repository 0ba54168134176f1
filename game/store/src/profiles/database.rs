//! Opening the SQLite file: making sure that it is ours and sound, and migrating it.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use super::ensure_a_profile;
use crate::error::Cause;
use crate::storage::{Database, Storage, lock};

/// The database's `user_version` is how many of these it has had. One that is released never changes.
pub(super) const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/1-profiles.sql"),
    include_str!("../../migrations/2-save-anywhere.sql"),
    include_str!("../../migrations/3-difficulty-and-codex.sql"),
    include_str!("../../migrations/4-accounts.sql"),
];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"TNDM");
/// Some hundred thousand games, or some thousand saved runs.
const MOST_FILE_BYTES: u64 = 128 << 20;
/// How long to wait for another copy of the game, whose transactions take milliseconds.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);
const FOREIGN: Cause = Cause::Foreign("database");

pub(super) fn open(storage: &dyn Storage, path: &Path, migrations: &[&str]) -> Result<Database, Cause> {
    match storage.metadata(path).map(|metadata| metadata.bytes) {
        Ok(length) if length > MOST_FILE_BYTES => return Err(Cause::Oversized(MOST_FILE_BYTES)),
        // SQLite would take it for an empty one, and write over it.
        Ok(1) => return Err(Cause::CutShort(1)),
        Ok(_) => {}
        Err(_) => path.parent().map_or(Ok(()), |it| storage.make_folder(it)).map_err(Cause::unwritable)?,
    }
    let database = storage.connect(path).map_err(|_| Cause::unwritable("it cannot be opened or made"))?;
    prepare(&mut lock(&database), migrations)?;
    Ok(database)
}

fn prepare(connection: &mut Connection, migrations: &[&str]) -> Result<(), Cause> {
    connection.busy_timeout(BUSY_TIMEOUT)?;
    // A migration that rebuilds a table drops the old one, which would take every row that refers to it along.
    connection.pragma_update(None, "foreign_keys", false)?;
    let reading = connection.transaction()?;
    let found = version(&reading, migrations)?;
    let finding: String = reading.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    drop(reading);
    if finding != "ok" {
        return Err(Cause::Damaged(finding));
    }
    if found < migrations.len() {
        migrate(connection, migrations).map_err(Cause::in_writing)?;
    }
    connection.pragma_update(None, "foreign_keys", true)?;
    // A save that does not fit has to fail by itself, and not leave a file that is too large to open.
    let page_bytes: u64 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
    Ok(connection.pragma_update(None, "max_page_count", MOST_FILE_BYTES / page_bytes)?)
}

/// All of them or none. Another copy of the game may have been quicker.
fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<(), Cause> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in &migrations[version(&transaction, migrations)?..] {
        transaction.execute_batch(migration)?;
    }
    ensure_a_profile(&transaction)?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", migrations.len())?;
    Ok(transaction.commit()?)
}

/// How many migrations it has had, unless it is not ours to touch.
pub(super) fn version(database: &Connection, migrations: &[&str]) -> Result<usize, Cause> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_application_id, pragma_user_version";
    let marks: (i32, i64, u32) = database.query_row(query, [], |row| row.try_into())?;
    match (marks.0, usize::try_from(marks.1), marks.2) {
        (0, Ok(0), 0) => Ok(0),
        (APPLICATION_ID, Ok(version), _) if version <= migrations.len() => Ok(version),
        (APPLICATION_ID, Ok(version), _) => Err(Cause::newer("its schema", version, migrations.len())),
        _ => Err(FOREIGN),
    }
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => FOREIGN,
            // What is not SQLite's own error is a row that no release would have written.
            Some(ErrorCode::DatabaseCorrupt) | None => Self::damaged(error),
            Some(_) => Self::Unreadable(error.to_string()),
        }
    }
}

impl Cause {
    /// The same cause, met with in the course of a write.
    pub(super) fn in_writing(self) -> Self {
        if let Self::Unreadable(how) = self { Self::Unwritable(how) } else { self }
    }
}
