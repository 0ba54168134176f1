//! Copying an SQLite database while it is in use, and bringing the copy back. PostgreSQL has tools of its own.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sqlx::Connection;
use tempfile::NamedTempFile;

use super::place::{self, Place};
use super::{connect, sqlite_url};

/// In place of a file, for a container.
const STANDARD_STREAM: &str = "-";

/// The file appears whole or not at all, and replaces no other.
pub(crate) async fn back_up(place: &Place, to: &Path) -> Result<()> {
    let Place::Folder(folder) = place else { bail!("back PostgreSQL up with pg_dump --format=custom") };
    place.check_exists()?;
    let is_stream = to == STANDARD_STREAM;
    ensure!(!is_stream || !io::stdout().is_terminal(), "a backup is not text: send it to a file");
    ensure!(is_stream || !to.exists(), "{} exists already: name a new file", to.display());
    let cannot_write = || format!("cannot write {}", to.display());
    let to = std::path::absolute(to).with_context(cannot_write)?;
    let beside = to.parent().filter(|_| !is_stream).unwrap_or(folder);
    let copy = NamedTempFile::new_in(beside).with_context(cannot_write)?;
    let mut connection = connect(&sqlite_url(&folder.join(place::FILE))?).await?;
    let path = copy.path().to_str().context("its path is not UTF-8")?;
    let copied = sqlx::query("VACUUM INTO $1").bind(path).execute(&mut connection).await;
    copied.with_context(|| format!("cannot copy {place}"))?;
    connection.close().await?;
    if is_stream {
        io::copy(&mut copy.reopen()?, &mut io::stdout())?;
        return Ok(io::stdout().flush()?);
    }
    keep(copy, &to).with_context(cannot_write)
}

/// It replaces no database.
pub(crate) async fn restore(place: &Place, from: &Path) -> Result<()> {
    let Place::Folder(folder) = place else { bail!("restore PostgreSQL with pg_restore") };
    let _lock = place::lock(folder).with_context(|| format!("cannot write in {}", folder.display()))?;
    let file = folder.join(place::FILE);
    // SQLite would play an old journal into the restored file.
    let journal = file.with_extension("sqlite-wal");
    if let Some(old) = [&file, &journal].into_iter().find(|it| it.exists()) {
        bail!("{} exists already: restore into a new --data-dir, or move the old one away", old.display());
    }
    let mut copy = NamedTempFile::new_in(folder)?;
    let copied = match from == STANDARD_STREAM {
        true => io::copy(&mut io::stdin(), &mut copy),
        false => File::open(from).and_then(|mut backup| io::copy(&mut backup, &mut copy)),
    };
    copied.with_context(|| format!("cannot copy {}", from.display()))?;
    check(copy.path())
        .await
        .with_context(|| format!("{} is not a whole backup of a server", from.display()))?;
    keep(copy, &file)
}

async fn check(file: &Path) -> Result<()> {
    let mut connection = connect(&sqlite_url(file)?).await?;
    let checked = async {
        let health: String =
            sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut connection).await?;
        ensure!(health == "ok", "{health}");
        sqlx::query("SELECT 1 FROM secrets").fetch_one(&mut connection).await?;
        Ok(())
    };
    // Closed in either case, since Windows cannot delete a file that SQLite has open.
    checked.await.and(connection.close().await.map_err(Into::into))
}

fn keep(copy: NamedTempFile, name: &Path) -> Result<()> {
    copy.as_file().sync_all()?;
    copy.persist_noclobber(name)?;
    Ok(())
}
