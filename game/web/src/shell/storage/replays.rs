//! Replays in IndexedDB. One only grows, so in blocks each second's play rewrites little.

use std::io::SeekFrom;
use std::path::Path;

use tandem_store::{Access, Storage};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::IdbKeyRange;
use web_sys::js_sys::{Array, Uint8Array};

use super::browser_storage::{BrowserStorage, Change};
use super::indexed_db::{REPLAYS, Result, Stores, answer, commit};

const BLOCK_BYTES: u64 = 32 << 10;

pub(super) async fn load(stores: &Stores, storage: &BrowserStorage) -> Result<()> {
    let store = stores.begin(REPLAYS)?;
    let keys = Array::from(&answer(store.get_all_keys()?).await?);
    let blocks = Array::from(&answer(store.get_all()?).await?);
    for (key, block) in keys.iter().map(|key| Array::from(&key)).zip(blocks) {
        let (path, number) = key.get(0).as_string().zip(key.get(1).as_f64()).ok_or("not a block")?;
        let written = storage.memory.open(Path::new(&path), Access::UpdateOrCreate).and_then(|mut file| {
            // After a block that could not be stored, the replay is one that was cut short.
            let is_next = file.seek(SeekFrom::End(0))? == number as u64 * BLOCK_BYTES;
            if is_next { file.write_all(&Uint8Array::new(&block).to_vec()) } else { Ok(()) }
        });
        written.map_err(|error| error.to_string())?;
    }
    Ok(())
}

pub(super) fn store(stores: &Stores, storage: &BrowserStorage, change: &Change) -> Result<JsFuture> {
    let (store, first) = (stores.begin(REPLAYS)?, change.from / BLOCK_BYTES);
    let key =
        |number: f64| JsValue::from(Array::of2(&(*change.path.to_string_lossy()).into(), &number.into()));
    store.delete(&IdbKeyRange::bound(&key(first as f64), &key(f64::INFINITY))?.into())?;
    let bytes = storage.read_from(&change.path, first * BLOCK_BYTES);
    for (number, block) in (first..).zip(bytes.chunks(BLOCK_BYTES as usize)) {
        store.put_with_key(&Uint8Array::from(block), &key(number as f64))?;
    }
    commit(&store)
}
