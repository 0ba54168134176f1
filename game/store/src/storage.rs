//! The only way to files, the database, the wall clock and background work.

#[cfg(not(target_family = "wasm"))]
mod disk;
mod memory;
#[cfg(test)]
mod tests;

use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::Connection;

#[cfg(not(target_family = "wasm"))]
pub use self::disk::Disk;
pub use self::memory::Memory;

/// What differs between a desktop, a browser and a test, as far as stored things go.
pub trait Storage: Send + Sync {
    /// Opens a file, at its start.
    fn open(&self, path: &Path, access: Access) -> io::Result<Box<dyn File>>;
    /// Follows links.
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;
    /// What is directly in a folder, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;
    /// Makes a folder and those above it, unless they are there.
    fn make_folder(&self, folder: &Path) -> io::Result<()>;
    /// Closes a folder and its files to other users, as far as that is possible.
    fn make_private(&self, folder: &Path);
    /// Deletes a file.
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// Changes the text of a file that is the user's, and nothing else about it. A new one is private, since
    /// the settings can hold a relay's password.
    ///
    /// After a crash or on a full disk it has the old text or the new, at worst with blank lines after it.
    fn rewrite(&self, path: &Path, text: &str) -> io::Result<()>;
    /// Connects to a database, which is made if there is none.
    fn connect(&self, path: &Path) -> io::Result<Database>;
    /// The wall clock, since 1970.
    fn now(&self) -> Duration;
    /// Moves `work` to the background, where it is done once for each call of what this returns, one at a time.
    fn background(&self, subject: Subject, work: Box<dyn FnMut() + Send>) -> Box<dyn Fn() + Send + Sync>;
    /// Blocks while `is_busy`, which has to depend on background work alone.
    fn wait_while(&self, is_busy: &dyn Fn() -> bool);

    /// Changes all the text of a file that is there, in one step: even after a power cut it has the old or the new.
    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        self.rewrite(path, text)
    }

    /// How many replays are kept, beside those that are pinned.
    fn replays_kept(&self) -> usize {
        50
    }

    /// Whether there is a file or a folder.
    fn exists(&self, path: &Path) -> bool {
        self.metadata(path).is_ok()
    }

    /// A file's text. Of one that is over the limit it is one byte too much, so that the caller can tell.
    fn read_text(&self, path: &Path, limit_bytes: usize) -> io::Result<String> {
        io::read_to_string(self.open(path, Access::Read)?.take(limit_bytes as u64 + 1))
    }
}

/// What some background work touches. A storage that shares its database in turns has to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Files, and no database.
    Files,
    /// The database, and no file.
    Database,
}

/// A connection, which a storage may hand to several callers.
pub type Database = Arc<Mutex<Connection>>;

/// How a file is opened. None of these truncates it, and all but the first can write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// It has to be there.
    Read,
    /// It has to be there.
    Update,
    /// It is made if it is missing.
    UpdateOrCreate,
    /// It must not be there.
    CreateNew,
    /// It must not be there, and only its owner can read it.
    CreatePrivate,
}

/// An open file.
pub trait File: Read + Write + Seek + Send + Sync {
    /// As it is now.
    fn metadata(&self) -> io::Result<Metadata>;
    /// Cuts it, or pads it with zeros.
    fn set_len(&mut self, bytes: u64) -> io::Result<()>;
    /// Holds it until it is closed, unless somebody else does. Where there are no locks, nobody does.
    fn try_lock(&mut self) -> bool;
    /// The same, after waiting for whoever holds it.
    fn lock(&mut self);
}

/// What is known of a file or a folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metadata {
    /// Whether it is a plain file, and no folder, pipe or device.
    pub is_file: bool,
    /// Its length.
    pub bytes: u64,
    /// When it was last written to, since 1970.
    pub modified: Duration,
}

/// A job that has panicked must not take the game with it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
