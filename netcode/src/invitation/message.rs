//! Finding the one invitation in a message, among its words and its other links.

use super::hyperlink::{Hyperlink, Scheme, first_word, flaw_of, is_unlike_a_word};
use super::{Invitation, InvitationError, RoomCode, ServerUrl};

/// With no invitation, the error is the flaw of the first link that was meant as one, or else `NoCode`.
pub(super) fn find_link(message: &str) -> Result<Invitation, InvitationError> {
    let (mut links, mut flaw, mut rest, mut is_first) = (Vec::new(), None, message, true);
    while let Some(start) = rest.find(|c: char| c.is_alphanumeric() || c == '[') {
        rest = &rest[start..];
        let word = first_word(rest);
        // What follows a dot and a space may be the end of a name that a phone's keyboard has broken up.
        let follows_dot = message[..message.len() - rest.len()].trim_end_matches(' ').ends_with('.');
        let is_tail = follows_dot && !word.contains(['.', ':']);
        let bytes = match Hyperlink::read(rest, is_first).filter(|_| !is_tail) {
            Some(link) => {
                let bytes = link.bytes;
                links.push(link);
                bytes
            }
            None => {
                flaw = flaw.or_else(|| flaw_of(rest));
                label_of(word).unwrap_or(word).len().max(rest.ceil_char_boundary(1))
            }
        };
        (rest, is_first) = (&rest[bytes..], is_first && word.is_empty());
    }
    let best = links.iter().rev().max_by_key(|link| (link.confidence, link.scheme));
    let best = best.ok_or(flaw.unwrap_or(InvitationError::NoCode))?;
    match links.iter().find(|link| link.confidence == best.confidence && !are_one_room(link, best)) {
        Some(other) => Err(InvitationError::Several([best, other].map(|it| it.invitation.to_string()))),
        None => Ok(best.invitation.clone()),
    }
}

/// The one word of a message that is like a room code.
pub(super) fn find_code(message: &str) -> Option<RoomCode> {
    let words = message.split(|c: char| !c.is_ascii_alphanumeric() && !"-/".contains(c));
    let mut codes = words.filter(|word| is_unlike_a_word(word)).filter_map(|word| word.parse().ok());
    codes.next().filter(|&first| codes.all(|other| other == first))
}

/// The server of a pasted `tandem join CODE --server URL`.
pub(super) fn find_server_flag(message: &str) -> Option<ServerUrl> {
    first_word(message.split_once("--server")?.1.trim_start_matches([' ', '=', '"', '\''])).parse().ok()
}

/// The `Link:` of `Link:example.org/KX7M4P`.
fn label_of(word: &str) -> Option<&str> {
    let (label, rest) = word.split_once(':')?;
    (label.chars().all(char::is_alphabetic) && !rest.starts_with(['/', ':'])).then(|| &word[..=label.len()])
}

/// A chat program shows a link's text beside its target, to which it may have added a scheme.
fn are_one_room(one: &Hyperlink, other: &Hyperlink) -> bool {
    let is_respelled = one.scheme != other.scheme || one.scheme == Scheme::Web;
    let [one, other] = [&one.invitation, &other.invitation];
    one == other || (is_respelled && one.code == other.code && one.server.host() == other.server.host())
}
