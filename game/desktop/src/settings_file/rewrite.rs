//! Changing a text file's content, and nothing else about the file.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Seek, SeekFrom, Write},
    path::Path,
};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// `edited`, with the byte order mark and the line endings of `original`, which toml_edit does not keep.
pub(super) fn in_the_form_of(original: &str, edited: &str) -> String {
    let body = original.trim_start_matches(BYTE_ORDER_MARK);
    let (old, new): (Vec<_>, Vec<_>) =
        (body.lines().collect(), edited.trim_start_matches(BYTE_ORDER_MARK).lines().collect());
    let endings: Vec<_> = body
        .match_indices('\n')
        .map(|(at, _)| if body[..at].ends_with('\r') { "\r\n" } else { "\n" })
        .collect();
    // A file can have both kinds. The lines after the first change may have moved, so they count from the end.
    let unmoved = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let mut text = original[..original.len() - body.len()].to_owned();
    for (index, line) in new.iter().enumerate() {
        let was =
            if index < unmoved { index } else { (index + old.len()).saturating_sub(new.len()).max(unmoved) };
        text += line;
        if index + 1 < new.len() || body.ends_with('\n') || body.is_empty() {
            text += endings.get(was).or(endings.last()).unwrap_or(&"\n");
        }
    }
    text
}

/// Writes into the file itself. A new one put in its place would not have its owner, its mode or its links.
pub(super) fn write(path: &Path, text: &str) -> io::Result<()> {
    // The system would let root write to it all the same.
    if fs::metadata(path).is_ok_and(|file| file.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut options = File::options();
    // It can hold a relay's password.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create(true).truncate(false).open(path)?;
    // Blank lines take the room first, so a full disk or a crash between the steps leaves settings that can be read.
    let old_length = file.seek(SeekFrom::End(0))?;
    let mut padded = text.as_bytes().to_vec();
    padded.resize(text.len().max(old_length as usize), b'\n');
    file.write_all(&vec![b'\n'; padded.len() - old_length as usize])
        .inspect_err(|_| drop(file.set_len(old_length)))?;
    file.rewind()?;
    file.write_all(&padded)?;
    file.set_len(text.len() as u64)
}
