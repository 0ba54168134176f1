//! One player's program, on a machine of the network in memory.

use std::time::Duration;

use super::fake_session::FakeSession;
use super::{HOST, Network, credentials};
use crate::{Broadcaster, ConfirmedMatch, Failure, Lifecycle, MatchSettings, Order, Simulation, Ticket};

pub(crate) struct Player<S: Simulation> {
    pub(crate) lifecycle: Lifecycle<S>,
    /// What it would find in its data folder.
    pub(crate) ticket: Ticket,
    pub(crate) broadcaster: Option<Broadcaster<S>>,
    session: Option<FakeSession<S>>,
}

impl<S: Simulation> Player<S> {
    /// Starts the program, and so ends any other on that machine. The settings count only for the host.
    pub(super) fn launch(
        network: &Network,
        machine: usize,
        settings: &MatchSettings<S::Setup>,
        ticket: Ticket,
    ) -> Result<Self, Failure> {
        let (link, seat) = (network.link(machine), credentials(["Ada", "Bo", "Cy"][machine], Some(ticket)));
        let lifecycle = match machine {
            HOST => Lifecycle::host(link, &seat, settings.clone())?,
            _ => Lifecycle::join(link, &seat),
        };
        Ok(Self { lifecycle, ticket, broadcaster: None, session: None })
    }

    /// For the host.
    pub(super) fn allow_spectators(&mut self, network: &Network) {
        let server = credentials("", Some(self.ticket)).invitation.server;
        self.broadcaster = Some(Broadcaster::new(network.link_to_either(HOST), server, &self.ticket));
    }

    /// `input` is asked for each seat that is on this machine.
    pub(super) fn frame(
        &mut self,
        now: Duration,
        has_tick: bool,
        mut input: impl FnMut(&S::State, usize) -> S::Input,
    ) {
        let order = self.lifecycle.poll(now);
        if let Some(broadcaster) = &mut self.broadcaster {
            broadcaster.follow(&self.lifecycle, matches!(order, Some(Order::Start(_))));
            broadcaster.poll(now);
        }
        match order {
            Some(Order::Start(start)) => self.session = Some(FakeSession::new(start)),
            Some(Order::Stop) => self.session = None,
            None => {}
        }
        if let Some(session) = &mut self.session {
            if has_tick {
                session.tick(&mut self.lifecycle, |_, state, seat| input(state, seat));
            }
            let broadcaster = &mut self.broadcaster;
            self.lifecycle
                .report(session.report(), |tick| broadcaster.iter_mut().for_each(|it| it.tick(&tick)));
        }
        self.ticket = self.lifecycle.ticket().unwrap_or(self.ticket);
    }

    pub(crate) fn result(&self) -> Option<&S::State> {
        self.lifecycle.finished().map(|finished| &finished.state)
    }

    /// The match that is under way, or else the last.
    pub(super) fn game(&self) -> Option<&ConfirmedMatch<S>> {
        self.lifecycle.confirmed().or(self.lifecycle.finished())
    }
}
