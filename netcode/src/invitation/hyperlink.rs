//! Reading one link out of a message, though spaces and line breaks have come into it.

use std::net::Ipv4Addr;

use super::pasted::MAX_LINK_BYTES;
use super::room_code::LENGTH;
use super::{Invitation, InvitationError, RoomCode};

/// How many words one link can be broken into.
const MAX_WORDS: usize = 12;
/// Where a space can come into an address.
const JOINTS: [char; 3] = ['.', ':', '/'];

/// How a link begins. Of two spellings of one invitation, the later kind is what the host wrote.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scheme {
    /// `http` or `https`, which chat programs put before an address.
    Web,
    None,
    WebSocket,
}

/// Many a link ends in six letters, such as `/search`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Confidence {
    Possible,
    Likely,
    Sure,
}

pub(super) struct Hyperlink {
    pub(super) invitation: Invitation,
    pub(super) scheme: Scheme,
    pub(super) confidence: Confidence,
    /// How much of the text it takes up.
    pub(super) bytes: usize,
    /// Of its code. If so, there is no need to read on.
    is_unlike_a_word: bool,
}

impl Scheme {
    pub(super) fn at_start_of(text: &str) -> Self {
        let starts_with =
            |start: &&str| text.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
        if ["ws:/", "wss:/"].iter().any(starts_with) {
            Self::WebSocket
        } else if ["http:/", "https:/"].iter().any(starts_with) {
            Self::Web
        } else {
            Self::None
        }
    }
}

impl Hyperlink {
    /// The invitation that `text` starts with. `is_first` says that no word of the message comes before it.
    pub(super) fn read(text: &str, is_first: bool) -> Option<Self> {
        let (scheme, first) = (Scheme::at_start_of(text), first_word(text));
        let (mut link, mut bytes) = (first.to_owned(), first.len());
        let mut best = Self::of(&link, scheme, bytes, false);
        // Or the words of a sentence would be taken for the start of a name.
        let can_go_on = scheme != Scheme::None || first.trim_end_matches(['.', ':']).contains(['.', ':']);
        // Until two words have been joined that may as well be prose.
        let mut is_address = true;
        for words in (1..MAX_WORDS).take_while(|_| can_go_on) {
            let rest = text[bytes..].trim_start();
            let word = first_word(rest);
            let is_host_broken =
                words == 1 && path_of(&link).is_none() && (is_first || scheme == Scheme::WebSocket);
            let is_another_link = Scheme::at_start_of(rest) != Scheme::None
                || (word.split_once('/').is_some_and(|(host, _)| is_full_address(host))
                    && !is_host_broken
                    && !link.ends_with("//"));
            let has_gap = bytes + rest.len() < text.len();
            let is_complete = best.as_ref().is_some_and(|it| it.is_unlike_a_word);
            if is_complete || word.is_empty() || word.starts_with("--") || !has_gap || is_another_link {
                break;
            }
            bytes = text.len() - rest.len() + word.len();
            // Somebody who is told an address and then a code types a space between them.
            let after_a_space =
                Self::of(&format!("{}/{word}", link.trim_end_matches('/')), scheme, bytes, true);
            let after_a_space = after_a_space.filter(|it| is_address && it.is_unlike_a_word);
            is_address &= link.ends_with(JOINTS) || word.starts_with(JOINTS);
            link += word;
            let read = Self::of(&link, scheme, bytes, true).or(after_a_space);
            best = read.into_iter().chain(best).max_by_key(|it| it.is_unlike_a_word);
        }
        best
    }

