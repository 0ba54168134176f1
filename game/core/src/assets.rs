//! Values that come of the files under `assets/`. The files are compiled in, and a designer's can take their place.
//!
//! The rules read an [`Asset`] as they would a constant. That is sound because [`replace`] is called only in local
//! play, between two frames, when no tick is left to be played again.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Deref;
use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicU32, Ordering},
};

use crossbeam_utils::atomic::AtomicCell;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use crate::snapshot::checksum;

/// Texts by their path under `assets/`, such as `tuning/NAME.toml`.
pub type Texts = BTreeMap<String, Arc<str>>;

static REPLACEMENTS: Mutex<Texts> = Mutex::new(BTreeMap::new());
/// Counts the changes of [`REPLACEMENTS`].
static GENERATION: AtomicU32 = AtomicU32::new(0);
/// The first thing that was wrong with them.
static MISTAKE: Mutex<Option<String>> = Mutex::new(None);

/// Makes the [`File`] at this path under `assets/`, for a mode's crate.
#[macro_export]
macro_rules! asset_file {
    ($($path:literal),+) => {
        $crate::assets::File {
            path: concat!($($path),+),
            built_in: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../assets/", $($path),+)),
        }
    };
}

/// One file under `assets/`.
#[derive(Clone, Copy, Debug)]
pub struct File {
    /// From that folder.
    pub path: &'static str,
    /// What it held when the game was built.
    pub built_in: &'static str,
}

impl File {
    /// What it holds now.
    pub fn text(self) -> Arc<str> {
        lock(&REPLACEMENTS).get(self.path).cloned().unwrap_or_else(|| self.built_in.into())
    }

    /// Reads it as TOML.
    pub fn parse<T: DeserializeOwned>(self) -> Result<T, String> {
        parse(self.path, &self.text())
    }

    /// Reads one of its tables. One that is missing counts as empty.
    pub fn table<T: DeserializeOwned>(self, name: &str) -> Result<T, String> {
        let text = self.text();
        let wrong = |error| toml_mistake(self.path, &text, &error);
        // Going by way of a `toml::Value` would have every table's reader compiled twice.
        let table = DeTable::parse(&text).map_err(wrong)?.into_inner().remove(name);
        let table = table.unwrap_or(Spanned::new(0..0, DeValue::Table(DeTable::new())));
        T::deserialize(ValueDeserializer::from(table)).map_err(wrong)
    }
}

/// Reads the text of the file at `path` as TOML.
pub fn parse<T: DeserializeOwned>(path: &str, text: &str) -> Result<T, String> {
    toml::from_str(text).map_err(|error| toml_mistake(path, text, &error))
}

fn toml_mistake(path: &str, text: &str, error: &toml::de::Error) -> String {
    mistake(path, text, error.span().map_or(0, |span| span.start), error.message())
}

/// Words for what is wrong `offset` bytes into a file's text.
pub fn mistake(path: &str, text: &str, offset: usize, cause: impl Display) -> String {
    let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
    format!("{path}, line {line}: {cause}")
}

/// The texts that take the place of built-in files, or are added to them.
pub fn replacements() -> Texts {
    lock(&REPLACEMENTS).clone()
}

/// It changes with each [`replace`], after which whatever was made of assets has to be made again.
#[inline]
pub fn generation() -> u32 {
    GENERATION.load(Ordering::Relaxed)
}

/// A value that is read when it is first used, and again once [`replace`] has changed one of its files.
pub struct Asset<T: 'static> {
    /// How the paths of its files begin.
    sources: &'static [&'static str],
    read: fn() -> Result<T, String>,
    latest: AtomicCell<Option<&'static Version<T>>>,
    /// None is ever freed, so that a reference to one can be `'static`. So the same texts are never read twice.
    versions: Mutex<Vec<&'static Version<T>>>,
}

struct Version<T> {
    value: T,
    /// Of the replacements that it was read from.
    checksum: u64,
    /// The last in which it was the one to use.
    generation: AtomicU32,
}

impl<T> Asset<T> {
    /// One of the rules'. `read` may use files under `tuning/` and `maps/`, and other assets that come of those.
    pub const fn new(read: fn() -> Result<T, String>) -> Self {
        Self::of(&["tuning/", "maps/"], read)
    }

    /// Every path that `read` uses, itself or through another asset, has to begin with one of `sources`.
    pub const fn of(sources: &'static [&'static str], read: fn() -> Result<T, String>) -> Self {
        Self { sources, read, latest: AtomicCell::new(None), versions: Mutex::new(Vec::new()) }
    }

    #[cold]
    fn load(&self) -> &'static Version<T> {
        let (mut versions, generation, mut texts) = (lock(&self.versions), generation(), replacements());
        texts.retain(|path, _| self.sources.iter().any(|source| path.starts_with(source)));
        let (checksum, earlier) = (checksum(&texts), self.latest.load());
        let known = versions.iter().copied().find(|version| version.checksum == checksum);
        // After one mistake the replacements will be taken back, so nothing more is read from them.
        let version = known.or(earlier.filter(|_| lock(&MISTAKE).is_some()));
        let version = version.unwrap_or_else(|| match ((self.read)(), earlier) {
            (Ok(value), _) => {
                let version =
                    &*Box::leak(Box::new(Version { value, checksum, generation: generation.into() }));
                versions.push(version);
                version
            }
            (Err(mistake), Some(earlier)) => {
                lock(&MISTAKE).get_or_insert(mistake);
                earlier
            }
            // The built-in files are part of the binary, so the tests meet this before any player can.
            (Err(mistake), None) => panic!("{mistake}"),
        });
        version.generation.store(generation, Ordering::Relaxed);
        self.latest.store(Some(version));
        version
    }
}

impl<T> Deref for Asset<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        let current = self.latest.load().filter(|it| it.generation.load(Ordering::Relaxed) == generation());
        &current.unwrap_or_else(|| self.load()).value
    }
}

/// Puts `texts` in the place of the built-in files, for the whole program, unless one has a mistake in it.
/// `use_all` has to use every [`Asset`] that a wrong file could make fail.
pub fn replace(texts: Texts, use_all: impl Fn()) -> Result<(), String> {
    let put = |texts| {
        let earlier = std::mem::replace(&mut *lock(&REPLACEMENTS), texts);
        GENERATION.fetch_add(1, Ordering::Relaxed);
        earlier
    };
    // So that each has a value to fall back on.
    use_all();
    let earlier = put(texts);
    use_all();
    let Some(mistake) = lock(&MISTAKE).take() else { return Ok(()) };
    put(earlier);
    Err(mistake)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
