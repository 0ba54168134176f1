//! The files that each release has left under `fixtures/`, which every later one has to read in full.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

/// The folder of each release, this one included.
pub(crate) fn releases() -> Vec<PathBuf> {
    let ours = our_folder();
    assert!(ours.exists(), "this release has no fixtures: see docs/formats.md");
    fs::read_dir(ours.parent().unwrap()).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// Where this release's fixture of that name goes, unless it is there already.
pub(crate) fn missing(name: &str) -> Option<PathBuf> {
    fs::create_dir_all(our_folder()).unwrap();
    Some(our_folder().join(name)).filter(|file| !file.exists())
}

fn our_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(env!("CARGO_PKG_VERSION"))
}

pub(crate) fn read_json(file: &Path) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

pub(crate) fn write_json(file: &Path, json: &Value) {
    fs::write(file, format!("{json:#}\n")).unwrap();
}

/// The path to the first part of `stored` that `read` has lost or changed. It may have more fields.
pub(crate) fn first_loss(stored: &Value, read: &Value) -> Option<String> {
    match (stored, read) {
        (Value::Object(stored), Value::Object(read)) => stored.iter().find_map(|(name, stored)| {
            let loss = read.get(name).map_or(Some(" is gone".into()), |read| first_loss(stored, read))?;
            Some(format!(".{name}{loss}"))
        }),
        (Value::Array(stored), Value::Array(read)) if stored.len() == read.len() => stored
            .iter()
            .zip(read)
            .find_map(|(stored, read)| Some(format!("[]{}", first_loss(stored, read)?))),
        _ => (stored != read).then(|| format!(" was {stored} and is {read}")),
    }
}

#[test]
fn a_field_that_is_added_is_no_loss_and_one_that_is_renamed_or_changed_is() {
    use serde_json::json;
    let loss = |read: Value| first_loss(&json!({ "a": [{ "b": 1 }] }), &json!({ "a": [read] }));
    assert_eq!(loss(json!({ "b": 1, "c": 0 })), None);
    assert_eq!(loss(json!({ "c": 1 })).unwrap(), ".a[].b is gone");
    assert_eq!(loss(json!({ "b": 0 })).unwrap(), ".a[].b was 1 and is 0");
}
