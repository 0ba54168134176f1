//! What files say of the UI: the player's settings, and each mode's default keys and words.

mod action;
mod bindings;
mod mode_files;
mod mode_text;
mod settings;

pub use self::settings::Settings;
pub(crate) use action::Action;
pub(crate) use bindings::{Bindings, Layout, Rebindings};
pub(crate) use mode_text::{ModeText, Steering, full_title, level_title, map_title, spelled_out};
pub(crate) use settings::{HoldMode, Percentage};
