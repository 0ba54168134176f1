//! Small text files in `localStorage`. A value is the time of its last change in milliseconds, a space and the text.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tandem_store::{Access, File, Memory, Storage as _};
use wasm_bindgen::JsValue;
use web_sys::Storage;
use web_sys::js_sys::Date;

use crate::shell::dom::window;

const PREFIX: &str = "tandem:file:";

pub(super) fn storage() -> io::Result<Storage> {
    window().local_storage().ok().flatten().ok_or(io::Error::other("this browser refuses"))
}

pub(super) fn wall_clock() -> Duration {
    Duration::from_millis(Date::now() as u64)
}

/// Gives a copy in memory.
pub(super) fn open(path: &Path, access: Access) -> io::Result<Box<dyn File>> {
    let (copy, stored) = (Memory::default(), storage()?.get_item(&key_of(path)).map_err(failure)?);
    copy.set_now(wall_clock());
    if let Some(stored) = &stored {
        let (time, text) = stored.split_once(' ').ok_or(ErrorKind::InvalidData)?;
        copy.set_now(Duration::from_millis(time.parse().map_err(|_| ErrorKind::InvalidData)?));
        copy.rewrite(path, text)?;
    }
    let file = copy.open(path, access)?;
    if stored.is_none() {
        write(path, "")?;
    }
    Ok(file)
}

pub(super) fn write(path: &Path, text: &str) -> io::Result<()> {
    storage()?.set_item(&key_of(path), &format!("{} {text}", wall_clock().as_millis())).map_err(failure)
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    storage()?.remove_item(&key_of(path)).map_err(failure)
}

pub(super) fn list(folder: &Path) -> Vec<PathBuf> {
    let Ok(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    let paths = keys.filter_map(|key| key.strip_prefix(PREFIX).map(PathBuf::from));
    paths.filter(|path| path.parent() == Some(folder)).collect()
}

fn key_of(path: &Path) -> String {
    format!("{PREFIX}{}", path.display())
}

fn failure(_: JsValue) -> io::Error {
    io::Error::other("this browser's storage is full or turned off")
}
