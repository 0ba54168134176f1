//! The mark that tells a spectators' invitation from the players'.

use super::pasted::plain_text;
use super::{Invitation, MAX_MESSAGE_BYTES};

const PARAMETER: &str = "watch";

impl Invitation {
    /// The same invitation or link, marked as one to watch by. It still reads back as this room.
    pub fn marked_for_watchers(link: &str) -> String {
        format!("{link}{}{PARAMETER}", if link.contains('?') { '&' } else { '?' })
    }

    /// Whether pasted text has that mark. Another site's `/watch?v=` beside a player's invitation is not it.
    pub fn is_for_watchers(text: &str) -> bool {
        let is_mark = |after: &str| {
            let rest = after.trim_start_matches("amp;").strip_prefix(PARAMETER);
            rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_alphanumeric()))
        };
        text.len() <= MAX_MESSAGE_BYTES
            && plain_text(text).to_ascii_lowercase().split(['?', '&']).skip(1).any(is_mark)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_marked_link_is_known_for_one_and_reads_back_in_any_message() {
        let room = Invitation::parse("ws://192.168.1.20:3536/KX7M4P", None).unwrap();
        for link in [room.to_string(), room.page_url(), format!("https://example.org/tandem/?join={room}")] {
            let marked = Invitation::marked_for_watchers(&link);
            for text in [
                format!("watch: {marked}"),
                format!("Come and see <{marked}>!"),
                marked.replace('?', "%3F"),
                marked,
            ] {
                assert!(Invitation::is_for_watchers(&text), "{text}");
                assert_eq!(Invitation::parse(&text, None).as_ref(), Ok(&room), "{text}");
            }
            assert!(!Invitation::is_for_watchers(&format!(
                "Play? watch out: {link} example.org/watch?v=1&watched"
            )));
        }
    }
}
