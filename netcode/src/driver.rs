//! The driver for a program with no engine: plain GGRS, doing what the lifecycle says.

use ggrs::{Frame, GgrsError, GgrsRequest};

use crate::{ConfirmedTick, GgrsConfig, Lifecycle, Order, Report, Session, Simulation, TickAttempt};

/// Runs the sessions that a [`Lifecycle`] orders, and holds the predicted game. It decides nothing.
pub struct Driver<S: Simulation> {
    running: Option<Running<S>>,
}

struct Running<S: Simulation> {
    session: Session<S>,
    predicted: S::State,
    frame: Frame,
}

impl<S: Simulation> Default for Driver<S> {
    fn default() -> Self {
        Self { running: None }
    }
}

impl<S: Simulation> Driver<S> {
    /// Carries out what [`Lifecycle::poll`] returned, and lets the session read its messages.
    pub fn apply(&mut self, order: Option<Order<S>>) {
        match order {
            Some(Order::Start(start)) => {
                let (session, predicted) = start.into_session();
                self.running = Some(Running { session, predicted, frame: 0 });
            }
            Some(Order::Stop) => self.running = None,
            None => {}
        }
        if let Some(Running { session: Session::P2P(session), .. }) = &mut self.running {
            session.poll_remote_clients();
        }
    }

    /// Plays one tick, if a session is running. `inputs` is shown the predicted game; of what it returns,
    /// only the local seats count.
    pub fn tick(
        &mut self,
        lifecycle: &mut Lifecycle<S>,
        inputs: impl FnOnce(TickAttempt, &S::State) -> [S::Input; 2],
    ) {
        if let Some(predicted) = self.predicted() {
            let inputs = inputs(lifecycle.begin_tick(), predicted);
            self.advance(lifecycle, inputs, |_| {});
        }
    }

    /// The game that GGRS rolls back, while a session is running.
    pub fn predicted(&self) -> Option<&S::State> {
        self.running.as_ref().map(|running| &running.predicted)
    }

    /// The rest of a [`tick`](Self::tick) after [`Lifecycle::begin_tick`], for a caller that shows the game.
    /// `on_step` sees every step of the predicted game, those of a rollback too.
    pub fn advance(
        &mut self,
        lifecycle: &mut Lifecycle<S>,
        inputs: [S::Input; 2],
        mut on_step: impl FnMut(&S::State),
    ) {
        let Some(running) = &mut self.running else { return };
        match running.advance(inputs) {
            Ok(requests) => {
                requests.into_iter().for_each(|request| running.fulfil(request, lifecycle, &mut on_step))
            }
            Err(GgrsError::MismatchedChecksum { mismatched_frames, .. }) => {
                lifecycle.sync_test_mismatched(&mismatched_frames);
            }
            Err(error) => tracing::warn!(%error, "GGRS refused a tick"),
        }
    }

    /// Ends a frame; see [`Lifecycle::report`].
    pub fn report(&mut self, lifecycle: &mut Lifecycle<S>, on_confirmed: impl FnMut(ConfirmedTick<S>)) {
        let report = match self.running.as_mut().map(|running| &mut running.session) {
            Some(Session::P2P(session)) => Report::of_p2p(session),
            Some(Session::SyncTest(session)) => Report::of_sync_test(session),
            None => return,
        };
        lifecycle.report(report, on_confirmed);
    }
}

impl<S: Simulation> Running<S> {
    fn advance(&mut self, inputs: [S::Input; 2]) -> Result<Vec<GgrsRequest<GgrsConfig<S>>>, GgrsError> {
        match &mut self.session {
            Session::P2P(session) => {
                for seat in session.local_player_handles() {
                    session.add_local_input(seat, inputs[seat])?;
                }
                session.advance_frame()
            }
            Session::SyncTest(session) => {
                for (seat, input) in inputs.into_iter().enumerate() {
                    session.add_local_input(seat, input)?;
                }
                session.advance_frame()
            }
        }
    }

    fn fulfil(
        &mut self,
        request: GgrsRequest<GgrsConfig<S>>,
        lifecycle: &mut Lifecycle<S>,
        on_step: impl FnOnce(&S::State),
    ) {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                cell.save(frame, Some(self.predicted.clone()), Some(S::checksum(&self.predicted).into()));
            }
            GgrsRequest::LoadGameState { cell, frame } => {
                self.predicted = cell.load().expect("GGRS loads only what it has had saved");
                self.frame = frame;
            }
            GgrsRequest::AdvanceFrame { inputs } => {
                // Whether an input is a guess differs between the peers, so the rules must never learn it.
                let inputs = [inputs[0].0, inputs[1].0];
                S::step(&mut self.predicted, inputs);
                lifecycle.corrupt_prediction(&mut self.predicted);
                lifecycle.stepped(self.frame, inputs, &self.predicted);
                on_step(&self.predicted);
                self.frame += 1;
            }
        }
    }
}
