//! What both storages promise, and what a disk leaves of a user's file.

use std::fs;
use std::io::ErrorKind;

use tempfile::TempDir;

use super::{Access, Disk, Memory, Storage};

#[test]
fn either_storage_makes_locks_rewrites_lists_and_removes_a_file() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a");
    for storage in [&Disk as &dyn Storage, &Memory::default()] {
        let open = |access| storage.open(&path, access).map_err(|error| error.kind());
        assert_eq!(open(Access::Update).err(), Some(ErrorKind::NotFound));
        let mut first = open(Access::CreateNew).unwrap();
        assert_eq!(open(Access::CreatePrivate).err(), Some(ErrorKind::AlreadyExists));
        assert!(open(Access::Read).unwrap().write_all(b"no").is_err());
        assert!(first.try_lock() && !open(Access::Read).unwrap().try_lock());
        drop(first);
        assert!(open(Access::Update).unwrap().try_lock());
        for (text, within_limit) in [("a long text", "a lon"), ("shy", "shy")] {
            storage.rewrite(&path, text).unwrap();
            assert_eq!(storage.read_text(&path, 4).unwrap(), within_limit);
        }
        assert_eq!(storage.list(folder.path()).unwrap(), [path.as_path()]);
        storage.remove(&path).unwrap();
        assert!(!storage.exists(&path));
    }
}

#[test]
fn a_read_only_file_is_not_rewritten() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("new/settings.toml");
    Disk.rewrite(&path, "volume = 40\n").unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(Disk.rewrite(&path, "volume = 5\n").unwrap_err().to_string(), "it is read-only");
    assert_eq!(fs::read_to_string(&path).unwrap(), "volume = 40\n");
}

#[cfg(unix)]
#[test]
fn a_rewritten_file_keeps_its_mode_and_its_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = TempDir::new().unwrap();
    let [link, target, twin] = ["settings.toml", "dotfile", "twin"].map(|name| folder.path().join(name));
    let mode = || target.metadata().unwrap().permissions().mode() & 0o777;
    symlink("dotfile", &link).unwrap();
    Disk.rewrite(&link, "shake = 100").unwrap();
    assert_eq!(mode(), 0o600);
    fs::set_permissions(&target, PermissionsExt::from_mode(0o664)).unwrap();
    fs::hard_link(&target, &twin).unwrap();
    Disk.rewrite(&link, "shake = 5").unwrap();
    assert_eq!((link.is_symlink(), mode()), (true, 0o664));
    assert_eq!(fs::read_to_string(twin).unwrap(), "shake = 5");
}
