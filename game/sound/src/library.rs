//! Every sound, by name.

use std::{collections::BTreeMap, fmt::Display, ptr, sync::Arc};

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::caption::Caption;
use crate::patch::{Layer, Patch};
use crate::song::Song;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/sound");

/// Texts by their path under `assets/`.
type Texts = BTreeMap<String, Arc<str>>;

/// The effects, instruments and songs of `assets/sound/`. Two are equal only if they are the same one.
#[derive(Debug)]
pub struct Library {
    pub(crate) effects: BTreeMap<String, Patch>,
    pub(crate) instruments: BTreeMap<String, Patch>,
    pub(crate) songs: BTreeMap<String, Song>,
    captions: BTreeMap<String, Caption>,
}

impl Library {
    /// The built-in files, but for those that `replacements` has under a path such as `sound/songs/menu.toml`.
    /// An error names the file and the line.
    pub fn read(replacements: &Texts) -> Result<Self, String> {
        let effects = entries("effects", replacements, |_, _| None)?;
        let instruments = entries("instruments", replacements, |_, _| None)?;
        let songs = entries("songs", replacements, |_, song: &Song| {
            let unknown =
                song.stems.values().flatten().find(|part| !instruments.contains_key(&part.instrument))?;
            Some(format!("there is no instrument `{}`", unknown.instrument))
        })?;
        let captions = entries("captions", replacements, |name, _| {
            let is_stem = |(song, stem)| songs.get(song).is_some_and(|song| song.stems.contains_key(stem));
            let exists = name.split_once('/').map_or(effects.contains_key(name), is_stem);
            (!exists).then(|| format!("there is no sound `{name}`"))
        })?;
        Ok(Self { effects, instruments, songs, captions })
    }

    /// That of an effect, or of a stem that is named as in `menu/tune`.
    pub fn caption(&self, name: &str) -> Option<&Caption> {
        self.captions.get(name)
    }

    /// How long an effect sounds, without its echo.
    pub fn seconds_of(&self, effect: &str) -> f32 {
        let layers = self.effects.get(effect).into_iter().flat_map(|patch| &patch.layers);
        let repeats = |layer: &Layer| layer.every * layer.steps.len().saturating_sub(1) as f32;
        layers.map(|it| it.at + repeats(it) + it.attack + it.hold + it.decay).fold(0.0, f32::max)
    }

    /// What a [`OneShot`](crate::OneShot) can name.
    pub fn effect_names(&self) -> impl Iterator<Item = &str> {
        self.effects.keys().map(String::as_str)
    }

    /// What a [`Stem`](crate::Stem) can name: a song, and one of its stems.
    pub fn stem_names(&self) -> impl Iterator<Item = (&str, &str)> {
        self.songs
            .iter()
            .flat_map(|(name, song)| song.stems.keys().map(|stem| (name.as_str(), stem.as_str())))
    }
}

impl PartialEq for Library {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

/// Those of every file in `folder`. `fault` says what is wrong with one, if anything.
fn entries<T: DeserializeOwned>(
    folder: &str,
    replacements: &Texts,
    fault: impl Fn(&str, &T) -> Option<String>,
) -> Result<BTreeMap<String, T>, String> {
    let mut texts: BTreeMap<_, _> = replacements.iter().map(|(path, text)| (path.clone(), &**text)).collect();
    for file in BUILT_IN.get_dir(folder).into_iter().flat_map(Dir::files) {
        let path = format!("sound/{}", file.path().display());
        texts.entry(path).or_insert(file.contents_utf8().unwrap_or_default());
    }
    texts.retain(|path, _| path.starts_with(&format!("sound/{folder}/")) && path.ends_with(".toml"));
    let mut all = BTreeMap::new();
    for (path, text) in texts {
        let mistake = |offset: usize, cause: &dyn Display| {
            let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
            format!("{path}, line {line}: {cause}")
        };
        let entries: BTreeMap<Spanned<String>, T> = toml::from_str(text)
            .map_err(|error| mistake(error.span().map_or(0, |span| span.start), &error.message()))?;
        for (name, entry) in entries {
            let clash = all.contains_key(name.get_ref()).then(|| format!("`{name}` is in another file too"));
            if let Some(cause) = fault(name.get_ref(), &entry).or(clash) {
                return Err(mistake(name.span().start, &cause));
            }
            all.insert(name.into_inner(), entry);
        }
    }
    Ok(all)
}
