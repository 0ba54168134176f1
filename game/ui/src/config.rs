//! What files say of the UI: the player's settings, and each mode's default keys and words.

mod action;
mod bindings;
mod mode_text;
mod settings;

use std::collections::BTreeMap;

use include_dir::Dir;
use serde::de::DeserializeOwned;
use tandem_sim::{Mode, assets};

pub use self::settings::Settings;
pub(crate) use action::Action;
pub(crate) use bindings::{Bindings, Layout, Rebindings};
pub(crate) use mode_text::{ModeText, Steering, full_title, level_title, map_title, spelled_out};
pub(crate) use settings::{HoldMode, Percentage};

/// Every mode's file in the `folder` that was built in as `built_in`.
fn read_mode_files<T: DeserializeOwned>(folder: &str, built_in: &Dir) -> Result<BTreeMap<Mode, T>, String> {
    let replacements = assets::replacements();
    let read = |mode: Mode| {
        let path = format!("{folder}/{mode}.toml");
        let built_in = built_in.get_file(format!("{mode}.toml")).and_then(|file| file.contents_utf8());
        let text = replacements.get(&path).map(|text| &**text).or(built_in);
        Ok((mode, assets::parse(&path, text.ok_or(format!("there is no {path}"))?)?))
    };
    Mode::ALL.iter().copied().map(read).collect()
}
