//! The folder of replays that the menu lists.

use std::cmp::Reverse;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tandem_sim::Mode;

use super::ReplayInfo;
use super::index::Index;
use super::reader::open_file;
use super::record::check_preamble;
use crate::error::Cause;
use crate::storage::{Access, File, Storage};
use crate::{StoreError, Task};

const EXTENSION: &str = "replay";
/// A pin is an empty file beside the replay, which itself is never written to again.
const PIN_EXTENSION: &str = "pinned";
const GIF_FOLDER: &str = "gifs";
const MOST_NAMESAKES: u32 = 1000;

/// A folder of replays. It is made when the first is recorded.
#[derive(Clone)]
pub struct ReplayLibrary {
    storage: Arc<dyn Storage>,
    folder: PathBuf,
}

/// One file of a [`ReplayLibrary`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Listing {
    /// Where it is.
    pub file: PathBuf,
    /// Whether it is kept however old it gets.
    pub is_pinned: bool,
    /// What it holds, or why that cannot be told.
    pub info: Result<ReplayInfo, StoreError>,
}

impl ReplayLibrary {
    pub(crate) fn new(storage: Arc<dyn Storage>, folder: PathBuf) -> Self {
        Self { storage, folder }
    }

    /// Every replay, newest first, and then those that cannot be read. One that is cut short is read to its end,
    /// which is too slow for a frame.
    pub fn list(&self) -> Result<Vec<Listing>, StoreError> {
        let files = match self.storage.list(&self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            files => files.map_err(|error| Cause::from(error).at(&self.folder))?,
        };
        let mut listings: Vec<_> = (files.into_iter())
            .filter(|file| file.extension().is_some_and(|extension| extension == EXTENSION))
            .map(|file| Listing {
                is_pinned: self.storage.exists(&pin_of(&file)),
                info: info_of(&*self.storage, &file).map_err(|cause| cause.at(&file)),
                file,
            })
            .collect();
        listings.sort_by_cached_key(|Listing { file, info, .. }| {
            let modified = self.storage.metadata(file).map(|metadata| metadata.modified).ok();
            Reverse((info.as_ref().ok().map(|info| (info.serial, info.started)), modified))
        });
        Ok(listings)
    }

    /// The same, for a frame to ask after.
    pub fn list_in_background(&self) -> Task<Result<Vec<Listing>, StoreError>> {
        let library = self.clone();
        Task::start(&*self.storage, move || library.list())
    }

    /// Keeps a listed replay for good, or stops doing so.
    pub fn pin(&self, file: &Path, is_pinned: bool) -> Result<(), StoreError> {
        let pin = pin_of(file);
        let changed = match (is_pinned, self.storage.exists(&pin)) {
            (true, false) => self.storage.open(&pin, Access::CreateNew).map(drop),
            (false, true) => self.storage.remove(&pin),
            _ => Ok(()),
        };
        changed.map_err(|error| Cause::unwritable(error).at(&pin))
    }

    /// Stores a GIF in the folder beside its own. It is called `name`, and numbered if that is taken.
    pub fn save_gif(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, StoreError> {
        let folder = self.folder.with_file_name(GIF_FOLDER);
        self.storage.make_folder(&folder).map_err(|error| Cause::unwritable(error).at(&folder))?;
        for path in (1..=MOST_NAMESAKES).map(|number| numbered(&folder.join(name), number)) {
            let written = match self.storage.open(&path, Access::CreateNew) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
                Err(error) => Err(error),
                Ok(file) => { file }.write_all(bytes).inspect_err(|_| drop(self.storage.remove(&path))),
            };
            return written.map_err(|error| Cause::unwritable(error).at(&path)).map(|()| path);
        }
        Err(Cause::unwritable("every name beside it is taken too").at(&folder.join(name)))
    }

    /// Deletes all but the newest `kept` of the unpinned replays that are whole or merely cut short, and have the name
    /// that they were recorded under. So one that a player has renamed, or was given under another name, stays.
    pub(super) fn prune(&self, kept: usize) -> Result<(), StoreError> {
        let is_prunable = |Listing { file, is_pinned, info }: &Listing| match info {
            _ if *is_pinned => false,
            Ok(info) => !info.is_from_a_later_release() && file.ends_with(name_for(info)),
            Err(error) => error.is_cut_short() && could_be_named_by_us(file),
        };
        for Listing { file, .. } in self.list()?.into_iter().filter(is_prunable).skip(kept) {
            if let Ok(mut opened) = self.storage.open(&file, Access::Read)
                && is_sound_and_idle(&mut *opened)
            {
                self.storage.remove(&file).map_err(|error| Cause::unwritable(error).at(&self.folder))?;
            }
        }
        Ok(())
    }

    /// The serial number that makes a replay the newest.
    pub(super) fn next_serial(&self) -> u64 {
        let newest = self.list().ok().and_then(|listings| listings.into_iter().next()?.info.ok());
        newest.map_or(0, |info| info.serial).saturating_add(1)
    }

    pub(super) fn file_for(&self, info: &ReplayInfo) -> Result<PathBuf, StoreError> {
        self.storage.make_folder(&self.folder).map_err(|error| Cause::unwritable(error).at(&self.folder))?;
        Ok(self.folder.join(name_for(info)))
    }
}

/// A listing has not looked for damage between the ends, nor for somebody who is recording. This takes the lock.
fn is_sound_and_idle(file: &mut dyn File) -> bool {
    file.try_lock()
        && matches!(Index::of(file).map_or_else(Some, |it| it.flaw), None | Some(Cause::CutShort(_)))
}

/// No player's text is part of it. The seat is, because both peers may share the folder.
fn name_for(ReplayInfo { mode, seed, match_id, viewer, .. }: &ReplayInfo) -> String {
    let id: String = match_id.chars().filter(char::is_ascii_alphanumeric).take(12).collect();
    format!("{mode}-{seed}-{id}-{}.{EXTENSION}", viewer.index() + 1)
}

/// For a file that ends before its first scene.
fn could_be_named_by_us(file: &Path) -> bool {
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    matches!(name.split('-').collect::<Vec<_>>()[..], [mode, seed, _, "1" | "2"] if mode.parse::<Mode>().is_ok() && seed.parse::<u64>().is_ok())
}

pub(super) fn pin_of(file: &Path) -> PathBuf {
    file.with_extension(PIN_EXTENSION)
}

pub(super) fn info_of(storage: &dyn Storage, path: &Path) -> Result<ReplayInfo, Cause> {
    let file = &mut *open_file(storage, path)?;
    check_preamble(file)?;
    ReplayInfo::read_from_end(file).map_or_else(|| Ok(Index::of(file)?.info), Ok)
}

pub(super) fn numbered(file: &Path, number: u32) -> PathBuf {
    if number == 1 {
        return file.to_owned();
    }
    let mut name = file.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    file.with_file_name(name).with_added_extension(file.extension().unwrap_or_default())
}
