//! A lock on a file that keeps out other locks, and no reader. It lasts until the file is closed.

use std::fs::File;
use std::io;

#[cfg(windows)]
use file_guard::Lock::Exclusive;

/// Windows lets nobody else read locked bytes, and `File::lock` takes them all. So the lock is on one byte that no
/// file is long enough to have.
#[cfg(windows)]
const BYTE: usize = isize::MAX as usize - 1;

pub(super) fn take(file: &File) -> io::Result<()> {
    #[cfg(windows)]
    return file_guard::lock(file, Exclusive, BYTE, 1).map(std::mem::forget);
    #[cfg(not(windows))]
    file.lock()
}

/// Fails with `WouldBlock` if somebody else has it.
pub(super) fn try_take(file: &File) -> io::Result<()> {
    #[cfg(windows)]
    return file_guard::try_lock(file, Exclusive, BYTE, 1).map(std::mem::forget);
    #[cfg(not(windows))]
    Ok(file.try_lock()?)
}
