//! The screens. Each draws itself and returns what the player asked for on it.

mod choosers;
mod countdown;
mod forms;
mod front;
mod layout;
mod lobby;
mod menus;
mod modes;
mod notices;
mod options;
mod overlay;
mod page;
mod pause;
mod preparation;
mod profiles;
mod rebinding;
mod replays;
mod result;
mod saves;
mod statistics;
mod title;
mod trouble;
mod viewer;
mod waiting;

pub(crate) use front::Front;
pub(crate) use layout::veil;
use layout::{
    BUTTON_HEIGHT, Explanation, MIDDLE, bottom_row, column, confirm, dialog, dialog_at, nothing_here, row_of,
};
pub(crate) use lobby::Lobby;
pub(crate) use menus::show_page;
pub(crate) use notices::Notices;
pub(crate) use overlay::Overlay;
use page::Form;
pub(crate) use page::Page;
pub(crate) use pause::pause;
pub(crate) use result::result;
pub(crate) use trouble::trouble;
pub(crate) use viewer::Viewer;
pub(crate) use waiting::Waiting;

/// The shortcut for a rematch.
pub(crate) const PLAY_AGAIN: [&str; 2] = ["KeyR", "PadNorth"];

/// The players are still hammering their keys when a screen interrupts play. A gap this long means that they have stopped.
pub(crate) const DEAF_SECONDS: f32 = 1.2;
