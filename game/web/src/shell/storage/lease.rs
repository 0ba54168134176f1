//! A file's lock among tabs: an entry in `localStorage` that its holder keeps fresh.
//!
//! A tab that crashes or is frozen renews nothing, so its seat comes free for the tab that the player opens next. If it
//! wakes, it finds its entry changed, and knows that what it has in memory is out of date.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use super::local::{storage, wall_clock};
use crate::shell::dom::tab_storage;

/// Several renewals.
const TERM: Duration = Duration::from_secs(4);
/// In the tab's own storage: the holder that its last page was.
const HOLDER_KEY: &str = "tandem:holder";

thread_local! {
    static HOLDERS: Holders = Holders::new();
    static HELD: RefCell<BTreeMap<String, Held>> = RefCell::default();
}

struct Holders {
    ours: u64,
    /// The page before this one in the tab. If it has crashed it has let go of nothing, and need not be waited for.
    predecessor: Option<u64>,
}

struct Held {
    /// With `None`, the browser has not stored it.
    entry: Option<String>,
    /// A sleeping tab's entry, until the first renewal. Taking a file only to look into it must not evict that tab.
    displaced: Option<String>,
}

/// Dropping it lets go.
pub(super) struct Lease(String);

impl Lease {
    /// Where there is no `localStorage`, tabs share nothing, and it holds within this one.
    pub(super) fn take(path: &Path) -> Option<Self> {
        let key = format!("tandem:lease:{}", path.display());
        let displaced = read(&key);
        HELD.with_borrow_mut(|held| {
            (!held.contains_key(&key) && !displaced.as_deref().is_some_and(is_in_force)).then(|| {
                held.insert(key.clone(), Held { entry: renew(&key), displaced });
                Self(key)
            })
        })
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        HELD.with_borrow_mut(|held| held.remove(&self.0)).into_iter().for_each(|held| held.release(&self.0));
    }
}

impl Held {
    fn is_intact(&self, key: &str) -> bool {
        self.entry.is_none() || self.entry == read(key)
    }

    fn release(self, key: &str) {
        let Some(storage) = storage().ok().filter(|_| self.is_intact(key)) else { return };
        self.displaced.map_or_else(|| storage.remove_item(key), |entry| storage.set_item(key, &entry)).ok();
    }
}

impl Holders {
    fn new() -> Self {
        let (storage, ours) = (tab_storage(), fastrand::u64(..));
        let predecessor =
            storage.as_ref().and_then(|storage| storage.get_item(HOLDER_KEY).ok()??.parse().ok());
        storage.inspect(|storage| drop(storage.set_item(HOLDER_KEY, &ours.to_string())));
        Self { ours, predecessor }
    }
}

/// Renews none, and gives false, if another tab has had any of them since the last time.
pub(super) fn renew_all() -> bool {
    HELD.with_borrow_mut(|all| {
        let are_intact = all.iter().all(|(key, held)| held.is_intact(key));
        for (key, held) in all.iter_mut().filter(|_| are_intact) {
            *held = Held { entry: renew(key), displaced: None };
        }
        are_intact
    })
}

pub(super) fn release_all() {
    HELD.take().into_iter().for_each(|(key, held)| held.release(&key));
}

fn read(key: &str) -> Option<String> {
    storage().ok()?.get_item(key).ok()?
}

fn is_in_force(entry: &str) -> bool {
    serde_json::from_str(entry).is_ok_and(|(holder, renewed_ms): (u64, u64)| {
        HOLDERS.with(|holders| holders.predecessor != Some(holder))
            && wall_clock().abs_diff(Duration::from_millis(renewed_ms)) < TERM
    })
}

fn renew(key: &str) -> Option<String> {
    let entry = format!("[{}, {}]", HOLDERS.with(|holders| holders.ours), wall_clock().as_millis());
    storage().ok()?.set_item(key, &entry).ok().map(|()| entry)
}
