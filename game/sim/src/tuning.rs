//! Reads the tuning files that are compiled in.

use serde::de::DeserializeOwned;

/// Parses one of the files under `assets/tuning`.
///
/// # Panics
///
/// If the file is wrong. It is part of the binary, so the tests meet that before any player can.
pub(crate) fn parse<T: DeserializeOwned>(file: &str, text: &str) -> T {
    toml::from_str(text).unwrap_or_else(|error| panic!("assets/tuning/{file}: {error}"))
}
