//! Reads the compiled-in art files, and says which one is wrong.

use std::{collections::BTreeMap, fmt::Display};

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/art");

#[derive(Debug, thiserror::Error)]
#[error("assets/art/{file}: {cause}")]
pub(super) struct ArtError {
    file: String,
    cause: String,
}

impl ArtError {
    pub(super) fn new(file: &str, cause: impl Display) -> Self {
        Self { file: file.to_owned(), cause: cause.to_string() }
    }
}

/// The art is part of the program, so a mistake in it is a bug, which any test that draws will find.
pub(super) fn required<T>(loaded: Result<T, ArtError>) -> T {
    loaded.unwrap_or_else(|error| panic!("{error}"))
}

pub(super) fn read<T: DeserializeOwned>(file: &str) -> Result<T, ArtError> {
    let contents = FILES.get_file(file).ok_or_else(|| ArtError::new(file, "there is no such file"))?;
    toml::from_slice(contents.contents()).map_err(|cause| ArtError::new(file, cause))
}

/// The entries of every file in `folder` by name, each with the file that it came from.
pub(super) fn read_folder<T: DeserializeOwned>(
    folder: &str,
) -> Result<BTreeMap<String, (String, T)>, ArtError> {
    let mut entries = BTreeMap::new();
    let files = FILES.get_dir(folder).into_iter().flat_map(Dir::files);
    for file in files.filter(|file| file.path().extension().is_some_and(|extension| extension == "toml")) {
        let file = file.path().to_string_lossy();
        for (name, entry) in read::<BTreeMap<String, T>>(&file)? {
            if let Some((first, _)) = entries.insert(name.clone(), (file.to_string(), entry)) {
                return Err(ArtError::new(&file, format!("`{name}` is also in {first}")));
            }
        }
    }
    Ok(entries)
}
