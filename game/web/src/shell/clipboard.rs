//! The clipboard, as far as a page on plain http has one.

use anyhow::{Result, anyhow, ensure};
use tandem_app::App;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlInputElement};

use super::dom::{document, element};

/// `navigator.clipboard` is only for https.
pub(super) fn copy(text: &str) -> Result<()> {
    let holder: HtmlInputElement = element("copied");
    holder.set_value(text);
    holder.select();
    let is_copied = document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true);
    holder.blur().ok();
    ensure!(is_copied, "A browser copies only on a click, a tap or a key. The address bar has the link too.");
    Ok(())
}

/// A page is given what the player pastes, and cannot take it.
pub(super) fn paste(app: &mut App) {
    element::<HtmlInputElement>("field").focus().ok();
    app.pasted(Err(anyhow!("Press Ctrl+V, or hold a finger on the line and choose Paste.")));
}
