//! Typed messages. Each stays in our presence until the partner's says that it has come, so a cut loses none.

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tandem_netcode::printable;
use tandem_sim::PlayerId;
use tandem_sim::evening::{ChatLine, MOST_CHAT_CHARS};

const MOST_AT_ONCE: u32 = 4;
const INTERVAL: Duration = Duration::from_secs(2);
const MOST_KEPT: usize = 50;

/// Why a message was not sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's line is its documentation")]
pub enum ChatRefusal {
    #[error("Nobody is here to read that yet.")]
    Alone,
    #[error("That is too long: a message can have {MOST_CHAT_CHARS} characters.")]
    TooLong,
    #[error("That is a lot at once. Wait a moment, and send it again.")]
    TooFast,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct ChatPresence {
    /// Oldest first, each under a random id.
    unheard: Vec<(u32, String)>,
    /// The id of the partner's latest.
    heard: Option<u32>,
}

#[derive(Default)]
pub(crate) struct Chat {
    pub(crate) presence: ChatPresence,
    pub(crate) lines: VecDeque<ChatLine>,
    /// Ours and the partner's, who may run a game with no limit of its own.
    allowances: [Allowance; 2],
}

/// A leaky bucket, as the time at which it will be empty.
#[derive(Default)]
struct Allowance(Duration);

impl Allowance {
    fn take(&mut self, burst: u32, now: Duration) -> bool {
        let is_allowed = self.0 <= now + INTERVAL * (burst - 1);
        if is_allowed {
            self.0 = self.0.max(now) + INTERVAL;
        }
        is_allowed
    }
}

impl Chat {
    pub(crate) fn say(&mut self, seat: PlayerId, text: &str, now: Duration) -> Result<(), ChatRefusal> {
        let text = printable(text, 4 * MOST_CHAT_CHARS);
        if text.is_empty() {
            return Ok(());
        } else if text.chars().count() > MOST_CHAT_CHARS {
            return Err(ChatRefusal::TooLong);
        } else if self.presence.unheard.len() >= MOST_AT_ONCE as usize
            || !self.allowances[0].take(MOST_AT_ONCE, now)
        {
            return Err(ChatRefusal::TooFast);
        }
        self.presence.unheard.push((fastrand::u32(..), text.clone()));
        self.keep(seat, text);
        Ok(())
    }

    pub(crate) fn receive(&mut self, partner: PlayerId, theirs: &ChatPresence, now: Duration) {
        let after =
            |lines: &[(u32, String)], id| lines.iter().position(|it| Some(it.0) == id).map_or(0, |at| at + 1);
        self.presence.unheard.drain(..after(&self.presence.unheard, theirs.heard));
        for (id, text) in &theirs.unheard[after(&theirs.unheard, self.presence.heard)..] {
            self.presence.heard = Some(*id);
            // Lines that a cut has held back come together.
            if self.allowances[1].take(2 * MOST_AT_ONCE, now) {
                self.keep(partner, printable(text, MOST_CHAT_CHARS));
            }
        }
    }

    /// What was meant for one partner is not sent to the next.
    pub(crate) fn forget_unheard(&mut self) {
        self.presence.unheard.clear();
    }

    fn keep(&mut self, seat: PlayerId, text: String) {
        let number = self.lines.back().map_or(1, |last| last.number + 1);
        self.lines.drain(..self.lines.len().saturating_sub(MOST_KEPT - 1));
        self.lines.push_back(ChatLine { number, seat, text });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Duration = Duration::ZERO;

    fn texts(chat: &Chat) -> Vec<&str> {
        chat.lines.iter().map(|line| &*line.text).collect()
    }

    #[test]
    fn a_line_arrives_once_however_often_the_presence_does_and_is_then_dropped_from_it() {
        let [mut ada, mut bo] = <[Chat; 2]>::default();
        for text in ["سلام", " <b>hi</b>\n\u{1b}"] {
            ada.say(PlayerId::One, text, NOW).unwrap();
            (0..2).for_each(|_| bo.receive(PlayerId::One, &ada.presence, NOW));
        }
        ada.receive(PlayerId::Two, &bo.presence, NOW);
        assert_eq!((texts(&bo), ada.presence.unheard.len()), (vec!["سلام", "<b>hi</b>"], 0));
    }

    #[test]
    fn a_long_line_and_a_fifth_at_once_are_refused() {
        let mut chat = Chat::default();
        assert_eq!(chat.say(PlayerId::One, &"é".repeat(121), NOW), Err(ChatRefusal::TooLong));
        let mut say = |now| {
            chat.forget_unheard();
            chat.say(PlayerId::One, &"e\u{301}".repeat(120), now).is_ok()
        };
        assert_eq!([NOW, NOW, NOW, NOW, NOW, INTERVAL].map(&mut say), [true, true, true, true, false, true]);
    }

    #[test]
    fn a_partner_with_no_limits_of_their_own_is_held_to_ours() {
        let flood = ChatPresence { unheard: (0..100).map(|id| (id, "x".repeat(300))).collect(), heard: None };
        let mut chat = Chat::default();
        chat.receive(PlayerId::Two, &flood, NOW);
        assert_eq!(texts(&chat), vec!["x".repeat(MOST_CHAT_CHARS); 8]);
    }
}
