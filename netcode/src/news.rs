//! What happens once, and has to be told to the player.

use crate::{Failure, Simulation, Tick};

/// Something that the player should hear of. None of it ends the match.
pub enum Event<S: Simulation> {
    /// The partner has said goodbye.
    PartnerLeft,
    /// The partner has taken the stand-in's place.
    PartnerTookSeat,
    /// We and the host went different ways while we were apart, and the host's game has replaced ours.
    TimelineReplaced,
    /// We have crashed, and have stopped keeping the seat for the guest who has the game.
    LostMatchOverdue,
    /// That guest has come after all, and their game has replaced the one that we began meanwhile or were to resume.
    LostMatchRestored,
    /// We and the partner are in different matches, and each keeps their own.
    DifferentMatches,
    /// The partner is back, but finished this match while we were apart.
    PartnerFinishedApart,
    /// Somebody came and could not be played with, or the room could not be opened. We keep trying.
    Trouble(Failure),
    /// The two games differed. Play has resumed from the host's.
    Desync(Desync<S>),
}

/// Where two games came to differ.
pub struct Desync<S: Simulation> {
    /// The first tick at which they are known to.
    pub tick: Tick,
    /// Whether they are known to have agreed at the tick before.
    pub is_first: bool,
    /// Our confirmed game at that tick.
    pub ours: S::State,
    /// The partner's, unless it never came. If it equals ours, only the predicted games differed.
    pub theirs: Option<S::State>,
}
