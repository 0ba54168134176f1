//! Reads the folders of `assets/` that have one file for each mode.

use std::collections::BTreeMap;

use include_dir::Dir;
use serde::de::DeserializeOwned;
use tandem_sim::Mode;

/// Every mode's file in `folder`, which is called `name` under `assets/`.
///
/// # Panics
///
/// If one is missing or wrong. They are part of the binary, so the tests meet that before any player can.
pub(crate) fn read<T: DeserializeOwned>(name: &str, folder: &Dir) -> BTreeMap<Mode, T> {
    let read = |mode: Mode| {
        let file = folder.get_file(format!("{mode}.toml")).ok_or("there is no such file".to_owned());
        file.and_then(|file| toml::from_slice(file.contents()).map_err(|error| error.to_string()))
            .unwrap_or_else(|cause| panic!("assets/{name}/{mode}.toml: {cause}"))
    };
    Mode::ALL.iter().map(|&mode| (mode, read(mode))).collect()
}
