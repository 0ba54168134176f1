//! The sounds that are compiled in, by name.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

use crate::patch::Patch;
use crate::song::Song;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/sound");

pub(crate) struct Library {
    pub(crate) effects: BTreeMap<String, Patch>,
    pub(crate) instruments: BTreeMap<String, Patch>,
    pub(crate) songs: BTreeMap<String, Song>,
}

/// The sounds are part of the program, so a mistake in them is a bug, which any test that plays one will find.
pub(crate) fn library() -> &'static Library {
    static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
        let library =
            Library { effects: read("effects"), instruments: read("instruments"), songs: read("songs") };
        for (name, song) in &library.songs {
            for instrument in song.stems.values().flatten().map(|part| &part.instrument) {
                assert!(
                    library.instruments.contains_key(instrument),
                    "the song `{name}` asks for a `{instrument}`"
                );
            }
        }
        library
    });
    &LIBRARY
}

/// What a [`OneShot`](crate::OneShot) can name.
pub fn effect_names() -> impl Iterator<Item = &'static str> {
    library().effects.keys().map(String::as_str)
}

/// What a [`Stem`](crate::Stem) can name: a song, and one of its stems.
pub fn stem_names() -> impl Iterator<Item = (&'static str, &'static str)> {
    library()
        .songs
        .iter()
        .flat_map(|(name, song)| song.stems.keys().map(|stem| (name.as_str(), stem.as_str())))
}

fn read<T: DeserializeOwned>(folder: &str) -> BTreeMap<String, T> {
    let mut all = BTreeMap::new();
    let files = FILES.get_dir(folder).into_iter().flat_map(Dir::files);
    for file in files.filter(|file| file.path().extension().is_some_and(|extension| extension == "toml")) {
        let path = file.path().display();
        let entries: BTreeMap<String, T> =
            toml::from_slice(file.contents()).unwrap_or_else(|cause| panic!("assets/sound/{path}: {cause}"));
        for (name, entry) in entries {
            assert!(!all.contains_key(&name), "assets/sound/{path}: `{name}` is in another file too");
            all.insert(name, entry);
        }
    }
    all
}
