//! The options for sight, hearing and pace.

use crate::model::Request;
use crate::screens::MainMenu;
use crate::widgets::Menu;

pub(super) fn show(_menu: &mut Menu, _state: &mut MainMenu) -> Option<Request> {
    None
}
