//! The page's IndexedDB, and its requests as futures.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::Promise;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use crate::shell::dom::window;

pub(super) type Result<T> = std::result::Result<T, JsValue>;

/// The bytes of `profiles.sqlite`, under the number of their revision. The highest counts.
pub(super) const DATABASE: &str = "database";
/// Blocks of bytes, under a path and the block's number.
pub(super) const REPLAYS: &str = "replays";
const NAME: &str = "tandem";
const VERSION: u32 = 1;

/// A connection. Safari closes that of a tab in the background, and then it is made again.
#[derive(Clone)]
pub(super) struct Stores(Rc<RefCell<IdbDatabase>>);

impl Stores {
    pub(super) async fn open() -> Result<Self> {
        Ok(Self(Rc::new(connect().await?.into())))
    }

    /// Begins a transaction. Among all tabs, those on one store take turns.
    pub(super) fn begin(&self, name: &str) -> Result<IdbObjectStore> {
        let begun = self.0.borrow().transaction_with_str_and_mode(name, IdbTransactionMode::Readwrite);
        if begun.is_err() {
            let stores = self.clone();
            spawn_local(async move { drop(connect().await.map(|new| stores.0.replace(new).close())) });
        }
        begun?.object_store(name)
    }
}

async fn connect() -> Result<IdbDatabase> {
    let opening = window().indexed_db()?.ok_or("there is no IndexedDB")?.open_with_u32(NAME, VERSION)?;
    let request = opening.clone();
    let _on_first_visit = EventListener::new(&opening, "upgradeneeded", move |_| {
        let stores: IdbDatabase = request.result().unwrap_or_default().unchecked_into();
        [DATABASE, REPLAYS].into_iter().for_each(|name| drop(stores.create_object_store(name)));
    });
    Ok(answer(opening.into()).await?.unchecked_into())
}

/// It resumes its caller before the transaction can end.
pub(super) async fn answer(request: IdbRequest) -> Result<JsValue> {
    let settled = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(settled).await?;
    request.result()
}

/// Ends a transaction at once, so that it is written even if the page goes. The future says whether it was.
pub(super) fn commit(store: &IdbObjectStore) -> Result<JsFuture> {
    let transaction = store.transaction();
    #[expect(deprecated, reason = "web-sys says so, but it is in IndexedDB 3.0 and in every browser")]
    transaction.commit()?;
    Ok(JsFuture::from(Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    })))
}
