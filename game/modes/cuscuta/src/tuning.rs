//! How the rules read the designer's numbers: each table of the file is declared beside the rules that it tunes.

use serde::{Deserialize, Deserializer, de::Error};
use tandem_core::{asset_file, assets::File};

pub(crate) const TUNING_FILE: File = asset_file!("tuning/cuscuta.toml");

/// Declares the struct for one of the file's tables, and a static that holds it. The rulebook checks the whole file.
///
/// The file can be replaced between games, so whatever is worked out from a table is kept only in another `Asset`.
macro_rules! table {
    ($name:ident: $tuning:ident = $key:ident $keys:tt) => {
        tandem_core::tables!($tuning $keys);

        pub(crate) static $name: tandem_core::assets::Asset<$tuning> =
            tandem_core::assets::Asset::new(|| $crate::tuning::TUNING_FILE.table(stringify!($key)));
    };
}

pub(crate) use table;

/// Reads a list that the rules have to be able to pick from.
pub(crate) fn filled<'de, T: Deserialize<'de>, D: Deserializer<'de>>(list: D) -> Result<Vec<T>, D::Error> {
    let list = Vec::deserialize(list)?;
    if list.is_empty() { Err(D::Error::custom("it cannot be empty")) } else { Ok(list) }
}
