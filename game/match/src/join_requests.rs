//! People on the host's network who have seen the game listed, and ask for its code.
//!
//! Each asks again every moment until the host has answered, so one who has given up disappears.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tandem_netcode::{RoomCode, printable};

use crate::NearbyError;

const MAX_WAITING: usize = 8;
const MAX_REFUSED: usize = 256;
const MAX_NAME_CHARS: usize = 24;
const FORGOTTEN_AFTER: Duration = Duration::from_secs(3);

/// The queue between a server's thread and its match. Clones are the same queue.
#[derive(Clone, Default)]
pub struct JoinRequests(Arc<Mutex<Queue>>);

#[derive(Default)]
struct Queue {
    now: Duration,
    /// While nobody is in the second seat.
    open_room: Option<RoomCode>,
    entries: Vec<Entry>,
    /// Nobody can ask again and again.
    refused: VecDeque<IpAddr>,
    ids_issued: u32,
}

struct Entry {
    request: JoinRequest,
    /// So that somebody else at the same address cannot collect the answer.
    secret: u128,
    asked_at: Duration,
    is_admitted: bool,
}

/// Somebody who waits for the host's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JoinRequest {
    /// What to answer.
    pub id: u32,
    /// What they call themselves.
    pub name: String,
    /// Where they ask from.
    pub address: IpAddr,
}

/// What somebody who asks is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    /// Ask again in a moment.
    Waiting,
    /// The host has let them in.
    Admitted(RoomCode),
    /// The host has turned them away.
    Refused,
    /// The seat is taken.
    Full,
}

impl Answer {
    /// What it means for whoever has asked, unless they have to ask again.
    pub fn outcome(self) -> Option<Result<RoomCode, NearbyError>> {
        match self {
            Self::Waiting => None,
            Self::Admitted(code) => Some(Ok(code)),
            Self::Refused => Some(Err(NearbyError::Refused)),
            Self::Full => Some(Err(NearbyError::Full)),
        }
    }
}

impl JoinRequests {
    /// Takes a request, or its repeat. An address has one at a time.
    pub fn ask(&self, address: IpAddr, secret: u128, name: &str) -> Answer {
        let queue = &mut *self.lock();
        let Some(code) = queue.open_room else { return Answer::Full };
        if queue.refused.contains(&address) {
            return Answer::Refused;
        }
        let has_room = queue.entries.len() < MAX_WAITING;
        match queue.entries.iter_mut().find(|entry| entry.request.address == address) {
            Some(entry) if entry.secret == secret && entry.is_admitted => return Answer::Admitted(code),
            Some(entry) if entry.secret == secret => entry.asked_at = queue.now,
            None if has_room => {
                queue.ids_issued += 1;
                let name = Some(printable(name, MAX_NAME_CHARS)).filter(|name| !name.is_empty());
                let request =
                    JoinRequest { id: queue.ids_issued, name: name.unwrap_or("Somebody".into()), address };
                queue.entries.push(Entry { request, secret, asked_at: queue.now, is_admitted: false });
            }
            _ => {}
        }
        Answer::Waiting
    }

    /// `open_room` is `None` while somebody is in the seat.
    pub(crate) fn update(&self, open_room: Option<RoomCode>, now: Duration) {
        let queue = &mut *self.lock();
        let is_same_room = std::mem::replace(&mut queue.open_room, open_room) == open_room;
        queue.entries.retain(|entry| is_same_room && now < entry.asked_at + FORGOTTEN_AFTER);
        queue.now = now;
    }

    /// Whoever has waited longest, unless the host has just let somebody in.
    pub(crate) fn first(&self) -> Option<JoinRequest> {
        let queue = self.lock();
        let first = queue.entries.first().filter(|_| queue.entries.iter().all(|entry| !entry.is_admitted));
        first.map(|entry| entry.request.clone())
    }

    pub(crate) fn answer(&self, id: u32, admits: bool) {
        let queue = &mut *self.lock();
        let Some(index) = queue.entries.iter().position(|entry| entry.request.id == id) else { return };
        if admits {
            queue.entries[index].is_admitted = true;
        } else {
            queue.refused.truncate(MAX_REFUSED - 1);
            queue.refused.push_front(queue.entries.remove(index).request.address);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(number: u8) -> IpAddr {
        [192, 168, 1, number].into()
    }

    fn open() -> (JoinRequests, RoomCode) {
        let (requests, code) = (JoinRequests::default(), "KX7M4P".parse().unwrap());
        requests.update(Some(code), Duration::ZERO);
        (requests, code)
    }

    #[test]
    fn only_whoever_the_host_has_let_in_is_told_the_code() {
        let (requests, code) = open();
        let ask_all =
            || [(1, 7), (1, 8), (2, 7)].map(|(from, secret)| requests.ask(address(from), secret, "Bo\u{1b}"));
        assert_eq!(ask_all(), [Answer::Waiting; 3]);
        let first = requests.first().unwrap();
        assert_eq!((&*first.name, first.address), ("Bo", address(1)));
        requests.answer(first.id, true);
        assert_eq!(ask_all(), [Answer::Admitted(code), Answer::Waiting, Answer::Waiting]);
        requests.update("ZZ9TRW".parse().ok(), Duration::ZERO);
        assert_eq!(ask_all(), [Answer::Waiting; 3], "the next room has a code of its own");
        requests.update(None, Duration::ZERO);
        assert_eq!(ask_all(), [Answer::Full; 3]);
    }

    #[test]
    fn somebody_who_is_turned_away_cannot_ask_again_and_one_who_gives_up_is_forgotten() {
        let (requests, code) = open();
        (1..=200).for_each(|from| _ = requests.ask(address(from), 0, ""));
        assert_eq!(requests.lock().entries.len(), MAX_WAITING);
        requests.answer(requests.first().unwrap().id, false);
        assert_eq!(requests.ask(address(1), 99, "Another name"), Answer::Refused);
        let gone = requests.first().unwrap();
        requests.update(Some(code), FORGOTTEN_AFTER);
        requests.ask(address(2), 0, "");
        requests.answer(gone.id, true);
        assert_eq!(requests.ask(address(2), 0, ""), Answer::Waiting);
    }
}
