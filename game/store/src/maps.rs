//! The folder of the player's own maps. They are text files, which people edit by other means too.

use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::error::Cause;
use crate::{Access, Storage, StoreError};

const EXTENSION: &str = "toml";
const STEM_CHARACTERS: usize = 32;
/// On Windows these are devices, whatever extension or digit follows.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// A file's bytes, or why they cannot be read.
type Contents = Result<Vec<u8>, StoreError>;

/// It calls a file by its name in the folder. Only a name that it has listed leads to one.
pub struct MapFolder {
    storage: Arc<dyn Storage>,
    folder: PathBuf,
}

impl MapFolder {
    pub(crate) fn new(storage: Arc<dyn Storage>, folder: PathBuf) -> Self {
        Self { storage, folder }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.folder
    }

    /// The name of each file, with its bytes. Of one that is over the limit there is one byte too many.
    pub fn all(&self, limit_bytes: usize) -> Result<Vec<(String, Contents)>, StoreError> {
        Ok(self.paths()?.iter().map(|path| (name_of(path), self.read_at(path, limit_bytes))).collect())
    }

    /// The bytes of one of those.
    pub fn read(&self, file: &str, limit_bytes: usize) -> Result<Vec<u8>, StoreError> {
        self.read_at(&self.find(file)?, limit_bytes)
    }

    /// Makes a file that is called after `title`, and returns its name. It takes the place of no other.
    pub fn add(&self, title: &str, text: &str) -> Result<String, StoreError> {
        self.storage.make_folder(&self.folder).map_err(|cause| Cause::unwritable(cause).at(&self.folder))?;
        let (stem, mut number) = (stem_of(title), 1_u32);
        loop {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let path = self.folder.join(format!("{stem}{suffix}.{EXTENSION}"));
            match self.storage.open(&path, Access::CreateNew).map(drop) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists || self.storage.exists(&path) => {
                    number += 1
                }
                claimed => {
                    let fill = |()| {
                        self.storage.replace(&path, text).inspect_err(|_| drop(self.storage.remove(&path)))
                    };
                    claimed.and_then(fill).map_err(|cause| Cause::unwritable(cause).at(&path))?;
                    return Ok(name_of(&path));
                }
            }
        }
    }

    /// Puts `text` in the place of `known`. It refuses if the file holds anything else by now, or is gone.
    pub fn update(&self, file: &str, known: &str, text: &str) -> Result<(), StoreError> {
        let path = self.find(file)?;
        if self.read_at(&path, known.len())? != known.as_bytes() {
            return Err(Cause::Refused(format!("{file} has been changed outside this editor")).at(&path));
        }
        self.storage.replace(&path, text).map_err(|cause| Cause::unwritable(cause).at(&path))
    }

    /// Deletes one.
    pub fn remove(&self, file: &str) -> Result<(), StoreError> {
        let path = self.find(file)?;
        self.storage.remove(&path).map_err(|cause| Cause::unwritable(cause).at(&path))
    }

    fn paths(&self) -> Result<Vec<PathBuf>, StoreError> {
        let mut paths = match self.storage.list(&self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            listed => listed.map_err(|cause| Cause::from(cause).at(&self.folder))?,
        };
        // Text editors and macOS leave hidden files beside the real ones.
        paths.retain(|path| {
            path.extension().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION))
                && !name_of(path).starts_with('.')
        });
        paths.sort();
        Ok(paths)
    }

    fn find(&self, file: &str) -> Result<PathBuf, StoreError> {
        let gone = || Cause::Refused(format!("{file} is no longer there")).at(&self.folder);
        self.paths()?.into_iter().find(|path| name_of(path) == file).ok_or_else(gone)
    }

    fn read_at(&self, path: &Path, limit_bytes: usize) -> Result<Vec<u8>, StoreError> {
        let read = || -> Result<_, Cause> {
            // Opening a pipe would wait for ever.
            if !self.storage.metadata(path)?.is_file {
                return Err(Cause::Foreign("map"));
            }
            let mut bytes = Vec::new();
            self.storage.open(path, Access::Read)?.take(limit_bytes as u64 + 1).read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        read().map_err(|cause| cause.at(path))
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Only the letters and digits of a title, which may be anything, so that it is one plain name on every system.
fn stem_of(title: &str) -> String {
    let title: String = title.to_lowercase().chars().take(STEM_CHARACTERS).collect();
    let words = Vec::from_iter(title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()));
    let stem = words.join("-");
    match stem.trim_end_matches(char::is_numeric) {
        _ if stem.is_empty() => "map".into(),
        word if DEVICES.contains(&word) => format!("{stem}-map"),
        _ => stem,
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use crate::DataFolder;

    #[test]
    fn a_title_never_steers_a_path_and_never_takes_another_files_place() {
        let root = TempDir::new().unwrap();
        let maps = DataFolder::on_disk(root.path()).maps().unwrap();
        for (title, file) in [
            ("../../settings", "settings.toml"),
            ("C:\\Settings", "c-settings.toml"),
            ("/Settings/", "settings-2.toml"),
            ("..", "map.toml"),
            ("COM1", "com1-map.toml"),
            ("Zoë's 船", "zoë-s-船.toml"),
        ] {
            assert_eq!(maps.add(title, title).unwrap(), file);
            assert_eq!(fs::read_to_string(root.path().join("maps").join(file)).unwrap(), title);
        }
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
        assert_eq!(fs::read_dir(maps.path()).unwrap().count(), 6, "nothing is left beside them");
        fs::write(root.path().join("settings.toml"), "").unwrap();
        assert!(maps.remove("../settings.toml").is_err());
    }

    #[cfg(unix)]
    #[test]
    fn an_update_keeps_a_files_mode_and_link_and_spares_one_that_has_changed_or_is_read_only() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let root = TempDir::new().unwrap();
        let (maps, target) =
            (DataFolder::on_disk(root.path()).maps().unwrap(), root.path().join("elsewhere"));
        fs::create_dir(maps.path()).unwrap();
        fs::write(&target, "old").unwrap();
        fs::set_permissions(&target, PermissionsExt::from_mode(0o640)).unwrap();
        symlink(&target, maps.path().join("a.toml")).unwrap();
        maps.update("a.toml", "old", "newer").unwrap();
        assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        assert!(maps.update("a.toml", "new", "mine").unwrap_err().to_string().contains("changed outside"));
        fs::set_permissions(&target, PermissionsExt::from_mode(0o440)).unwrap();
        assert!(maps.update("a.toml", "newer", "mine").unwrap_err().to_string().contains("read-only"));
        assert_eq!(fs::read_to_string(target).unwrap(), "newer");
    }
}
