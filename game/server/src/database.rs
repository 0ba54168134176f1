//! One body of SQL on SQLite or PostgreSQL, with one writer at a time on either.

pub(crate) mod backup;
mod place;

use std::ops::{Deref, DerefMut};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{Any, AnyConnection, AnyPool, ConnectOptions, Connection, Executor, SqlStr, Transaction};
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::timeout;

pub(crate) use place::{Place, PlaceFlags};

/// In order. One that has been released is never edited: its checksum is in every database.
const MIGRATIONS: [(&str, &str); 1] =
    [("accounts and boards", include_str!("../migrations/1-accounts-and-boards.sql"))];

const MOST_CONNECTIONS: u32 = 8;
/// For a connection, and for a turn at writing.
const PATIENCE: Duration = Duration::from_secs(10);

/// What has to be said differently to each kind of database.
struct Dialect {
    settings: &'static str,
    begin_writing: &'static str,
    /// Where beginning is not enough to keep other writers out.
    lock: Option<&'static str>,
}

/// The image has no folder for temporary files.
const SQLITE: Dialect = Dialect {
    settings: "PRAGMA busy_timeout = 10000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
               PRAGMA temp_store = MEMORY",
    begin_writing: "BEGIN IMMEDIATE",
    lock: None,
};

/// A server that vanishes while it writes holds the others up for no longer than the first timeout. Boards differ so
/// much in size that no one plan suits them all, and compiling a plan takes longer than any query here.
const POSTGRES: Dialect = Dialect {
    settings: "SET idle_in_transaction_session_timeout = '10s'; SET lock_timeout = '15s'; SET synchronous_commit = on;
               SET plan_cache_mode = force_custom_plan; SET jit = off; SET client_min_messages = warning",
    begin_writing: "BEGIN ISOLATION LEVEL READ COMMITTED",
    lock: Some("SELECT pg_advisory_xact_lock(3536)"),
};

pub(crate) struct Database {
    pool: AnyPool,
    dialect: &'static Dialect,
    /// Writers wait here, in order, and not each on a connection that a reader could use.
    turn: Mutex<()>,
}

/// A transaction beside which no other writes, on any server. So what it reads stays true until it commits.
pub(crate) struct Writing<'a> {
    transaction: Transaction<'static, Any>,
    _turn: MutexGuard<'a, ()>,
}

impl Database {
    /// Makes it if there is none, and brings it up to this release's format.
    pub(crate) async fn open(place: &Place) -> Result<Self> {
        let opening = async {
            match place {
                Place::Postgres(url) => Self::migrated(url, &POSTGRES).await,
                Place::Folder(folder) => {
                    // SQLite has no lock of its own for two servers that migrate at once.
                    let _lock = place::lock(folder)?;
                    Self::open_file(&folder.join(place::FILE)).await
                }
            }
        };
        opening.await.with_context(|| format!("cannot open {place}"))
    }

    async fn open_file(file: &Path) -> Result<Self> {
        if !file.exists() {
            // SQLite gives its journal the same permissions.
            place::create_private(file)?;
        }
        Self::migrated(&sqlite_url(file)?, &SQLITE).await
    }

    async fn migrated(url: &str, dialect: &'static Dialect) -> Result<Self> {
        // A pool would try again until it timed out, and then not say why.
        let mut first = connect(url).await?;
        first.execute(dialect.settings).await?;
        match migrator().run(&mut first).await {
            Err(MigrateError::VersionMissing(format)) => {
                bail!(
                    "its format is {format}, from a newer version of Tandem, and this one reads up to {}",
                    MIGRATIONS.len()
                )
            }
            outcome => outcome?,
        }
        first.close().await?;
        let pool = AnyPoolOptions::new()
            .max_connections(MOST_CONNECTIONS)
            .acquire_timeout(PATIENCE)
            .after_connect(|connection, _| {
                Box::pin(async { connection.execute(dialect.settings).await.map(drop) })
            })
            .connect_lazy_with(options(url)?);
        Ok(Self { pool, dialect, turn: Mutex::new(()) })
    }

    /// For reading, and for a change that is one statement.
    pub(crate) fn pool(&self) -> &AnyPool {
        &self.pool
    }

    pub(crate) async fn write(&self) -> sqlx::Result<Writing<'_>> {
        let _turn = timeout(PATIENCE, self.turn.lock()).await.map_err(|_| sqlx::Error::PoolTimedOut)?;
        let mut transaction = self.pool.begin_with(self.dialect.begin_writing).await?;
        if let Some(lock) = self.dialect.lock {
            transaction.execute(lock).await?;
        }
        Ok(Writing { transaction, _turn })
    }
}

impl Writing<'_> {
    /// Once this has returned, the changes are on the disk. Without it there are none.
    pub(crate) async fn commit(self) -> sqlx::Result<()> {
        self.transaction.commit().await
    }
}

impl Deref for Writing<'_> {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        &self.transaction
    }
}

impl DerefMut for Writing<'_> {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        &mut self.transaction
    }
}

fn migrator() -> Migrator {
    let numbered = (1..).zip(MIGRATIONS).map(|(number, (name, sql))| {
        Migration::new(number, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    Migrator::with_migrations(numbered.collect())
}

fn sqlite_url(file: &Path) -> Result<String> {
    let file = std::path::absolute(file)?;
    let path = file.to_str().context("its path is not UTF-8")?;
    Ok(format!("sqlite:{}", utf8_percent_encode(path, NON_ALPHANUMERIC)))
}

fn options(url: &str) -> sqlx::Result<AnyConnectOptions> {
    sqlx::any::install_default_drivers();
    Ok(url.parse::<AnyConnectOptions>()?.disable_statement_logging())
}

async fn connect(url: &str) -> Result<AnyConnection> {
    Ok(timeout(PATIENCE, options(url)?.connect()).await.context("it does not answer")??)
}
