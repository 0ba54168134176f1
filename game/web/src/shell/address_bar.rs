//! Keeping the address such that a reload leads back into the match.

use anyhow::Result;
use tandem_app::{App, Bookmark};
use tandem_match::{Invitation, Match};
use wasm_bindgen::JsValue;

use super::dom::{tab_storage, window};
use crate::address::Address;

/// In the tab's own storage: an address, and the bookmark that it stands for in this tab.
const BOOKMARK_KEY: &str = "tandem:bookmark";

pub(super) struct AddressBar {
    address: Address,
    shown: Option<(Option<Invitation>, Option<Bookmark>)>,
}

impl AddressBar {
    pub(super) fn new(address: Address) -> Self {
        Self { address, shown: None }
    }

    /// Opens the match that this tab was in at this address, or else the one that the address asks for.
    pub(super) fn follow(&mut self, app: &mut App) -> Result<()> {
        let stored = tab_storage().and_then(|storage| storage.get_item(BOOKMARK_KEY).ok()?);
        let stored: Option<(String, Option<Bookmark>)> = stored.and_then(|it| serde_json::from_str(&it).ok());
        match stored.filter(|(href, _)| window().location().href().as_ref() == Ok(href)) {
            Some((_, Some(bookmark))) => app.reopen(bookmark),
            _ => self.address.launch()?.map_or(Ok(()), |launch| app.launch(launch)),
        }
    }

    pub(super) fn show(&mut self, app: &App) {
        let watched = app.current_watch().and_then(|watch| Invitation::parse(&watch.invitation(), None).ok());
        let current = (app.current_match().and_then(Match::invitation).or(watched), app.bookmark());
        if self.shown.as_ref() == Some(&current) {
            return;
        }
        let (room, bookmark) = self.shown.insert(current);
        let href = self.address.shown_in(room.as_ref());
        let href = if app.current_watch().is_some() { Invitation::marked_for_watchers(&href) } else { href };
        let replaced =
            window().history().and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&href)));
        // Where either is refused, so is the storage that the match would come back from.
        if let (Ok(()), Some(storage)) = (replaced, tab_storage()) {
            storage.set_item(BOOKMARK_KEY, &serde_json::json!([href, bookmark]).to_string()).ok();
        }
    }
}
