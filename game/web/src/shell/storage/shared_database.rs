//! The profiles' database, of which each tab has a copy in memory.
//!
//! A tab saves and counts games only inside an IndexedDB transaction, in which it first takes up any later revision and
//! then stores the next. So two tabs that finish a match together both count it.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::{Arc, MutexGuard};
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::{Connection, MAIN_DB};
use tandem_store::{Database, Subject};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::js_sys::{Array, Uint8Array};
use web_sys::{BroadcastChannel, Event, IdbKeyRange, IdbObjectStore, IdbTransaction};

use super::browser_storage::BrowserStorage;
use super::indexed_db::{DATABASE, Result, Stores, answer, commit};
use super::{Notices, OVERTAKEN};
use crate::shell::dom::{now, on};

const RETRY_AFTER: Duration = Duration::from_secs(2);

pub(super) struct SharedDatabase {
    stores: Stores,
    connection: Database,
    storage: Arc<BrowserStorage>,
    notices: Notices,
    /// On it each tab tells the others that it has stored a revision.
    tabs: BroadcastChannel,
    base: Cell<Base>,
    /// Whether another tab may have stored a later revision.
    is_stale: Cell<bool>,
    /// Whether one has been taken up since the last frame.
    is_replaced: Cell<bool>,
    /// With `None`, a transaction is under way.
    next_turn: Cell<Option<Duration>>,
    /// That of the latest turn, which may be over.
    transaction: Cell<Option<IdbTransaction>>,
}

/// The stored revision that our copy comes from.
#[derive(Clone, Copy, Default)]
struct Base {
    /// 0 is none.
    revision: u32,
    /// SQLite's count of changed rows when the two were the same.
    changes: u64,
}

impl SharedDatabase {
    pub(super) async fn load(
        stores: Stores,
        connection: Database,
        storage: Arc<BrowserStorage>,
        notices: Notices,
    ) -> Result<Rc<Self>> {
        let (tabs, next_turn) = (BroadcastChannel::new("tandem")?, Cell::new(Some(Duration::ZERO)));
        let (base, is_stale, is_replaced, transaction) = Default::default();
        let database = Rc::new(Self {
            stores,
            connection,
            storage,
            notices,
            tabs,
            base,
            is_stale,
            is_replaced,
            next_turn,
            transaction,
        });
        let listener = Rc::clone(&database);
        on(&database.tabs, "message", move |_: &Event| listener.mark_stale());
        database.catch_up(&database.stores.begin(DATABASE)?).await?;
        Ok(database)
    }

    pub(super) fn mark_stale(&self) {
        self.is_stale.set(true);
    }

    /// Asks for a turn if there is a reason to, and says whether another tab's changes have come in.
    pub(super) fn update(self: &Rc<Self>) -> bool {
        let has_reason =
            self.is_stale.get() || self.has_changed() || self.storage.has_work(Subject::Database);
        if has_reason && self.next_turn.get().is_some_and(|due| now() >= due) {
            self.next_turn.set(None);
            let database = Rc::clone(self);
            spawn_local(async move {
                let is_done = database.take_turn().await.is_ok();
                database.notices.count_write(is_done);
                if !is_done {
                    database.mark_stale();
                    database.storage.do_work(Subject::Database);
                }
                database.next_turn.set(Some(if is_done { now() } else { now() + RETRY_AFTER }));
            });
        }
        self.is_replaced.take()
    }

    /// A page that is going cannot wait for a turn, so it adds the next revision unseen. If another tab has been
    /// quicker, that number is taken or is not the highest, and nothing of theirs is harmed.
    pub(super) fn close(&self) {
        self.storage.do_work(Subject::Database);
        let add = || {
            // A turn that waits for an answer will never end, and this would wait behind it. One that has been
            // committed refuses.
            self.transaction.take().map(|turn| turn.abort());
            let store = self.stores.begin(DATABASE)?;
            store.add_with_key(&self.bytes()?, &(self.base.get().revision + 1).into())?;
            commit(&store).and(self.tabs.post_message(&JsValue::NULL))
        };
        if self.has_changed() {
            add().ok();
        }
    }

    async fn take_turn(&self) -> Result<()> {
        let store = self.stores.begin(DATABASE)?;
        self.transaction.set(Some(store.transaction()));
        self.catch_up(&store).await?;
        self.storage.do_work(Subject::Database);
        if !self.has_changed() {
            return Ok(());
        }
        let before = self.base.get();
        store.delete(&IdbKeyRange::upper_bound(&before.revision.into())?.into())?;
        store.put_with_key(&self.bytes()?, &(before.revision + 1).into())?;
        let committing = commit(&store)?;
        self.base.set(Base { revision: before.revision + 1, changes: self.connection().total_changes() });
        self.tabs.post_message(&JsValue::NULL)?;
        committing.await.map(drop).inspect_err(|_| self.base.set(before))
    }

    async fn catch_up(&self, store: &IdbObjectStore) -> Result<()> {
        self.is_stale.set(false);
        let newest = Array::from(&answer(store.get_all_keys()?).await?).pop();
        let Some(revision) = newest.as_f64().map(|it| it as u32).filter(|&it| it != self.base.get().revision)
        else {
            return Ok(());
        };
        let bytes = Uint8Array::new(&answer(store.get(&newest)?).await?).to_vec();
        // A menu changes our copy at once, between turns. What makes a first revision is the same in every tab.
        if self.has_changed() && self.base.get().revision > 0 {
            self.notices.add(OVERTAKEN);
        }
        let mut connection = self.connection();
        restore(&mut connection, &bytes).map_err(|error| error.to_string())?;
        self.base.set(Base { revision, changes: connection.total_changes() });
        self.is_replaced.set(true);
        Ok(())
    }

    fn has_changed(&self) -> bool {
        self.connection().total_changes() != self.base.get().changes
    }

    fn bytes(&self) -> Result<JsValue> {
        Ok(Uint8Array::from(&*self.connection().serialize(MAIN_DB).map_err(|it| it.to_string())?).into())
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        self.connection.lock().expect("a page has one thread")
    }
}

/// Deserialising straight into a connection that has been used leaves its `pragma_` tables pointing at a freed schema.
fn restore(connection: &mut Connection, bytes: &[u8]) -> rusqlite::Result<()> {
    let mut stored = Connection::open_in_memory()?;
    stored.deserialize_read_exact(MAIN_DB, bytes, bytes.len(), true)?;
    Backup::new(&stored, connection)?.step(-1).map(drop)
}
