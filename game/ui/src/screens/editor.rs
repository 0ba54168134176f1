//! The player's own maps: their list, and the editor.

use tandem_render::Rect;

use super::MainMenu;
use crate::model::{MatchView, Request};
use crate::widgets::Menu;

/// What the list and the editor keep between frames.
#[derive(Default)]
pub(crate) struct Editor {}

pub(super) fn list(_: &mut Menu, _: &mut MainMenu) -> Option<Request> {
    None
}

pub(super) fn show(_: &mut Menu, _: &mut MainMenu) -> Option<Request> {
    None
}

/// Whether the match is on a map that the player was sent.
pub(super) fn has_map_to_keep(_: &MatchView) -> bool {
    false
}

/// The button that keeps it.
pub(super) fn keep_button(_: &mut Menu, _: &mut MainMenu, _: Rect, _: &MatchView) -> Option<Request> {
    None
}
