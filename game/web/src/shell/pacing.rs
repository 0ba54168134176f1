//! Keeps frames coming, whether or not the tab is shown.
//!
//! A hidden tab gets no animation frames, and its timers fire once a second. A worker's timer keeps its pace, so one
//! does nothing but wake the main thread, which is the only one that has WebRTC.

use std::time::Duration;

use wasm_bindgen::prelude::*;
use web_sys::js_sys::Array;
use web_sys::{Blob, Event, Url, Worker};

use super::Handle;
use super::dom::{document, now, on, window};

const WORKER: &str = "setInterval(() => postMessage(0), 16)";
/// Longer than a monitor takes to show a frame. A covered window, or a slow graphics card, can take far longer.
const LONGEST_WAIT: Duration = Duration::from_millis(40);
/// Wakings that have piled up behind a long frame are not frames.
const SHORTEST_WAIT: Duration = Duration::from_millis(8);

pub(super) fn run(shell: Handle) -> Result<(), JsValue> {
    let source = Blob::new_with_str_sequence(&Array::of1(&WORKER.into()))?;
    let (worker, woken) = (Worker::new(&Url::create_object_url_with_blob(&source)?)?, shell.clone());
    on(&worker.clone(), "message", move |_: &Event| {
        // Or the worker could be collected.
        let _ = &worker;
        let wait = if document().hidden() { SHORTEST_WAIT } else { LONGEST_WAIT };
        woken.with(|shell| {
            if now() > shell.inspector.last_frame_ended + wait {
                shell.frame();
            }
        });
    });
    animate(shell);
    Ok(())
}

fn animate(shell: Handle) {
    shell.with(|shell| {
        shell.frame();
        shell.paint();
    });
    let next = Closure::once_into_js(move || animate(shell));
    window().request_animation_frame(next.unchecked_ref()).expect("it takes any function");
}
