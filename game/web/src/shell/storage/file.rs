//! An open file of a page. Its changes are passed on, and its lock holds against other tabs.

use std::collections::BTreeMap;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use tandem_store::{File, Metadata};

use super::lease::Lease;
use super::local;

/// For each file in memory that has changed, the first byte that may have.
#[derive(Clone, Default)]
pub(super) struct Changes(pub(super) Arc<Mutex<BTreeMap<PathBuf, u64>>>);

impl Changes {
    pub(super) fn note(&self, path: &Path, from: u64) {
        let mut changes = self.0.lock().expect("a page has one thread");
        let first = changes.entry(path.to_owned()).or_insert(from);
        *first = from.min(*first);
    }
}

pub(super) struct BrowserFile {
    path: PathBuf,
    in_memory: Box<dyn File>,
    /// With `None` it is a copy of one in `localStorage`, which each change goes straight to.
    changes: Option<Changes>,
    lease: Option<Lease>,
}

impl BrowserFile {
    pub(super) fn new(path: &Path, in_memory: Box<dyn File>, changes: Option<Changes>) -> Self {
        Self { path: path.to_owned(), in_memory, changes, lease: None }
    }

    fn pass_on_change(&mut self, from: u64) -> io::Result<()> {
        if let Some(changes) = &self.changes {
            changes.note(&self.path, from);
            return Ok(());
        }
        let position = self.stream_position()?;
        self.rewind()?;
        let text = io::read_to_string(&mut self.in_memory);
        self.seek(SeekFrom::Start(position))?;
        local::write(&self.path, &text?)
    }
}

impl File for BrowserFile {
    fn metadata(&self) -> io::Result<Metadata> {
        self.in_memory.metadata()
    }

    fn set_len(&mut self, bytes: u64) -> io::Result<()> {
        let from = bytes.min(self.metadata()?.bytes);
        self.in_memory.set_len(bytes)?;
        self.pass_on_change(from)
    }

    fn try_lock(&mut self) -> bool {
        if self.lease.is_none() {
            self.lease = Lease::take(&self.path);
        }
        self.lease.is_some()
    }

    /// A page cannot wait.
    fn lock(&mut self) {
        self.try_lock();
    }
}

impl Read for BrowserFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.in_memory.read(buffer)
    }
}

impl Write for BrowserFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let (from, written) = (self.stream_position()?, self.in_memory.write(bytes)?);
        self.pass_on_change(from).map(|()| written)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for BrowserFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.in_memory.seek(to)
    }
}
