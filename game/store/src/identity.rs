//! What a replay, a save and a result say about their match.

use tandem_sim::PlayerId;

/// Which match a game belongs to, and who plays it.
#[derive(Clone, Debug)]
pub struct MatchIdentity {
    /// Letters and digits that are the same for both peers and through every epoch, and for no other match.
    pub match_id: String,
    /// By seat.
    pub names: [String; 2],
    /// The seat of the player who is keeping it.
    pub viewer: PlayerId,
}
