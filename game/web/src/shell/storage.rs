//! Where a page keeps what a desktop keeps in its data folder, in a way that several tabs can share.
//!
//! The store's calls cannot wait, and IndexedDB's always do. So:
//!
//! | What | Where |
//! |---|---|
//! | Settings, maps, tickets, tokens and pins, which are small | `localStorage`, read and written at once |
//! | The database | memory, and a copy in IndexedDB that one tab changes at a time |
//! | Replays | memory, and IndexedDB in blocks |
//! | A file's lock | a lease in `localStorage`, since Web Locks are only for https |

mod browser_storage;
mod file;
mod indexed_db;
mod lease;
mod local;
mod replays;
mod shared_database;

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use futures::future::{Either, select};
use gloo_timers::future::sleep;
use tandem_app::App;
use tandem_store::{DataFolder, Subject};
use wasm_bindgen_futures::spawn_local;

use self::browser_storage::BrowserStorage;
use self::indexed_db::Stores;
use self::shared_database::SharedDatabase;

/// Of replays and of leases. A replay is written once a second in any case.
const UPKEEP_INTERVAL: Duration = Duration::from_secs(1);
/// Safari can leave IndexedDB unanswered, and a frozen tab can hold its turn.
const LONGEST_LOAD: Duration = Duration::from_secs(5);
/// The first may be a connection that the next try makes again.
const FAILURES_BEFORE_NOTICE: u32 = 3;

const REFUSED: &str = "This browser lets the game store nothing. You can play, but settings, saves and replays last \
    only until you close or reload the page.";
const FAILED: &str = "This browser's storage is full or failing. You can play, but new saves and replays may last only \
    until you close or reload the page.";
const OVERTAKEN: &str =
    "Another tab changed the profiles at the same moment, so your last change was not made.";

/// Does the storage's background work, and copies what comes of it to IndexedDB.
pub(super) struct Keeper {
    storage: Arc<BrowserStorage>,
    /// With `None`, the browser has refused.
    lasting: Option<(Stores, Rc<SharedDatabase>)>,
    /// Until they have, work on files waits, since it would take the stored replays for missing.
    have_replays_loaded: Rc<Cell<bool>>,
    notices: Notices,
    last_upkeep: Duration,
    is_copy_due: bool,
}

/// What the player has yet to be told.
#[derive(Clone, Default)]
struct Notices {
    untold: Rc<RefCell<Vec<&'static str>>>,
    /// Once it has come to [`FAILURES_BEFORE_NOTICE`] it stays there, so that is said once.
    failures_in_a_row: Rc<Cell<u32>>,
}

impl Notices {
    fn add(&self, notice: &'static str) {
        self.untold.borrow_mut().push(notice);
    }

    fn count_write(&self, is_done: bool) {
        let failures = &self.failures_in_a_row;
        if failures.get() < FAILURES_BEFORE_NOTICE {
            failures.set(if is_done { 0 } else { failures.get() + 1 });
            (failures.get() == FAILURES_BEFORE_NOTICE).then(|| self.add(FAILED));
        }
    }
}

impl Keeper {
    /// Waits for the database. The replays follow, so that no link has to wait for them.
    pub(super) async fn open() -> Self {
        let (storage, notices) = (Arc::new(BrowserStorage::new()), Notices::default());
        let mut keeper = Self {
            storage: Arc::clone(&storage),
            lasting: None,
            have_replays_loaded: Rc::default(),
            notices: notices.clone(),
            last_upkeep: Duration::ZERO,
            is_copy_due: false,
        };
        let connection = keeper.data().database().expect("a database in memory");
        let loading = async {
            let stores = Stores::open().await.ok()?;
            let database =
                SharedDatabase::load(stores.clone(), connection, Arc::clone(&storage), notices.clone());
            Some((stores, database.await.ok()?))
        };
        if let Either::Left((lasting, _)) = select(Box::pin(loading), sleep(LONGEST_LOAD)).await {
            keeper.lasting = lasting;
        }
        if keeper.lasting.is_none() || !storage.has_local_storage {
            notices.add(REFUSED);
        }
        let (stores, have_loaded) = (keeper.lasting.clone(), Rc::clone(&keeper.have_replays_loaded));
        spawn_local(async move {
            if let Some((stores, _)) = stores
                && replays::load(&stores, &storage).await.is_err()
            {
                notices.add(FAILED);
            }
            have_loaded.set(true);
        });
        keeper
    }

    pub(super) fn is_lasting(&self) -> bool {
        self.lasting.is_some()
    }

    pub(super) fn data(&self) -> DataFolder {
        DataFolder::new(self.storage.clone(), Some(PathBuf::new()))
    }

    /// After each frame.
    pub(super) fn update(&mut self, app: &mut App) {
        if self.have_replays_loaded.get() {
            self.storage.do_work(Subject::Files);
        }
        match &self.lasting {
            Some((_, database)) if database.update() => app.reload_library(),
            Some(_) => {}
            None => self.storage.do_work(Subject::Database),
        }
        if std::mem::take(&mut self.is_copy_due) {
            self.copy_files();
        }
        self.notices.untold.take().into_iter().for_each(|notice| app.notify(notice.into()));
    }

    /// Before anything else is done. It gives false if another tab has taken over our seat or our replay.
    pub(super) fn keep_leases(&mut self) -> bool {
        // Not the page's own clock, which can stand still while a phone sleeps.
        let now = local::wall_clock();
        if now.abs_diff(self.last_upkeep) < UPKEEP_INTERVAL {
            return true;
        }
        (self.last_upkeep, self.is_copy_due) = (now, true);
        lease::renew_all()
    }

    /// For a tab that may be about to sleep, or have slept through another's changes.
    pub(super) fn look_again(&mut self) {
        self.is_copy_due = true;
        self.lasting.iter().for_each(|(_, database)| database.mark_stale());
    }

    /// For a page that is going, and will see no answer to anything.
    pub(super) fn close(&self) {
        self.lasting.iter().for_each(|(_, database)| database.close());
        if self.have_replays_loaded.get() {
            self.storage.do_work(Subject::Files);
        }
        self.copy_files();
        lease::release_all();
    }

    fn copy_files(&self) {
        for change in self.storage.take_changes() {
            if change.path.starts_with("desyncs") {
                // A player can reach no folder of ours, and a report is there to be sent in.
                let name = change.path.file_name().unwrap_or_default().to_string_lossy();
                super::files::download(&name, &self.storage.read_from(&change.path, 0));
            } else if let Some((stores, _)) =
                self.lasting.as_ref().filter(|_| change.path.starts_with("replays"))
            {
                let (stored, notices) =
                    (replays::store(stores, &self.storage, &change), self.notices.clone());
                let changes = self.storage.changes.clone();
                spawn_local(async move {
                    let is_done = async { stored?.await }.await.is_ok();
                    notices.count_write(is_done);
                    if !is_done {
                        changes.note(&change.path, change.from);
                    }
                });
            }
        }
    }
}
