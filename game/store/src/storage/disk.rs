//! The storage of a native program: the file system, threads and the system's clock.

mod lock;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
#[cfg(unix)]
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::{Duration, UNIX_EPOCH};
use std::{process, thread};

use rusqlite::Connection;

use super::{Access, Database, File, Metadata, Storage, Subject};

const PRIVATE_FILE: u32 = 0o600;
const PRIVATE_FOLDER: u32 = 0o700;
const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// The file system, with a thread for each kind of background work. Several programs can share it.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Storage for Disk {
    fn open(&self, path: &Path, access: Access) -> io::Result<Box<dyn File>> {
        let mut options = if access == Access::CreatePrivate { private() } else { fs::File::options() };
        options.read(true).write(access != Access::Read).create(access == Access::UpdateOrCreate);
        options.create_new(matches!(access, Access::CreateNew | Access::CreatePrivate));
        Ok(Box::new(options.open(path)?))
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        path.metadata().map(metadata_of)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn make_private(&self, folder: &Path) {
        set_mode(folder, PRIVATE_FOLDER);
        // What a link leads to is not ours to change.
        let is_plain = |path: &&PathBuf| path.symlink_metadata().is_ok_and(|found| found.is_file());
        self.list(folder).iter().flatten().filter(is_plain).for_each(|file| set_mode(file, PRIVATE_FILE));
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    /// Writes into the file itself. A new one put in its place would not have its owner, its mode or its links.
    fn rewrite(&self, path: &Path, text: &str) -> io::Result<()> {
        refuse_read_only(path)?;
        path.parent().map(fs::create_dir_all).transpose()?;
        let mut file = private().write(true).create(true).truncate(false).open(path)?;
        // Blank lines take the room first, so a full disk or a crash between the steps leaves text that can be read.
        let old_length = file.seek(SeekFrom::End(0))?;
        let mut padded = text.as_bytes().to_vec();
        padded.resize(text.len().max(old_length as usize), b'\n');
        file.write_all(&vec![b'\n'; padded.len() - old_length as usize])
            .inspect_err(|_| drop(fs::File::set_len(&file, old_length)))?;
        file.rewind()?;
        file.write_all(&padded)?;
        file.set_len(text.len() as u64)
    }

    /// Renames a whole new file over it, with its mode. A symbolic link still leads to it, and a hard one does not.
    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        refuse_read_only(path)?;
        let path = path.canonicalize()?;
        let beside = path.with_file_name(format!(".tandem-{}.tmp", process::id()));
        let write = || {
            let mut file = private().write(true).create(true).truncate(true).open(&beside)?;
            file.write_all(text.as_bytes())?;
            // A file system that has no modes is no reason to store nothing.
            file.set_permissions(path.metadata()?.permissions()).ok();
            file.sync_data()
        };
        write().and_then(|()| fs::rename(&beside, &path)).inspect_err(|_| drop(fs::remove_file(&beside)))
    }

    fn connect(&self, path: &Path) -> io::Result<Database> {
        // SQLite would take a relative path that begins with `file:` for a URI.
        let connection = Connection::open(path::absolute(path)?).map_err(io::Error::other)?;
        Ok(Arc::new(connection.into()))
    }

    fn now(&self) -> Duration {
        UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn background(&self, _: Subject, mut work: Box<dyn FnMut() + Send>) -> Box<dyn Fn() + Send + Sync> {
        let (call, calls) = mpsc::channel();
        thread::spawn(move || calls.into_iter().for_each(|()| work()));
        Box::new(move || call.send(()).unwrap_or_default())
    }

    fn wait_while(&self, is_busy: &dyn Fn() -> bool) {
        while is_busy() {
            thread::sleep(POLL_INTERVAL);
        }
    }
}

impl File for fs::File {
    fn metadata(&self) -> io::Result<Metadata> {
        Self::metadata(self).map(metadata_of)
    }

    fn set_len(&mut self, bytes: u64) -> io::Result<()> {
        Self::set_len(self, bytes)
    }

    fn try_lock(&mut self) -> bool {
        !lock::try_take(self).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
    }

    fn lock(&mut self) {
        lock::take(self).ok();
    }
}

/// The system would let root write to it all the same, and anyone rename another over it.
fn refuse_read_only(path: &Path) -> io::Result<()> {
    match path.metadata().is_ok_and(|file| file.permissions().readonly()) {
        true => Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only")),
        false => Ok(()),
    }
}

fn metadata_of(found: fs::Metadata) -> Metadata {
    let modified = found.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    Metadata { is_file: found.is_file(), bytes: found.len(), modified: modified.unwrap_or_default() }
}

/// On Windows the user's folders are private already.
#[cfg_attr(not(unix), expect(unused_mut))]
fn private() -> fs::OpenOptions {
    let mut options = fs::File::options();
    #[cfg(unix)]
    options.mode(PRIVATE_FILE);
    options
}

/// A file system that has no modes is no reason to store nothing.
#[cfg_attr(not(unix), expect(unused_variables))]
fn set_mode(path: &Path, mode: u32) {
    #[cfg(unix)]
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).ok();
}
