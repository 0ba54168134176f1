//! Getting a game from the leader of a resync to the follower.
//!
//! Somebody who is playing with a stand-in sends a *baseline* snapshot first, and plays on. Only when the partner has
//! it does the game stop, and then no more has to travel than the inputs since.

use crate::protocol::{CatchUp, Snapshot, StateTransfer, unusable};
use crate::session::LONGEST_LEAD;
use crate::ticket::LostMatch;
use crate::{ConfirmedMatch, Failure, Role, Simulation};

/// Two peers' confirmed games are never further apart than this.
pub(super) const LONGEST_REWIND: u32 = LONGEST_LEAD;

pub(super) struct Transfer<S: Simulation> {
    /// The inputs that we have confirmed since we sent a baseline.
    pub(super) inputs_since_baseline: Option<Vec<[S::Input; 2]>>,
    pub(super) their_baseline: Option<S::State>,
}

impl<S: Simulation> Transfer<S> {
    pub(super) fn new() -> Self {
        Self { inputs_since_baseline: None, their_baseline: None }
    }

    /// The least that the partner needs in order to have `state`.
    pub(super) fn pack(&mut self, state: &S::State) -> StateTransfer {
        let catch_up = self.inputs_since_baseline.take().and_then(|inputs| CatchUp::of::<S>(&inputs, state));
        catch_up.map_or_else(|| StateTransfer::Full(Snapshot::of::<S>(state)), StateTransfer::SinceBaseline)
    }

    pub(super) fn unpack(&mut self, game: &StateTransfer) -> Result<S::State, Failure> {
        match (game, self.their_baseline.take()) {
            (StateTransfer::Full(snapshot), _) => snapshot.restore::<S>(),
            (StateTransfer::SinceBaseline(catch_up), Some(baseline)) => catch_up.apply::<S>(baseline),
            (StateTransfer::SinceBaseline(_), None) => Err(unusable("its first part is missing")),
        }
    }
}

/// Whether the partner's game may take the place of ours.
pub(super) fn check_replacement<S: Simulation>(
    ours: &ConfirmedMatch<S>,
    theirs: &ConfirmedMatch<S>,
    overdue: Option<LostMatch>,
    role: Role,
) -> Result<(), Failure> {
    if theirs.id != ours.id && overdue.is_none_or(|lost| lost.id != theirs.id) {
        return Err(unusable("it is of another match"));
    }
    let is_older = S::tick(&theirs.state).0 < S::tick(&ours.state).0.saturating_sub(LONGEST_REWIND);
    if is_older && role == Role::Host { Err(unusable("it is older than yours")) } else { Ok(()) }
}
