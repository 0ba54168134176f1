//! How the rules read the designer's numbers: each table of the file is declared beside the rules that it tunes.

use tandem_core::{asset_file, assets::File};

pub(crate) const TUNING_FILE: File = asset_file!("tuning/cuscuta.toml");

/// Declares a static that holds one table, and ignores the others. The rulebook checks the file as a whole.
///
/// The file can be replaced between games, so nothing that is worked out from a table may be kept in a static.
macro_rules! table {
    ($name:ident: $tuning:ty = $key:ident) => {
        pub(crate) static $name: tandem_core::assets::Asset<$tuning> =
            tandem_core::assets::Asset::new(|| {
                #[derive(serde::Deserialize)]
                struct Tables {
                    $key: $tuning,
                }
                $crate::tuning::TUNING_FILE.parse().map(|tables: Tables| tables.$key)
            });
    };
}

pub(crate) use table;
