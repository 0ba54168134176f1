//! The letters of other scripts, which `page/loader.js` fetches when a text first needs them.

use std::cell::OnceCell;

use tandem_ui::Atlas;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Function, Uint16Array};

thread_local! {
    static LOOK_UP: OnceCell<Function> = const { OnceCell::new() };
}

/// Takes the function that gives a code point's width and rows, or nothing while they are on their way.
#[wasm_bindgen]
#[allow(unreachable_pub, reason = "the loader calls it")]
pub fn take_letters_from(look_up: Function) {
    LOOK_UP.with(|cell| cell.set(look_up).ok());
    Atlas::take_letters_from(|code| {
        let numbers = LOOK_UP.with(|cell| cell.get()?.call1(&JsValue::NULL, &code.into()).ok())?;
        let numbers = numbers.dyn_into::<Uint16Array>().ok()?.to_vec();
        let (&width, rows) = numbers.split_first()?;
        Some((width, rows.try_into().ok()?))
    });
}
