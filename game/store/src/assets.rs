//! Reading a designer's folder of assets.

use std::{io::ErrorKind, path::Path};

use tandem_sim::assets::Texts;

use crate::storage::Storage;

const FOLDERS: [&str; 6] = ["tuning", "maps", "art", "sound", "text", "controls"];
const LIMIT_BYTES: usize = 1 << 20;
/// As deep as `assets/` goes. It also ends a loop of links.
const MOST_DEPTH: usize = 2;

/// The TOML files of a folder that is laid out as `assets/` is, or a sentence that says why they cannot be read.
pub fn read_assets(storage: &dyn Storage, root: &Path) -> Result<Texts, String> {
    storage.list(root).map_err(|cause| format!("{} cannot be read: {cause}.", root.display()))?;
    let (mut texts, mut waiting) = (Texts::new(), FOLDERS.map(String::from).to_vec());
    while let Some(folder) = waiting.pop() {
        let paths = match storage.list(&root.join(&folder)) {
            // Otherwise the built-in files would take the place of its own, without a word.
            Err(cause) if cause.kind() == ErrorKind::PermissionDenied => {
                return Err(format!("{folder} cannot be read: {cause}."));
            }
            listed => listed.unwrap_or_default(),
        };
        for path in paths {
            let name = format!("{folder}/{}", path.file_name().unwrap_or_default().display());
            match storage.metadata(&path).map(|found| found.is_file) {
                // Editors and file managers leave hidden files about.
                _ if name.contains("/.") => {}
                Ok(false) if name.matches('/').count() < MOST_DEPTH => waiting.push(name),
                Ok(true) if name.ends_with(".toml") => match storage.read_text(&path, LIMIT_BYTES) {
                    Ok(text) if text.len() <= LIMIT_BYTES => {
                        drop(texts.insert(name, text.replace("\r\n", "\n").into()))
                    }
                    Ok(_) => return Err(format!("{name} is over the limit of {} MiB.", LIMIT_BYTES >> 20)),
                    Err(cause) => return Err(format!("{name} cannot be read: {cause}.")),
                },
                _ => {}
            }
        }
    }
    let nothing = || format!("{} has no .toml file in any of {}.", root.display(), FOLDERS.join("/, ") + "/");
    Some(texts).filter(|texts| !texts.is_empty()).ok_or_else(nothing)
}
