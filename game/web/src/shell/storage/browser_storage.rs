//! The store's view of a page: which file is where, and work that waits its turn.

use std::collections::BTreeMap;
use std::io::{self, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tandem_store::{Access, Database, File, Memory, Metadata, Storage, Subject};

use super::file::{BrowserFile, Changes};
use super::local;

/// They are all in memory, which a phone has little of.
const REPLAYS_KEPT: usize = 20;

type Work = Arc<Mutex<Box<dyn FnMut() + Send>>>;

pub(super) struct BrowserStorage {
    pub(super) memory: Memory,
    pub(super) has_local_storage: bool,
    pub(super) changes: Changes,
    waiting: Arc<Mutex<Vec<(Subject, Work)>>>,
}

/// A file in memory that has been written to or removed.
pub(super) struct Change {
    pub(super) path: PathBuf,
    /// All before this byte is as it was.
    pub(super) from: u64,
}

impl BrowserStorage {
    pub(super) fn new() -> Self {
        let (memory, changes, waiting) = Default::default();
        Self { memory, has_local_storage: local::storage().is_ok(), changes, waiting }
    }

    pub(super) fn has_work(&self, subject: Subject) -> bool {
        self.waiting.lock().expect("a page has one thread").iter().any(|(its, _)| *its == subject)
    }

    pub(super) fn do_work(&self, subject: Subject) {
        let mut waiting = self.waiting.lock().expect("a page has one thread");
        let due = Vec::from_iter(waiting.extract_if(.., |(its, _)| *its == subject));
        drop(waiting);
        due.into_iter().for_each(|(_, work)| work.lock().expect("a page has one thread")());
    }

    pub(super) fn take_changes(&self) -> impl Iterator<Item = Change> {
        let changes: BTreeMap<_, _> =
            std::mem::take(&mut self.changes.0.lock().expect("a page has one thread"));
        changes.into_iter().map(|(path, from)| Change { path, from })
    }

    /// The rest of a file in memory, which is nothing if it has been removed.
    pub(super) fn read_from(&self, path: &Path, from: u64) -> Vec<u8> {
        let mut bytes = Vec::new();
        let file = self.memory.open(path, Access::Read);
        file.and_then(|mut file| file.seek(SeekFrom::Start(from)).and_then(|_| file.read_to_end(&mut bytes)))
            .ok();
        bytes
    }

    fn is_local(&self, path: &Path) -> bool {
        let is_small = path.starts_with("tickets")
            || path.starts_with("accounts")
            || path.extension().is_some_and(|it| it == "toml" || it == "pinned");
        is_small && self.has_local_storage
    }
}

impl Storage for BrowserStorage {
    fn open(&self, path: &Path, access: Access) -> io::Result<Box<dyn File>> {
        let file = match self.is_local(path) {
            true => BrowserFile::new(path, local::open(path, access)?, None),
            false => BrowserFile::new(path, self.memory.open(path, access)?, Some(self.changes.clone())),
        };
        Ok(Box::new(file))
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.open(path, Access::Read)?.metadata()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok([self.memory.list(folder)?, local::list(folder)].concat())
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    /// No other site can read a page's storage.
    fn make_private(&self, _: &Path) {}

    fn remove(&self, path: &Path) -> io::Result<()> {
        if self.is_local(path) {
            return local::remove(path);
        }
        self.memory.remove(path).inspect(|()| self.changes.note(path, 0))
    }

    fn rewrite(&self, path: &Path, text: &str) -> io::Result<()> {
        if self.is_local(path) { local::write(path, text) } else { self.memory.rewrite(path, text) }
    }

    fn connect(&self, path: &Path) -> io::Result<Database> {
        self.memory.connect(path)
    }

    fn now(&self) -> Duration {
        local::wall_clock()
    }

    fn background(&self, subject: Subject, work: Box<dyn FnMut() + Send>) -> Box<dyn Fn() + Send + Sync> {
        let (waiting, work) = (Arc::clone(&self.waiting), Arc::new(Mutex::new(work)));
        Box::new(move || waiting.lock().expect("a page has one thread").push((subject, Arc::clone(&work))))
    }

    /// Nothing would happen meanwhile, and only a headless program asks.
    fn wait_while(&self, _: &dyn Fn() -> bool) {}

    fn replays_kept(&self) -> usize {
        REPLAYS_KEPT
    }
}
