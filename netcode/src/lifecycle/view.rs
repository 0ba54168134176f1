//! What can be read from a [`Lifecycle`].

use std::time::Duration;

use super::{Lifecycle, Resync, Stage};
use crate::{ConfirmedMatch, Connecting, NetworkStats, Phase, Player, Role, Simulation, Status, Ticket};

/// A gap that a player has noticed by now, and wants explained.
const NOTICEABLE_GAP: Duration = Duration::from_millis(600);

impl<S: Simulation> Lifecycle<S> {
    /// The match as it stands.
    pub fn status(&self) -> Status<'_, S> {
        let mut players = [None, None];
        if let Some(transport) = &self.transport {
            let (our_name, partner_name) = transport.names();
            let (our_seat, ready) = (transport.role().seat(), self.lobby.partner_is_ready);
            players[our_seat] = Some(Player { name: our_name, ready: self.lobby.we_are_ready });
            players[1 - our_seat] = partner_name.map(|name| Player { name, ready });
        }
        Status {
            phase: self.phase(),
            role: self.role(),
            players,
            can_play_on: self.can_play_on(),
            setup: self.lobby.setup(),
            finished: self.runner.finished.as_ref(),
        }
    }

    /// How well the connection is doing.
    pub fn network_stats(&self) -> NetworkStats {
        self.runner.stats
    }

    /// The match that is under way.
    pub fn confirmed(&self) -> Option<&ConfirmedMatch<S>> {
        self.runner.confirmed()
    }

    /// What it takes to come back to this room and match. There is none for a local match, or once this is over.
    pub fn ticket(&self) -> Option<Ticket> {
        let ticket = self.transport.as_ref().filter(|_| !self.runner.is_closed())?.ticket();
        let unfinished = self.confirmed().map(|it| it.id).or(self.lost.awaited.map(|lost| lost.id));
        Some(Ticket { unfinished, overdue: self.lost.overdue, ..ticket })
    }

    pub(super) fn can_play_on(&self) -> bool {
        let Some(transport) = &self.transport else { return false };
        if self.runner.needs_partner() {
            return transport.partner_is_absent() || self.stall.calls_for_stand_in();
        }
        let may_start = self.runner.is_between_matches() && transport.role() == Role::Host;
        may_start && self.lost.awaited.is_none() && transport.partner_is_absent()
    }

    fn phase(&self) -> Phase {
        let connecting = self.transport.as_ref().and_then(|transport| transport.connecting());
        match &self.runner.stage {
            Stage::Lobby => match (connecting, self.resync) {
                (Some(step), _) => Phase::Connecting(step),
                (None, Resync::Following(_)) => Phase::Starting,
                (None, resync) if resync == Resync::Synced || self.transport.is_none() => Phase::Lobby,
                (None, _) => Phase::Connecting(Connecting::Greeting),
            },
            Stage::Playing(_) if self.transport.is_none() => Phase::Playing,
            Stage::Playing(epoch) if epoch.shared_plan().is_none() => Phase::PlayingOn,
            Stage::Playing(epoch) if epoch.confirmed().has_ended() => Phase::Ending,
            Stage::Playing(_) | Stage::Halted(_) if connecting.is_some() || self.can_play_on() => {
                Phase::WaitingForPartner
            }
            Stage::Playing(epoch) if !epoch.has_confirmed_a_tick() => Phase::Starting,
            Stage::Playing(epoch) if epoch.stuck_for(self.clock.now) > NOTICEABLE_GAP => {
                Phase::WaitingForPartner
            }
            Stage::Playing(_) => Phase::Playing,
            Stage::Halted(_) => Phase::Starting,
            Stage::Finished => Phase::Finished,
            Stage::Failed(failure) => Phase::Failed(failure.clone()),
            Stage::Left => Phase::Left,
        }
    }
}
