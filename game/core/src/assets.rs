//! Values that come of the files under `assets/`. The files are compiled in, and a designer's can take their place.
//!
//! The rules read an [`Asset`] as they would a constant. That is sound because [`replace`] is called only between
//! two local games, never during one.

use std::{
    collections::BTreeMap,
    ops::Deref,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU32, Ordering},
    },
};

use crossbeam_utils::atomic::AtomicCell;
use serde::de::DeserializeOwned;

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
        let text = self.text();
        toml::from_str(&text).map_err(|error| {
            let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
            let line = before.iter().filter(|&&byte| byte == b'\n').count() + 1;
            format!("{}, line {line}: {}", self.path, error.message())
        })
    }
}

/// A value that is read when it is first used, and again after each [`replace`].
pub struct Asset<T: 'static> {
    read: fn() -> Result<T, String>,
    /// With its generation. An earlier value is never freed, so that a reference to one can be `'static`.
    loaded: AtomicCell<Option<&'static (u32, T)>>,
    reading: Mutex<()>,
}

impl<T> Asset<T> {
    /// `read` may use files and other assets.
    pub const fn new(read: fn() -> Result<T, String>) -> Self {
        Self { read, loaded: AtomicCell::new(None), reading: Mutex::new(()) }
    }

    #[inline]
    fn current(&self) -> Option<&'static T> {
        let (generation, value) = self.loaded.load()?;
        (*generation == GENERATION.load(Ordering::Relaxed)).then_some(value)
    }

    #[cold]
    fn load(&self) -> &'static T {
        let _alone = lock(&self.reading);
        if let Some(value) = self.current() {
            return value;
        }
        let generation = GENERATION.load(Ordering::Relaxed);
        match ((self.read)(), self.loaded.load()) {
            (Ok(value), _) => {
                let loaded = Box::leak(Box::new((generation, value)));
                self.loaded.store(Some(loaded));
                &loaded.1
            }
            (Err(mistake), Some((_, earlier))) => {
                lock(&MISTAKE).get_or_insert(mistake);
                earlier
            }
            // The built-in files are part of the binary, so the tests meet this before any player can.
            (Err(mistake), None) => panic!("{mistake}"),
        }
    }
}

impl<T> Deref for Asset<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.current().unwrap_or_else(|| self.load())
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
