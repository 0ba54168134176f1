//! Getting a game from the peer who leads a meeting to the one who follows.
//!
//! Somebody who is playing with a stand-in sends a *preview* first, and plays on. Only when the partner has it does
//! the game stop, and then no more has to travel than the inputs since.

use super::{Lifecycle, Meeting};
use crate::adapter::PREDICTION_WINDOW;
use crate::connection::MAX_INPUT_DELAY;
use crate::epoch::Opening;
use crate::snapshot::{CatchUp, Snapshot, unusable};
use crate::ticket::MatchId;
use crate::wire::{Control, Datagram, EpochId, EpochPlan, Handover};
use crate::{ConfirmedMatch, Event, Failure, MatchSettings, Notice, Role, Simulation};

/// Two peers' confirmed games are never further apart than this.
pub(super) const LONGEST_REWIND: u32 = 2 * PREDICTION_WINDOW as u32;

impl<S: Simulation> Lifecycle<S> {
    pub(super) fn send_preview(&mut self, epoch: EpochId) {
        let Some(played) = self.confirmed() else { return };
        self.tell_partner(&Control::Preview { epoch, snapshot: Snapshot::of::<S>(&played.state) });
        self.since_preview = Some(Vec::new());
    }

    pub(super) fn hear_preview(&mut self, epoch: EpochId, snapshot: &Snapshot) -> Result<(), Failure> {
        if self.role() == Some(Role::Guest) {
            self.fall_out_of_step();
            self.meeting = Meeting::Asked;
        } else if !matches!(self.meeting, Meeting::Opened(opened, _) if opened == epoch)
            || self.preview.is_some()
        {
            return Ok(());
        }
        match snapshot.open::<S>() {
            Ok(state) => self.preview = Some(state),
            Err(failure) => return self.give_up_on_partner(failure),
        }
        self.tell_partner(&Control::HasPreview { epoch });
        Ok(())
    }

    /// Sends the halted game, or else the finished one, and goes on from it.
    pub(super) fn lead(&mut self, plan: EpochPlan) {
        let since_preview = self.since_preview.take();
        let Some(ConfirmedMatch { id, settings, state }) = self.confirmed().or(self.finished.as_ref()) else {
            return;
        };
        let game = (since_preview.and_then(|inputs| CatchUp::of::<S>(&inputs, state)))
            .map_or_else(|| Handover::Whole(Snapshot::of::<S>(state)), Handover::SincePreview);
        self.tell_partner(&Control::Start { plan, id: *id, settings: settings.clone(), game });
        (self.meeting, self.is_shared, self.overdue_match) = (Meeting::Held, true, None);
        if self.confirmed().is_some() {
            self.resume_together(plan, Opening::OnFirstPacket);
        } else {
            self.share_lobby();
        }
    }

    pub(super) fn hear_start(
        &mut self,
        plan: EpochPlan,
        id: MatchId,
        settings: MatchSettings<S::Setup>,
        game: &Handover,
    ) -> Result<(), Failure> {
        let is_guest = self.role() == Some(Role::Guest);
        let is_new_match = self.meeting == Meeting::Held && self.is_between_matches() && is_guest;
        let is_expected = is_new_match || self.meeting == Meeting::Following(plan.id);
        if !is_expected || !(1..=MAX_INPUT_DELAY).contains(&plan.input_delay) {
            return Ok(());
        }
        let state = match self.open(id, game) {
            Ok(state) => state,
            Err(failure) => return self.give_up_on_partner(failure),
        };
        match self.confirmed() {
            Some(ours) if ours.id != id => self.announce(Event::Notice(Notice::LostMatchRestored)),
            Some(_) if self.has_played_on => self.announce(Event::Notice(Notice::TimelineReplaced)),
            None if self.saved_state.is_some() => self.announce(Event::Notice(Notice::LostMatchRestored)),
            _ => {}
        }
        self.plays_on = false;
        self.take_up(ConfirmedMatch { id, settings, state });
        (self.meeting, self.is_shared, self.overdue_match) = (Meeting::Held, true, None);
        let Some(connection) = &mut self.connection else { return Ok(()) };
        // The leader starts when this arrives, and so do we.
        connection.send_datagram(&Datagram::Epoch(plan.id, Vec::new()));
        let opening = Opening::At(self.clock.now() + connection.ping().unwrap_or_default() / 2);
        self.resume_together(plan, opening);
        Ok(())
    }

    /// The partner's game, if it may take the place of ours.
    fn open(&mut self, id: MatchId, game: &Handover) -> Result<S::State, Failure> {
        let state = match (game, self.preview.take()) {
            (Handover::Whole(snapshot), _) => snapshot.open::<S>()?,
            (Handover::SincePreview(catch_up), Some(preview)) => catch_up.apply::<S>(preview)?,
            (Handover::SincePreview(_), None) => return Err(unusable("its first part is missing")),
        };
        let Some(ours) = self.confirmed() else { return Ok(state) };
        if id != ours.id && self.overdue_match.is_none_or(|lost| lost.id != id) {
            return Err(unusable("it is of another match"));
        }
        let is_older = S::tick(&state).0 < S::tick(&ours.state).0.saturating_sub(LONGEST_REWIND);
        if is_older && self.role() == Some(Role::Host) {
            Err(unusable("it is older than yours"))
        } else {
            Ok(state)
        }
    }
}
