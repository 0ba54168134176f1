//! Which words of a HUD are worth enlarging: those that have just come up, such as a lesson, a prompt or a notice.

use super::band::seconds_to_read;
use super::passages::{Passage, letters_of};

/// Fewer are a label.
const FEWEST_WORDS: usize = 2;
/// And when a game begins, fewer than these are a part of the HUD.
const FEWEST_WORDS_AT_FIRST: usize = 6;
/// What comes back sooner, as a prompt does that flickers, is not new.
const FORGOTTEN_AFTER_SECONDS: f32 = 4.0;
const MOST_KNOWN: usize = 64;

#[derive(Default)]
pub(super) struct News {
    /// The newest first.
    known: Vec<Item>,
    has_begun: bool,
}

struct Item {
    letters: String,
    seconds_owed: f32,
    seconds_absent: f32,
}

impl News {
    /// The newest of a frame's passages that has not yet been shown for long enough to be read.
    pub(super) fn latest<'a>(&mut self, passages: &'a [Passage], seconds: f32) -> Option<&'a str> {
        let fewest =
            if std::mem::replace(&mut self.has_begun, true) { FEWEST_WORDS } else { FEWEST_WORDS_AT_FIRST };
        let mut present: Vec<_> =
            passages.iter().map(|it| (letters_of(&it.text), it.text.as_str())).collect();
        // Of those that come together, the longest goes first.
        present.sort_by_key(|(letters, _)| letters.len());
        for (letters, text) in &present {
            if !self.known.iter().any(|item| item.letters == *letters) {
                let words = text.split(' ').filter(|word| word.chars().any(char::is_alphabetic)).count();
                let seconds_owed = if words < fewest { 0.0 } else { seconds_to_read(text) };
                self.known.insert(0, Item { letters: letters.clone(), seconds_owed, seconds_absent: 0.0 });
            }
        }
        let mut latest = None;
        for item in &mut self.known {
            let text = present.iter().find(|(letters, _)| *letters == item.letters).map(|&(_, text)| text);
            item.seconds_absent = if text.is_some() { 0.0 } else { item.seconds_absent + seconds };
            if latest.is_none() && text.is_some() && item.seconds_owed > 0.0 {
                (latest, item.seconds_owed) = (text, item.seconds_owed - seconds);
            }
        }
        let crowded = self.known.len() > MOST_KNOWN;
        self.known.retain(|item| item.seconds_absent <= if crowded { 0.0 } else { FORGOTTEN_AFTER_SECONDS });
        latest
    }
}
