//! What can be read from a [`Lifecycle`].

use std::time::Duration;

use super::{Lifecycle, Meeting, Stage};
use crate::{ConfirmedMatch, Connecting, NetworkStats, Phase, Player, Simulation, Status, Ticket};

/// A gap that a player has noticed by now, and wants explained.
const NOTICEABLE_GAP: Duration = Duration::from_millis(600);

impl<S: Simulation> Lifecycle<S> {
    /// The match as it stands.
    pub fn status(&self) -> Status<'_, S> {
        let mut players = [None, None];
        if let Some(connection) = &self.connection {
            let (our_name, partner_name) = connection.names();
            let our_seat = connection.role().seat();
            players[our_seat] = Some(Player { name: our_name, ready: self.lobby.we_are_ready() });
            players[1 - our_seat] =
                partner_name.map(|name| Player { name, ready: self.lobby.partner_is_ready() });
        }
        Status {
            phase: self.phase(),
            role: self.role(),
            players,
            can_play_on: self.can_play_on(),
            setup: self.lobby.settings().map(|settings| &settings.setup),
            finished: self.finished.as_ref(),
        }
    }

    /// How well the connection is doing.
    pub fn network_stats(&self) -> NetworkStats {
        self.figures
    }

    /// The match that is under way.
    pub fn confirmed(&self) -> Option<&ConfirmedMatch<S>> {
        match &self.stage {
            Stage::Playing(epoch) => Some(epoch.confirmed()),
            Stage::Halted(played) => Some(played),
            _ => None,
        }
    }

    /// What it takes to come back to this room and match. There is none for a local match, or once this is over.
    pub fn ticket(&self) -> Option<Ticket> {
        let ticket = self.connection.as_ref().filter(|_| !self.is_closed())?.ticket();
        Some(Ticket { unfinished: self.unfinished_match(), overdue: self.overdue_match, ..ticket })
    }

    fn phase(&self) -> Phase {
        let connecting = self.connection.as_ref().and_then(|connection| connection.connecting());
        match &self.stage {
            Stage::Lobby => match (connecting, self.meeting) {
                (Some(step), _) => Phase::Connecting(step),
                (None, Meeting::Following(_)) => Phase::Starting,
                (None, meeting) if meeting == Meeting::Held || self.connection.is_none() => Phase::Lobby,
                (None, _) => Phase::Connecting(Connecting::Greeting),
            },
            Stage::Playing(_) if self.connection.is_none() => Phase::Playing,
            Stage::Playing(epoch) if epoch.shared_plan().is_none() => Phase::PlayingOn,
            Stage::Playing(epoch) if epoch.confirmed().has_ended() => Phase::Ending,
            Stage::Playing(_) | Stage::Halted(_) if connecting.is_some() || self.can_play_on() => {
                Phase::WaitingForPartner
            }
            Stage::Playing(epoch) if !epoch.has_confirmed_a_tick() => Phase::Starting,
            Stage::Playing(epoch) if epoch.stuck_for(self.clock.now()) > NOTICEABLE_GAP => {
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
