//! What each group needs to read its own tables of `assets/tuning/altair.toml`, and the units that they are in.

use std::{collections::BTreeMap, fmt::Debug};

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use tandem_core::{asset_file, assets::File, geometry::Distance};

pub(crate) const TUNING_FILE: File = asset_file!("tuning/altair.toml");

/// Declares an enum whose every variant has a table, such as `[towers.laser]`, and the `Tables` that hold them.
macro_rules! kinds {
    ($name:ident { $($kind:ident),+ $(,)? }, $tuning:ident = $table:ident) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum $name { $($kind),+ }

        impl $name {
            pub(crate) const COUNT: usize = [$(Self::$kind),+].len();
            pub(crate) const ALL: [Self; Self::COUNT] = [$(Self::$kind),+];

            pub(crate) fn tuning(self) -> &'static $tuning {
                static TABLES: tandem_core::assets::Asset<Tables> =
                    tandem_core::assets::Asset::new(|| $crate::tuning::TUNING_FILE.table(stringify!($table)));
                &TABLES.0[self as usize]
            }
        }

        #[derive(Debug, Serialize)]
        pub(crate) struct Tables(Vec<$tuning>);

        impl<'de> Deserialize<'de> for Tables {
            fn deserialize<D: serde::Deserializer<'de>>(tables: D) -> Result<Self, D::Error> {
                $crate::tuning::in_order_of(&$name::ALL, tables).map(Self)
            }
        }
    };
}

pub(crate) use kinds;

/// Turns tables named by kind into a list that a kind indexes, which is cheap enough for every alien's tick.
pub(crate) fn in_order_of<'de, Kind, Entry, D>(kinds: &[Kind], tables: D) -> Result<Vec<Entry>, D::Error>
where
    Kind: Deserialize<'de> + Ord + Debug,
    Entry: Deserialize<'de>,
    D: Deserializer<'de>,
{
    let mut tables = BTreeMap::<Kind, Entry>::deserialize(tables)?;
    let entry = |kind| tables.remove(kind).ok_or_else(|| D::Error::custom(format!("{kind:?} has no table")));
    kinds.iter().map(entry).collect()
}

/// Hundredths of a tile.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Centitiles(pub(crate) i32);

impl Centitiles {
    pub(crate) fn distance(self) -> Distance {
        Distance::TILE * self.0 / 100
    }
}

/// `percent` of `whole`, to the nearest.
pub(crate) fn share(whole: u32, percent: u32) -> u32 {
    ((u64::from(whole) * u64::from(percent) + 50) / 100) as u32
}
