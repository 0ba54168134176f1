//! Reads the folders of `assets/` that have one file for each mode.

use std::collections::BTreeMap;

use include_dir::Dir;
use serde::de::DeserializeOwned;
use tandem_sim::{Mode, assets};

/// Every mode's file in the `folder` that was built in as `built_in`.
pub(super) fn read<T: DeserializeOwned>(folder: &str, built_in: &Dir) -> Result<BTreeMap<Mode, T>, String> {
    let replacements = assets::replacements();
    let read = |mode: Mode| {
        let path = format!("{folder}/{mode}.toml");
        let built_in = built_in.get_file(format!("{mode}.toml")).and_then(|file| file.contents_utf8());
        let text = replacements.get(&path).map(|text| &**text).or(built_in);
        Ok((mode, assets::parse(&path, text.ok_or(format!("there is no {path}"))?)?))
    };
    Mode::ALL.iter().copied().map(read).collect()
}
