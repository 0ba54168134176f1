//! What moves a [`Lifecycle`] from one stage to the next.

use std::mem;

use super::{Company, Lifecycle, LocalSession, Order, Stage, first_state};
use crate::adapter::Socket;
use crate::connection::{Incoming, MAX_INPUT_DELAY};
use crate::epoch::Epoch;
use crate::session::SessionKind;
use crate::snapshot::{self, CHUNK_BYTES, Download};
use crate::wire::{Control, EpochPlan, Farewell};
use crate::{EpochStart, Failure, Role, Simulation};

impl<S: Simulation> Lifecycle<S> {
    /// Acts on everything that has arrived, then on the connection's deadlines.
    pub(super) fn listen(&mut self) -> Result<(), Failure> {
        while let Company::Partner(connection) = &mut self.company {
            self.figures.path = connection.path().or(self.figures.path);
            match connection.receive(self.now)? {
                Some(incoming) => self.hear(incoming)?,
                None => return connection.keep_time(self.now),
            }
        }
        Ok(())
    }

    /// Whatever does not fit the stage or the sender's role is late or false, and is ignored.
    fn hear(&mut self, incoming: Incoming<S::Setup>) -> Result<(), Failure> {
        let is_from_host = self.role() == Some(Role::Guest);
        match (incoming, &mut self.stage) {
            (Incoming::Greeted, Stage::Lobby) => {
                self.send_proposal();
                self.tell_partner(&self.lobby.readiness());
            }
            (Incoming::Control(Control::Propose { revision, terms }), Stage::Lobby | Stage::Finished)
                if is_from_host =>
            {
                self.lobby.offer(revision, terms);
            }
            (Incoming::Control(Control::Ready { epoch, revision, ready }), _) => {
                self.lobby.hear_ready(epoch, revision, ready);
            }
            (Incoming::Control(Control::Start { plan, snapshot }), Stage::Lobby | Stage::Finished)
                if is_from_host && (1..=MAX_INPUT_DELAY).contains(&plan.input_delay) =>
            {
                self.stage = Stage::Downloading(plan, Download::begin(snapshot)?);
            }
            (Incoming::Control(Control::Chunk(chunk)), Stage::Downloading(plan, download)) => {
                if let Some(state) = download.add::<S>(&chunk)? {
                    let plan = plan.clone();
                    self.begin_epoch(plan, state);
                }
            }
            (Incoming::Control(Control::Final { epoch, checkpoint }), Stage::Playing(playing)) => {
                playing.hear_final(epoch, checkpoint);
                // The partner's next packet may already be about the next match.
                self.settle()?;
            }
            (Incoming::Epoch(epoch, packet), Stage::Playing(playing)) => playing.hear_packet(epoch, packet),
            _ => {}
        }
        Ok(())
    }

    /// Starts the next match, if it is ours to start and everyone is ready.
    pub(super) fn start_if_agreed(&mut self) -> Result<(), Failure> {
        let input_delay = match self.connection() {
            None => Some(0),
            Some(connection) if connection.role() == Role::Host && self.lobby.partner_is_ready() => {
                connection.input_delay()
            }
            Some(_) => None,
        };
        if self.is_between_matches()
            && self.lobby.we_are_ready()
            && let (Some(input_delay), Some(terms)) = (input_delay, self.lobby.terms())
        {
            let state = first_state::<S>(&terms.setup)?;
            let plan = EpochPlan { id: self.lobby.next_epoch(), terms: terms.clone(), input_delay };
            self.lead_epoch(plan, state);
        }
        Ok(())
    }

    /// Begins an epoch from a state of ours. The state can be any tick of any match.
    fn lead_epoch(&mut self, plan: EpochPlan<S::Setup>, state: S::State) {
        if let Company::Partner(connection) = &mut self.company {
            let (manifest, bytes) = snapshot::pack::<S>(&state);
            connection.send_control(&Control::Start { plan: plan.clone(), snapshot: manifest });
            for chunk in bytes.chunks(CHUNK_BYTES) {
                connection.send_control(&Control::<()>::Chunk(chunk.to_vec()));
            }
        }
        self.begin_epoch(plan, state);
    }

    fn begin_epoch(&mut self, plan: EpochPlan<S::Setup>, state: S::State) {
        let kind = match &self.company {
            Company::Alone(LocalSession::Plain) => SessionKind::Local,
            Company::Alone(LocalSession::SyncTest) => SessionKind::SyncTest,
            Company::Partner(connection) => SessionKind::Online {
                role: connection.role(),
                input_delay: plan.input_delay,
                socket: Socket::default(),
            },
        };
        tracing::info!(?plan, "epoch begins");
        self.figures.epochs += 1;
        self.figures.input_delay = plan.input_delay;
        self.finished = None;
        self.lobby.begin(plan.id, plan.terms.clone());
        self.stage = Stage::Playing(Box::new(Epoch::new(plan, state.clone(), &kind, self.now)));
        self.order = Some(Order::Start(EpochStart { state, kind }));
    }

    /// Lets the epoch speak to the partner, and ends it once both have acknowledged its final tick.
    pub(super) fn settle(&mut self) -> Result<(), Failure> {
        let Stage::Playing(epoch) = &mut self.stage else { return Ok(()) };
        if let Company::Partner(connection) = &mut self.company {
            epoch.talk(connection, self.now)?;
        }
        if epoch.is_settled() {
            self.end_epoch(Stage::Finished);
            if let Some(finished) = &self.finished {
                self.lobby.offer_rematch(S::rematch(&finished.setup));
            }
        }
        Ok(())
    }

    /// A match that our confirmed game has finished stays finished, even if the partner never says so.
    fn end_epoch(&mut self, next: Stage<S>) {
        if let Stage::Playing(epoch) = mem::replace(&mut self.stage, next) {
            self.finished = epoch.finished();
            self.order = Some(Order::Stop);
        }
    }

    pub(super) fn fail_on(&mut self, outcome: Result<(), Failure>) {
        match outcome {
            Ok(()) => {}
            Err(_) if self.is_closed() => {}
            Err(failure @ Failure::Desync { tick }) => {
                self.figures.desyncs += 1;
                self.close(Stage::Failed(failure), Farewell::Desync(tick));
                // Two results that differ are no result.
                self.finished = None;
            }
            Err(failure) => self.close(Stage::Failed(failure), Farewell::Left),
        }
    }

    pub(super) fn close(&mut self, last: Stage<S>, farewell: Farewell) {
        self.end_epoch(last);
        if let Company::Partner(connection) = &mut self.company {
            connection.say_goodbye(farewell, self.now);
        }
    }
}
