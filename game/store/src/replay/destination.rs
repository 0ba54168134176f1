//! Choosing the file for a match, without harm to any that is there.

use std::io::SeekFrom;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::index::Index;
use super::library::{info_of, numbered, pin_of};
use super::{ReplayInfo, ReplayLibrary};
use crate::StoreError;
use crate::background::Warnings;
use crate::error::Cause;
use crate::storage::{Access, File, Storage};

/// How many names are tried for one match.
const MOST_TRIES: u32 = 100;
/// More than a crash leaves of one write. A longer tail is sound records behind a damaged length.
const MOST_TORN_BYTES: u64 = 128 << 10;

/// Where a [`Recorder`](super::Recorder) puts its matches.
#[derive(Clone)]
#[non_exhaustive]
pub enum Destination {
    /// A file for each, after which the oldest are pruned.
    Library(ReplayLibrary),
    /// The first goes here, in place of a whole, unpinned replay if there is one, and the later ones beside it as `NAME-2`,
    /// `NAME-3` and so on.
    File(PathBuf),
    /// The same files, for somebody who is back in the room whose matches they hold. None is replaced.
    MoreFiles(PathBuf),
}

/// A file that is locked, and ends where the next record goes.
pub(super) struct Claim {
    pub(super) path: PathBuf,
    pub(super) file: Box<dyn File>,
    /// When the match was first recorded, if this file has the start of it.
    pub(super) started: Option<u64>,
}

/// The files of one recorder's matches.
pub(super) struct Series {
    pub(super) storage: Arc<dyn Storage>,
    pub(super) destination: Destination,
    /// Of the last file that was taken, or 0.
    last_number: u32,
    /// Until a file has had to be left alone, or has turned out to be of this same run.
    may_replace: bool,
}

impl Series {
    pub(super) fn new(storage: Arc<dyn Storage>, destination: Destination) -> Self {
        let may_replace = matches!(destination, Destination::File(_));
        Self { storage, destination, last_number: 0, may_replace }
    }

    /// The file for the next match. Somebody who returns to a match goes on in its file.
    pub(super) fn claim(&mut self, info: &ReplayInfo, warnings: &Warnings) -> Result<Claim, StoreError> {
        let (wanted, first_try) = match self.destination.clone() {
            Destination::Library(library) => (library.file_for(info)?, 1),
            Destination::File(file) | Destination::MoreFiles(file) => {
                let number = self.next_number(&file, info);
                (file, number)
            }
        };
        for attempt in first_try..first_try + MOST_TRIES {
            let path = numbered(&wanted, attempt);
            let opened = self.storage.open(&path, Access::UpdateOrCreate);
            let mut file = opened.map_err(|error| Cause::unwritable(error).at(&path))?;
            let may_replace = self.may_replace && !self.storage.exists(&pin_of(&path));
            match take_over(&mut *file, &info.match_id, may_replace) {
                Ok(started) => {
                    self.last_number = attempt;
                    return Ok(Claim { path, file, started });
                }
                Err(Some(cause)) if attempt == first_try => {
                    let refusal =
                        format!("{}. It is left alone, and the replay goes beside it.", cause.at(&path));
                    warnings.note(Err::<(), _>(Cause::Refused(refusal).at(&path)));
                }
                Err(_) => {}
            }
            self.may_replace = false;
        }
        Err(Cause::unwritable("every name beside it is taken too").at(&wanted))
    }

    /// A match that is returned to can be in any of the files, and can come back after another was begun.
    fn next_number(&mut self, first_file: &Path, ours: &ReplayInfo) -> u32 {
        let exists = |&number: &u32| self.storage.exists(&numbered(first_file, number));
        let taken: Vec<_> =
            (1..).take_while(|number| *number <= MOST_TRIES || exists(number)).filter(exists).collect();
        let is_ours = |&&number: &&u32| {
            info_of(&*self.storage, &numbered(first_file, number))
                .is_ok_and(|info| (&info.match_id, info.viewer) == (&ours.match_id, ours.viewer))
        };
        let own = taken.iter().rfind(is_ours).copied();
        self.may_replace &= own.is_none();
        let last = if self.may_replace { self.last_number } else { taken.last().copied().unwrap_or(0) };
        own.unwrap_or(last + 1)
    }
}

/// Gives the start of the match if the file has that. It refuses with no cause a file that is merely another match's.
fn take_over(file: &mut dyn File, match_id: &str, may_replace: bool) -> Result<Option<u64>, Option<Cause>> {
    if !file.try_lock() {
        return Err(Some(Cause::InUse));
    }
    let file_bytes = file.metadata().map_err(Cause::from)?.bytes;
    if file_bytes == 0 {
        return Ok(None);
    }
    let Index { info, sound_bytes, flaw, .. } = Index::of(file)?;
    let goes_on = info.match_id == match_id && file_bytes.saturating_sub(sound_bytes) <= MOST_TORN_BYTES;
    let (kept_bytes, started) = match flaw {
        // All that goes is the part of a record that a crash left.
        None | Some(Cause::CutShort(_)) if goes_on => (sound_bytes, Some(info.started)),
        None if may_replace => (0, None),
        flaw => return Err(flaw),
    };
    file.set_len(kept_bytes).and_then(|()| file.seek(SeekFrom::End(0))).map_err(Cause::unwritable)?;
    Ok(started)
}
