//! What the game does to files that are in use, which Windows allows only if they were opened and locked for it.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use tempfile::TempDir;

use super::{Access, Disk, File, Storage};

fn locked_file(text: &str) -> (TempDir, PathBuf, Box<dyn File>) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("in-use");
    let mut file = Disk.open(&path, Access::CreatePrivate).unwrap();
    file.lock();
    file.write_all(text.as_bytes()).unwrap();
    (folder, path, file)
}

#[test]
fn a_locked_file_can_be_read_as_it_grows_and_stays_locked() {
    let (_folder, path, mut writer) = locked_file("first");
    let mut reader = Disk.open(&path, Access::Read).unwrap();
    assert_eq!(io::read_to_string(&mut reader).unwrap(), "first");
    writer.write_all(b"second").unwrap();
    assert_eq!(io::read_to_string(&mut reader).unwrap(), "second");
    assert_eq!(fs::read_to_string(&path).unwrap(), "firstsecond");
    assert!(!reader.try_lock());
    drop(writer);
    assert!(reader.try_lock());
}

/// Wine lets locked bytes be read, so there the test above cannot tell.
#[cfg(windows)]
#[test]
fn a_lock_covers_none_of_the_contents() {
    let (_folder, path, _writer) = locked_file("text");
    let other = fs::File::open(path).unwrap();
    drop(file_guard::try_lock(&other, file_guard::Lock::Shared, 0, 1 << 30).unwrap());
}

#[test]
fn a_locked_file_can_be_removed() {
    let (folder, path, file) = locked_file("text");
    Disk.remove(&path).unwrap();
    drop(file);
    assert!(Disk.list(folder.path()).unwrap().is_empty());
}

#[test]
fn a_file_can_be_rewritten_and_replaced_while_it_is_read() {
    let (_folder, path, _) = locked_file("old");
    let reader = Disk.open(&path, Access::Read).unwrap();
    Disk.rewrite(&path, "new").unwrap();
    Disk.replace(&path, "newest").unwrap();
    assert_eq!(io::read_to_string(reader).unwrap(), "new");
    assert_eq!(fs::read_to_string(&path).unwrap(), "newest");
}
