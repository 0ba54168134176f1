//! Undoing what happens to text on its way to a friend.

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::UnicodeNormalization;

use super::InvitationError;

/// Of an address or an invitation, without any message round it.
pub(super) const MAX_LINK_BYTES: usize = 512;
/// A redirect that is wrapped in another has its escapes escaped.
const MAX_WRAPPERS: usize = 3;

/// Drops what terminals and chat programs put in and around a link, the host's own label included.
pub(super) fn unwrap_pasted(text: &str) -> Result<String, InvitationError> {
    const LABEL: &str = "invitation:";
    if text.len() > MAX_LINK_BYTES {
        return Err(InvitationError::TooLong);
    }
    let is_wrapping = |c: char| "\"'`<>()“”‘’*.,;!/".contains(c);
    let visible = text.replace(|c: char| c.is_whitespace() || is_invisible(c), "");
    let bare = visible.trim_matches(is_wrapping);
    let unlabelled = match bare.split_at_checked(LABEL.len()) {
        Some((label, rest)) if label.eq_ignore_ascii_case(LABEL) => rest,
        _ => bare,
    };
    Ok(unlabelled.trim_matches(is_wrapping).to_owned())
}

/// A message without its quoting, escapes and invisible marks, and with full-width characters as ordinary ones.
pub(super) fn plain_text(message: &str) -> String {
    let visible: String = message.chars().filter(|&c| !is_invisible(c)).nfkc().collect();
    // Mail ends a line that it has broken with `=`.
    let unbroken = visible.replace("\r\n", "\n").replace("=\n", "");
    let lines: Vec<_> = unbroken.lines().map(|line| line.trim_start_matches(['>', '|', ' ', '\t'])).collect();
    // Markdown and JSON escape punctuation with a backslash.
    let text = ["/", ".", "-", ":", "_"]
        .iter()
        .fold(lines.join("\n"), |text, mark| text.replace(&format!("\\{mark}"), mark));
    (0..MAX_WRAPPERS).fold(text, |text, _| unescape_punctuation(&text))
}

/// Such as soft hyphens, zero-width spaces and marks of direction.
fn is_invisible(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

/// Brings out a link that is inside another. Other escapes stay, since they can be part of a server's path.
fn unescape_punctuation(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let mut rest = part.chars();
        let digits: String = rest.by_ref().filter(|&c| c != '\n').take(2).collect();
        match u8::from_str_radix(&digits, 16) {
            Ok(byte) if byte.is_ascii_punctuation() => {
                plain.extend([char::from(byte)].into_iter().chain(rest))
            }
            _ => plain.extend(["%", part]),
        }
    }
    plain
}
