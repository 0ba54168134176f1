//! A storage with no disk, threads or clock behind it, for tests and for a browser to build on.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom, Write};
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rusqlite::Connection;

use super::{Access, Database, File, Metadata, Storage, Subject, lock};

/// Files and databases that last as long as it does. Background work is done at once, and the clock is set.
///
/// Every folder is there, and holds the files whose paths say so.
#[derive(Default)]
pub struct Memory {
    files: Mutex<BTreeMap<PathBuf, Arc<Mutex<Contents>>>>,
    databases: Mutex<BTreeMap<PathBuf, Database>>,
    clock: Arc<Mutex<Duration>>,
}

#[derive(Default)]
struct Contents {
    bytes: Vec<u8>,
    modified: Duration,
    is_locked: bool,
}

struct MemoryFile {
    contents: Arc<Mutex<Contents>>,
    clock: Arc<Mutex<Duration>>,
    position: u64,
    can_write: bool,
    has_lock: bool,
}

impl Memory {
    /// Sets the wall clock, which begins at 1970 and never moves by itself.
    pub fn set_now(&self, since_1970: Duration) {
        *lock(&self.clock) = since_1970;
    }
}

impl Storage for Memory {
    fn open(&self, path: &Path, access: Access) -> io::Result<Box<dyn File>> {
        let mut files = lock(&self.files);
        match (access, files.contains_key(path)) {
            (Access::Read | Access::Update, false) => return Err(ErrorKind::NotFound.into()),
            (Access::CreateNew | Access::CreatePrivate, true) => return Err(ErrorKind::AlreadyExists.into()),
            _ => {}
        }
        let empty = || Arc::new(Contents { modified: self.now(), ..Contents::default() }.into());
        Ok(Box::new(MemoryFile {
            contents: Arc::clone(files.entry(path.to_owned()).or_insert_with(empty)),
            clock: Arc::clone(&self.clock),
            position: 0,
            can_write: access != Access::Read,
            has_lock: false,
        }))
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.open(path, Access::Read)?.metadata()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(lock(&self.files).keys().filter(|path| path.parent() == Some(folder)).cloned().collect())
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn make_private(&self, _: &Path) {}

    fn remove(&self, path: &Path) -> io::Result<()> {
        lock(&self.files).remove(path).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn rewrite(&self, path: &Path, text: &str) -> io::Result<()> {
        let mut file = self.open(path, Access::UpdateOrCreate)?;
        file.set_len(0).and_then(|()| file.write_all(text.as_bytes()))
    }

    fn connect(&self, path: &Path) -> io::Result<Database> {
        let mut databases = lock(&self.databases);
        if !databases.contains_key(path) {
            let connection = Connection::open_in_memory().map_err(io::Error::other)?;
            databases.insert(path.to_owned(), Arc::new(connection.into()));
        }
        Ok(Arc::clone(&databases[path]))
    }

    fn now(&self) -> Duration {
        *lock(&self.clock)
    }

    fn background(&self, _: Subject, work: Box<dyn FnMut() + Send>) -> Box<dyn Fn() + Send + Sync> {
        let work = Mutex::new(work);
        Box::new(move || lock(&work)())
    }

    /// No work is ever left to wait for.
    fn wait_while(&self, _: &dyn Fn() -> bool) {}
}

impl MemoryFile {
    fn with_cursor<T>(&mut self, action: impl FnOnce(&mut Cursor<&mut Vec<u8>>) -> T) -> T {
        let mut contents = lock(&self.contents);
        let mut cursor = Cursor::new(&mut contents.bytes);
        cursor.set_position(self.position);
        let result = action(&mut cursor);
        self.position = cursor.position();
        result
    }

    fn begin_write(&self) -> io::Result<()> {
        let touch = || lock(&self.contents).modified = *lock(&self.clock);
        self.can_write.then(touch).ok_or(ErrorKind::PermissionDenied.into())
    }
}

impl File for MemoryFile {
    fn metadata(&self) -> io::Result<Metadata> {
        let contents = lock(&self.contents);
        Ok(Metadata { is_file: true, bytes: contents.bytes.len() as u64, modified: contents.modified })
    }

    fn set_len(&mut self, bytes: u64) -> io::Result<()> {
        self.begin_write().map(|()| lock(&self.contents).bytes.resize(bytes as usize, 0))
    }

    fn try_lock(&mut self) -> bool {
        self.has_lock |= !mem::replace(&mut lock(&self.contents).is_locked, true);
        self.has_lock
    }

    /// Nobody could let go of it during a wait.
    fn lock(&mut self) {
        self.try_lock();
    }
}

impl Read for MemoryFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.with_cursor(|cursor| cursor.read(buffer))
    }
}

impl Write for MemoryFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.begin_write()?;
        self.with_cursor(|cursor| cursor.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for MemoryFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.with_cursor(|cursor| cursor.seek(to))
    }
}

impl Drop for MemoryFile {
    fn drop(&mut self) {
        lock(&self.contents).is_locked &= !self.has_lock;
    }
}
