//! The screens. Each draws itself and returns what the player asked for on it.

mod choosers;
mod editor;
mod equipment;
mod guests;
mod hulls;
mod layout;
mod lobby;
mod menus;
mod notices;
mod overlay;
mod party;
mod pause;
mod pictures;
mod planning;
mod prizes;
mod replay_viewer;
mod result;
mod spectator;
mod stall;
pub(crate) mod title_card;
mod voyage;

use self::layout::{
    BUTTON_HEIGHT, MIDDLE, across, bottom_row, column, confirm, dialog, dialog_at, help, nothing_here, row_of,
};
use self::menus::Hosted;
use crate::devices::Key;
pub(crate) use guests::join_request;
pub(crate) use layout::dim_game;
pub(crate) use lobby::Lobby;
pub(crate) use menus::{Form, MainMenu, Page, show_page};
pub(crate) use notices::Notices;
pub(crate) use overlay::Overlay;
pub(crate) use party::{PartyMenu, PartyPage};
pub(crate) use pause::pause;
pub(crate) use replay_viewer::ReplayViewer;
pub(crate) use result::result;
pub(crate) use spectator::Spectator;
pub(crate) use stall::{Stall, failure};

/// The shortcut for a rematch.
pub(crate) const PLAY_AGAIN: &[Key] = &[Key::KeyR, Key::PadNorth];

/// The players are still hammering their keys when a screen interrupts play. A gap this long means that they have stopped.
pub(crate) const LOCKOUT_SECONDS: f32 = 1.2;
pub(crate) use planning::SHARED_PAUSE_LOCKOUT_SECONDS;
