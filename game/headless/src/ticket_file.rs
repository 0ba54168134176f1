//! The file from which the same command finds its way back into a match after a crash.

#[cfg(test)]
mod tests;

use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader, Read, Seek, Write};
#[cfg(unix)]
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tandem_netcode::Ticket;
use xxhash_rust::xxh3::xxh3_64;

use crate::{DataFolder, Notice};

const FORMAT: u32 = 2;
/// A ticket holds secrets, so only its owner may read it.
const FILE_MODE: u32 = 0o600;
const FOLDER_MODE: u32 = 0o700;
const MAX_FILE_BYTES: u64 = 4096;
/// Longer than an evening. After it, the same command means a new game.
const LIFETIME: Duration = Duration::from_secs(12 * 60 * 60);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stub {
    format: u32,
    pub(crate) invitation: String,
    pub(crate) ticket: Ticket,
    /// For a host: the command that would resume the match's run from a checkpoint. It leads back here too.
    #[serde(default)]
    pub(crate) alias: Option<String>,
}

impl Stub {
    pub(crate) fn new(invitation: String, ticket: Ticket) -> Self {
        Self { format: FORMAT, invitation, ticket, alias: None }
    }
}

/// It is locked for as long as its program runs, so that two copies of the game never share a seat.
pub(crate) struct TicketFile {
    path: PathBuf,
    file: File,
    pub(crate) stub: Option<Stub>,
}

impl TicketFile {
    /// The file that a crashed run of `command` has left, or else an empty one. Unreadable ones are left alone.
    pub(crate) fn claim(
        data: &DataFolder,
        command: &str,
        notices: &mut impl Extend<Notice>,
    ) -> io::Result<Self> {
        let folder = data.make("tickets")?;
        restrict(&folder, FOLDER_MODE);
        let name = format!("{:016x}", xxh3_64(command.as_bytes()));
        let mut paths =
            fs::read_dir(&folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        let mut left_behind = Vec::new();
        for path in paths {
            if path.symlink_metadata().is_ok_and(|found| found.is_file()) {
                restrict(&path, FILE_MODE);
            }
            let is_ours = path.file_name().is_some_and(|file| file.to_string_lossy().starts_with(&name));
            match Self::open(&path) {
                Ok(Some(expired))
                    if expired.file.metadata()?.modified()?.elapsed().is_ok_and(|age| age > LIFETIME) =>
                {
                    expired.remove();
                }
                Ok(Some(left))
                    if left
                        .stub
                        .as_ref()
                        .is_some_and(|stub| is_ours || stub.alias.as_deref() == Some(command)) =>
                {
                    left_behind.push(left);
                }
                Err(cause) if is_ours => notices.extend([Notice::UnreadableTicket { file: path, cause }]),
                Ok(_) | Err(_) => {}
            }
        }
        // There are several if the command was run again while its first run still hung.
        let is_sought = |left: &Self| left.stub.as_ref().is_some_and(|stub| stub.ticket.is_sought());
        let found = left_behind.into_iter().max_by_key(is_sought);
        found.map_or_else(|| Self::create(folder.join(format!("{name}-{:08x}.json", fastrand::u32(..)))), Ok)
    }

    fn create(path: PathBuf) -> io::Result<Self> {
        let mut options = File::options();
        #[cfg(unix)]
        options.mode(FILE_MODE);
        let file = options.read(true).write(true).create_new(true).open(&path)?;
        // A file system that has no locks is no reason to do without a ticket.
        file.lock().ok();
        Ok(Self { path, file, stub: None })
    }

    /// With `None`, a program that is still running has it.
    fn open(path: &Path) -> io::Result<Option<Self>> {
        let file = File::options().read(true).write(true).open(path)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Ok(None);
        }
        // Only the first value counts: a crash between a write and the cut after it leaves the old one's tail.
        let reader = serde_json::Deserializer::from_reader(BufReader::new((&file).take(MAX_FILE_BYTES)));
        let stub: Option<Stub> = reader.into_iter().next().transpose()?;
        if stub.as_ref().is_some_and(|stub| stub.format > FORMAT) {
            return Err(io::Error::other("a newer version of the game wrote it"));
        }
        Ok(Some(Self { path: path.to_owned(), file, stub }))
    }

    /// Writes in place, because a file that was renamed over this one would not have its lock.
    pub(crate) fn store(&mut self, stub: Stub) -> io::Result<()> {
        let text = serde_json::to_vec_pretty(self.stub.insert(stub))?;
        self.file.rewind()?;
        self.file.write_all(&text)?;
        self.file.set_len(text.len() as u64)
    }

    /// One that cannot be removed expires by itself.
    pub(crate) fn remove(self) {
        fs::remove_file(self.path).ok();
    }
}

/// A file system that has no modes is no reason to do without a ticket. On Windows the data folder is private already.
#[cfg_attr(not(unix), expect(unused_variables))]
fn restrict(path: &Path, mode: u32) {
    #[cfg(unix)]
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).ok();
}