    fn of(link: &str, scheme: Scheme, bytes: usize, is_pieced: bool) -> Option<Self> {
        let (server, last) = link.trim_end_matches(|c: char| !c.is_alphanumeric()).rsplit_once('/')?;
        let end = last.char_indices().filter(|(_, c)| c.is_alphanumeric()).nth(LENGTH - 1)?.0 + 1;
        let (typed, after) = last.split_at_checked(end)?;
        let is_longer_name = scheme != Scheme::WebSocket && after.starts_with(['.', '-', '_']);
        if is_longer_name || after.starts_with(char::is_alphanumeric) || server.ends_with(":/") {
            return None;
        }
        let code: RoomCode = typed.parse().ok()?;
        let is_unlike_a_word = is_unlike_a_word(typed);
        let host = server.split('/').next()?;
        let is_name = is_unlike_a_word && host.starts_with(char::is_alphabetic) && !host.contains([':', '.']);
        let confidence = match scheme {
            Scheme::WebSocket if is_unlike_a_word || !is_pieced => Confidence::Sure,
            Scheme::WebSocket => Confidence::Likely,
            Scheme::None if !is_full_address(host) => is_name.then_some(Confidence::Possible)?,
            _ if !is_pieced && (typed == code.to_string() || server.ends_with(":3536")) => Confidence::Sure,
            _ if is_unlike_a_word => Confidence::Likely,
            Scheme::None if !is_pieced => Confidence::Possible,
            _ => return None,
        };
        let invitation = Invitation { server: server.parse().ok()?, code };
        Some(Self { invitation, scheme, confidence, bytes, is_unlike_a_word })
    }
}

/// What is wrong with the link that `text` starts with, if that can only be meant as an invitation.
pub(super) fn flaw_of(text: &str) -> Option<InvitationError> {
    let is_meant = Scheme::at_start_of(text) == Scheme::WebSocket;
    is_meant.then(|| Invitation::parse_alone(first_word(text), None).err())?
}

pub(super) fn is_unlike_a_word(code: &str) -> bool {
    code.contains(|c: char| c.is_ascii_digit()) || !code.contains(char::is_lowercase)
}

/// As much of the start of `text` as can be one unbroken piece of a link.
pub(super) fn first_word(text: &str) -> &str {
    let has_scheme = Scheme::at_start_of(text) != Scheme::None;
    let (mut is_in_path, mut is_in_brackets) = (false, false);
    let end = text.char_indices().find(|&(at, c)| {
        let (before, rest) = text.split_at(at);
        is_in_path |= c == '/' && !before.ends_with([':', '/']);
        let belongs = match c {
            _ if is_in_brackets => true,
            '[' => !is_in_path && (at == 0 || before.ends_with('/')) && starts_with_ipv6(rest),
            '.' => !rest.starts_with(".."),
            ':' | '/' | '-' | '_' | '~' | '%' | '@' | '\u{2010}'..='\u{2015}' | '\u{2212}' => true,
            _ if is_in_path => c.is_ascii_alphanumeric(),
            _ => c.is_alphanumeric() && (has_scheme || is_of_a_spaced_script(c)),
        };
        is_in_brackets = c == '[' || (is_in_brackets && c != ']');
        !belongs || at > MAX_LINK_BYTES || (at > 0 && Scheme::at_start_of(rest) != Scheme::None)
    });
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

/// Latin, Greek and Cyrillic. Other scripts can run into an address with no space between.
fn is_of_a_spaced_script(letter: char) -> bool {
    letter < '\u{530}'
}

fn starts_with_ipv6(text: &str) -> bool {
    let after =
        text[1..].trim_start_matches(|c: char| c.is_ascii_hexdigit() || c == ':' || c.is_whitespace());
    after.starts_with(']') && text[..text.len() - after.len()].matches(':').count() > 1
}

fn path_of(link: &str) -> Option<&str> {
    Some(link.split_once("//").map_or(link, |(_, rest)| rest).split_once('/')?.1)
}

/// An IP address, a name with a dot, or a name with a port. A URL would take any number for an IP address.
fn is_full_address(address: &str) -> bool {
    let (host, port) = address.split_once(':').unwrap_or((address, ""));
    let is_name = host.starts_with(char::is_alphanumeric)
        && host.rsplit('.').next().is_some_and(|last| last.starts_with(char::is_alphabetic))
        && (host.contains('.') || !port.is_empty());
    is_name || host.starts_with('[') || host.parse::<Ipv4Addr>().is_ok()
}
