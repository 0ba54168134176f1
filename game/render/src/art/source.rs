//! Reads the art files, and says which one is wrong.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;
use tandem_core::assets::{self, Texts};
use toml::Spanned;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/art");

/// A place in an art file.
#[derive(Clone)]
pub(super) struct Source {
    path: String,
    text: Arc<str>,
    /// In bytes.
    offset: usize,
}

impl Source {
    /// The start of the file that has this name in `art/`.
    pub(super) fn of(name: &str) -> Self {
        let path = format!("art/{name}");
        let built_in = || BUILT_IN.get_file(name)?.contents_utf8().map(Arc::from);
        let text = assets::replacements().remove(&path).or_else(built_in).unwrap_or_default();
        Self { path, text, offset: 0 }
    }

    pub(super) fn parse<T: DeserializeOwned>(&self) -> Result<T, String> {
        assets::parse(&self.path, &self.text)
    }

    /// The place in the same file that `value` was parsed from.
    pub(super) fn at<T>(&self, value: &Spanned<T>) -> Self {
        Self { offset: value.span().start, ..self.clone() }
    }

    pub(super) fn mistake(&self, cause: impl Display) -> String {
        assets::mistake(&self.path, &self.text, self.offset, cause)
    }
}

/// The entries of every file in `folder` by name, each with its place.
pub(super) fn placed_entries<T: DeserializeOwned>(
    folder: &str,
) -> Result<BTreeMap<String, (Source, T)>, String> {
    let built_in = BUILT_IN.get_dir(folder).into_iter().flat_map(Dir::files);
    let mut texts: Texts = built_in
        .filter_map(|file| Some((format!("art/{}", file.path().display()), file.contents_utf8()?.into())))
        .collect();
    let start = format!("art/{folder}/");
    texts.extend(assets::replacements().into_iter().filter(|(path, _)| path.starts_with(&start)));
    let mut entries = BTreeMap::new();
    for (path, text) in texts.into_iter().filter(|(path, _)| path.ends_with(".toml")) {
        let file = Source { path, text, offset: 0 };
        for (name, entry) in file.parse::<BTreeMap<Spanned<String>, T>>()? {
            if let Some((first, _)) = entries.insert(name.get_ref().clone(), (file.at(&name), entry)) {
                return Err(file.at(&name).mistake(format!("`{name}` is also in {}", first.path)));
            }
        }
    }
    Ok(entries)
}

/// The entries of every file in `folder` by name.
pub(super) fn entries<T: DeserializeOwned>(folder: &str) -> Result<BTreeMap<String, T>, String> {
    Ok(placed_entries(folder)?.into_iter().map(|(name, (_, entry))| (name, entry)).collect())
}
