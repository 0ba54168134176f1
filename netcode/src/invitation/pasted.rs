//! Undoing what happens to a link on its way to a friend.

use super::InvitationError;

const MAX_TEXT_BYTES: usize = 512;

/// Drops what terminals and chat programs put in and around a link, the host's own label included.
pub(super) fn unwrap_pasted(text: &str) -> Result<String, InvitationError> {
    const LABEL: &str = "invitation:";
    if text.len() > MAX_TEXT_BYTES {
        return Err(InvitationError::TooLong);
    }
    let is_invisible =
        |c: char| c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let is_wrapping = |c: char| "\"'`<>()“”‘’*.,;!/".contains(c);
    let visible = text.replace(is_invisible, "");
    let bare = visible.trim_matches(is_wrapping);
    let unlabelled = match bare.split_at_checked(LABEL.len()) {
        Some((label, rest)) if label.eq_ignore_ascii_case(LABEL) => rest,
        _ => bare,
    };
    Ok(unlabelled.trim_matches(is_wrapping).to_owned())
}
