//! Keeping the form in which a text file was saved.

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
