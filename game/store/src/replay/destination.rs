//! Choosing the file for a match, without harm to any that is there.

use std::fs::{File, TryLockError};
use std::io::{Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::index::Index;
use super::library::pin_of;
use super::{ReplayInfo, ReplayLibrary};
use crate::StoreError;
use crate::error::Cause;
use crate::worker::Warnings;

/// How many names are tried for one match.
const MOST_TRIES: u32 = 100;
/// More than a crash leaves of one write. A longer tail is sound records behind a damaged length.
const MOST_TORN_BYTES: u64 = 128 << 10;

/// Where a [`Recorder`](super::Recorder) puts its matches.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Destination {
    /// A file for each, after which the oldest are pruned.
    Library(ReplayLibrary),
    /// The first goes here, in place of a whole, unpinned replay if there is one, and the later ones beside it as `NAME-2`,
    /// `NAME-3` and so on.
    File(PathBuf),
}

/// A file that is locked, and ends where the next record goes.
pub(super) struct Claim {
    pub(super) path: PathBuf,
    pub(super) file: File,
    /// When the match was first recorded, if this file has the start of it.
    pub(super) started: Option<u64>,
}

impl Destination {
    /// The file for the `number`th match of a recorder. Somebody who returns to a match goes on in its file.
    pub(super) fn claim(
        &self,
        number: u32,
        info: &ReplayInfo,
        warnings: &Warnings,
    ) -> Result<Claim, StoreError> {
        let (wanted, first_try) = match self {
            Self::Library(library) => (library.file_for(info)?, 1),
            Self::File(file) => (file.clone(), number),
        };
        for attempt in first_try..first_try + MOST_TRIES {
            let path = numbered(&wanted, attempt);
            let opened = File::options().read(true).write(true).create(true).truncate(false).open(&path);
            let file = opened.map_err(|error| Cause::unwritable(error).at(&path))?;
            let may_replace =
                matches!(self, Self::File(_)) && attempt == first_try && !pin_of(&path).exists();
            match take_over(&file, &info.match_id, may_replace) {
                Ok(started) => return Ok(Claim { path, file, started }),
                Err(Some(cause)) if attempt == first_try => {
                    let refusal =
                        format!("{}. It is left alone, and the replay goes beside it.", cause.at(&path));
                    warnings.note(Err::<(), _>(Cause::Refused(refusal).at(&path)));
                }
                Err(_) => {}
            }
        }
        Err(Cause::unwritable("every name beside it is taken too").at(&wanted))
    }
}

/// Gives the start of the match if the file has that. It refuses with no cause a file that is merely another match's.
fn take_over(mut file: &File, match_id: &str, may_replace: bool) -> Result<Option<u64>, Option<Cause>> {
    // A file system that has no locks is no reason not to record.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err(Some(Cause::InUse));
    }
    let file_bytes = file.metadata().map_err(Cause::from)?.len();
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

fn numbered(file: &Path, number: u32) -> PathBuf {
    if number == 1 {
        return file.to_owned();
    }
    let mut name = file.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    file.with_file_name(name).with_added_extension(file.extension().unwrap_or_default())
}
