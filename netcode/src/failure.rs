//! Every way in which a match can fail, in words for a player.

use crate::printable::printable;
use crate::{RoomCode, RulesId, Tick};

const MAX_GAME_CHARS: usize = 40;

/// Why a match cannot go on. Each one displays as one line: what happened, then what to try.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message is its documentation")]
pub enum Failure {
    #[error("This machine is on no network that a friend could reach. Connect to one and try again.")]
    NoNetwork,
    #[error("Cannot use the ICE server {url:?}: {cause}.")]
    BadIceServer { url: String, cause: &'static str },
    #[error("Cannot reach the server at {server} ({cause}). Check the address, and that it is running.")]
    ServerUnreachable { server: String, cause: String },
    #[error("The server at {server} refused us with status {status}: {sentence}")]
    ServerRefused { server: String, status: u16, sentence: String },
    #[error("There is no room {code} at {server}. Check the code, and that your friend is still hosting.")]
    NoSuchRoom { server: String, code: RoomCode },
    #[error(
        "Room {code} is full: it has two players, or keeps a seat for one. If that is you, go back to your other \
         tab or window. Otherwise ask for a new invitation."
    )]
    RoomFull { code: RoomCode },
    #[error("Nobody in room {code} answered. Check the code, and that your friend is waiting for you.")]
    NobodyHosting { code: RoomCode },
    #[error(
        "Found your partner, but no link could be made: a router (NAT) or firewall is in the way, and the server is \
         too busy or too old to carry the match. Try again later, or use another server, a VPN, or the same network."
    )]
    NoLink,
    #[error("The program at the other end did not introduce itself as this game. Check the invitation.")]
    NoHello,
    #[error("The other end plays another game: {theirs}, and yours is {ours}. Check the invitation.")]
    GameMismatch { ours: String, theirs: String },
    #[error("One player has to host and the other to join, but both did the same. Start a new room.")]
    SameRole,
    #[error(
        "Your partner has another version of the game: network protocol {theirs}, and yours is {ours}. \
         Whoever has the lower number should update."
    )]
    ProtocolMismatch { ours: u32, theirs: u32 },
    #[error(
        "Your partner has another version of the game: rules version {theirs}, and yours is {ours}. \
         Whoever has the lower number should update."
    )]
    RulesMismatch { ours: u32, theirs: u32 },
    #[error(
        "Your partner's game has other tuning: {theirs:016x}, and yours is {ours:016x}. \
         Both of you need a build with the same assets."
    )]
    TuningMismatch { ours: u64, theirs: u64 },
    #[error("Cannot start this match: {cause}")]
    BadSetup { cause: String },
    #[error("The game that your partner sent cannot be used ({cause}). Check that you run the same build.")]
    BadSnapshot { cause: String },
    #[error(
        "Your partner answers, but the game does not get through: the link is too slow or drops large packets, or \
         one of the two programs is stuck. Try again, or try another network."
    )]
    Stalled,
    #[error("The host has removed you from the game. To play again, ask them for a new invitation.")]
    Removed,
    #[error("Your partner left the game. Host or join again to play another.")]
    PartnerLeft,
    #[error("Lost your partner: their game or their connection has stopped. Host or join again.")]
    PartnerLost,
    #[error(
        "The two games keep going out of sync, last at tick {tick}, so they cannot be played together. This is a bug: \
         please send in the desync reports."
    )]
    KeepsDesyncing { tick: Tick },
    #[error("Sync test failed at tick {tick}: played again, it differs in {field}")]
    SyncTestMismatch { tick: Tick, field: String },
}

impl RulesId {
    /// Names the greatest difference between our rules and a peer's.
    pub(crate) fn require_same(&self, theirs: &Self) -> Result<(), Failure> {
        if self.game != theirs.game {
            let [ours, theirs] = [self, theirs].map(|rules| printable(&rules.game, MAX_GAME_CHARS));
            Err(Failure::GameMismatch { ours, theirs })
        } else if self.version != theirs.version {
            Err(Failure::RulesMismatch { ours: self.version, theirs: theirs.version })
        } else if self.tuning_hash != theirs.tuning_hash {
            Err(Failure::TuningMismatch { ours: self.tuning_hash, theirs: theirs.tuning_hash })
        } else {
            Ok(())
        }
    }
}
