//! Files that leave the page, and replays and maps that are brought to it.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use tandem_match::Replay;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::{Array, Uint8Array};
use web_sys::{Blob, DragEvent, Event, File, FileList, HtmlAnchorElement, HtmlInputElement, Url};

use super::Handle;
use super::dom::{element, on, window};

fn picker() -> HtmlInputElement {
    element("picker")
}

pub(super) fn download(name: &str, bytes: &[u8]) {
    let link: HtmlAnchorElement = element("download");
    // The one before has had its time.
    Url::revoke_object_url(&link.href()).ok();
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
    link.set_href(
        &blob.and_then(|blob| Url::create_object_url_with_blob(&blob)).expect("any bytes are a blob"),
    );
    link.set_download(name);
    link.click();
}

pub(super) fn pick() {
    picker().click();
}

pub(super) fn listen(handle: &Handle) {
    let shell = handle.clone();
    on(&picker(), "change", move |_: &Event| {
        open_first(&shell, picker().files());
        // Or choosing the same file again would be no change.
        picker().set_value("");
    });
    // Or the browser would leave the game, to show the file.
    on(&window(), "dragover", Event::prevent_default);
    let shell = handle.clone();
    on(&window(), "drop", move |event: &DragEvent| {
        event.prevent_default();
        open_first(&shell, event.data_transfer().and_then(|data| data.files()));
    });
}

fn open_first(shell: &Handle, files: Option<FileList>) {
    let (Some(file), shell) = (files.and_then(|files| files.get(0)), shell.clone()) else { return };
    spawn_local(async move {
        let read = read(&file).await;
        shell.with(|shell| {
            if let Err(error) = read.and_then(|(name, bytes)| shell.app.open_bytes(&name, &bytes)) {
                shell.app.notify(error.to_string());
            }
        });
    });
}

async fn read(file: &File) -> Result<(PathBuf, Vec<u8>)> {
    let name = PathBuf::from(file.name());
    Replay::check_length(&name, file.size() as u64)?;
    let buffer = JsFuture::from(file.array_buffer()).await;
    let buffer = buffer.map_err(|_| anyhow!("{} cannot be read.", name.display()))?;
    Ok((name, Uint8Array::new(&buffer).to_vec()))
}
