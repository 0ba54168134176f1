//! Getting an invitation to a game on this network, from its code alone or by asking its host.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tandem_netcode::{Invitation, RoomCode, ServerUrl};

/// Every host has answered by then, so that one who poses as another is noticed.
const ANSWER_TIME: Duration = Duration::from_millis(1500);
/// The question has been asked three times by then.
const SEARCH_TIMEOUT: Duration = Duration::from_secs(4);

/// A game that somebody on this network hosts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearbyGame {
    /// Its host's.
    pub name: String,
    /// Where it is.
    pub server: ServerUrl,
    /// Its code's [hint](RoomCode::hint).
    pub hint: u8,
}

/// The games on this network, which are looked for until this is dropped.
pub trait NearbyList: Send + Sync {
    /// In the order in which they were found.
    fn games(&mut self) -> Vec<NearbyGame>;

    /// Asks a game's host to let us in, until they have answered or the result is dropped.
    fn ask_to_join(&self, server: &ServerUrl, name: &str) -> Admission;
}

/// A host's answer, once it has come.
pub type Admission = Arc<OnceLock<Result<RoomCode, NearbyError>>>;

/// Why there is no invitation, as one line for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message is its documentation")]
pub enum NearbyError {
    #[error(
        "No game on this network has the code {0}, and a code alone does not say which server it is on. Check it, or \
         use the whole link."
    )]
    NotFound(RoomCode),
    #[error(
        "Two games on this network could have that code. Use the whole link, or choose the game from the list."
    )]
    Ambiguous,
    #[error("The host has not let you in. If that was a mistake, ask them for the code.")]
    Refused,
    #[error("That game has two players already.")]
    Full,
    #[error("That game does not answer ({0}). It may have ended, or its host's firewall may be in the way.")]
    Unreachable(String),
    #[error("This machine cannot look for games on its network ({0}). Use the whole link.")]
    CannotLook(String),
}

/// An invitation that is being got.
pub enum Search {
    /// Looking for the host of this code.
    Code(RoomCode),
    /// Waiting for the host at this address to let us in.
    Admission(ServerUrl, Admission),
}

impl Search {
    /// The outcome, once there is one. `games` are those that have been found in `looked_for`.
    ///
    /// The code is sent only to a host whose hint fits, and to none if two do.
    pub fn outcome(
        &self,
        games: &[NearbyGame],
        looked_for: Duration,
    ) -> Option<Result<Invitation, NearbyError>> {
        let code = match self {
            Self::Admission(server, admission) => {
                return Some(
                    admission.get()?.clone().map(|code| Invitation { server: server.clone(), code }),
                );
            }
            Self::Code(code) => *code,
        };
        match Vec::from_iter(games.iter().filter(|game| game.hint == code.hint()))[..] {
            [] => (looked_for >= SEARCH_TIMEOUT).then_some(Err(NearbyError::NotFound(code))),
            [game] => {
                (looked_for >= ANSWER_TIME).then(|| Ok(Invitation { server: game.server.clone(), code }))
            }
            _ => Some(Err(NearbyError::Ambiguous)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_goes_to_the_one_game_that_can_have_it_and_not_to_one_that_is_only_quicker() {
        let code: RoomCode = "KX7M4P".parse().unwrap();
        let game =
            |server: &str, hint| NearbyGame { name: String::new(), server: server.parse().unwrap(), hint };
        let [friend, other, impostor] =
            [("a", 0), ("b", 1), ("c", 0)].map(|(at, off)| game(at, code.hint() ^ off));
        let outcome = |games: &[&NearbyGame], after| {
            let games = Vec::from_iter(games.iter().copied().cloned());
            Some(Search::Code(code).outcome(&games, after)?.map(|invitation| invitation.server))
        };
        assert_eq!(outcome(&[&impostor], ANSWER_TIME / 2), None);
        assert_eq!(outcome(&[&impostor, &friend], ANSWER_TIME), Some(Err(NearbyError::Ambiguous)));
        assert_eq!(outcome(&[&other, &friend], ANSWER_TIME), Some(Ok(friend.server.clone())));
        assert_eq!(outcome(&[&other], SEARCH_TIMEOUT), Some(Err(NearbyError::NotFound(code))));
    }
}
