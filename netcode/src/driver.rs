//! The driver for a program with no engine: plain GGRS, doing what the lifecycle says.

mod tick_clock;

use std::time::Duration;

use ggrs::{Frame, GgrsError, GgrsRequest};

pub use self::tick_clock::TickClock;
use crate::{ConfirmedTick, GgrsConfig, Lifecycle, Order, Report, Session, Simulation, TickAttempt};

/// Runs the sessions that a [`Lifecycle`] orders, and holds the predicted game. It decides nothing.
///
/// Each lifecycle needs a new one. Most games call only [`frame`](Self::frame), and the other methods are its parts.
pub struct Driver<S: Simulation> {
    running: Option<Running<S>>,
    clock: TickClock,
}

struct Running<S: Simulation> {
    session: Session<S>,
    predicted: S::State,
    frame: Frame,
}

impl<S: Simulation> Default for Driver<S> {
    fn default() -> Self {
        Self { running: None, clock: TickClock::default() }
    }
}

impl<S: Simulation> Driver<S> {
    /// Does a whole frame: handles the network, plays the ticks that are due by `now`, and sends what came of them.
    ///
    /// Call it in every phase, at about the tick rate or faster. It never blocks. `now` is real time since any fixed
    /// moment.
    ///
    /// `inputs` is shown the predicted game once for each new tick, and never for one that is replayed or has stalled,
    /// so a press that it hands over is played exactly once. Of what it returns, only the seats played here count: ours,
    /// and the partner's too during [`Phase::PlayingOn`](crate::Phase::PlayingOn), which is how a game supplies its
    /// stand-in. `on_confirmed` sees each tick that no rollback will take back.
    pub fn frame(
        &mut self,
        lifecycle: &mut Lifecycle<S>,
        now: Duration,
        mut inputs: impl FnMut(&S::State) -> [S::Input; 2],
        on_confirmed: impl FnMut(ConfirmedTick<S>),
    ) {
        self.apply(lifecycle.poll(now));
        for _ in 0..self.clock.ticks_due(now, lifecycle.tick_duration()) {
            self.tick(lifecycle, |attempt, predicted| match attempt {
                TickAttempt::First => inputs(predicted),
                TickAttempt::Repeat => Default::default(),
            });
        }
        self.report(lifecycle, on_confirmed);
    }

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

    /// The game to draw, while a session is running. A rollback can change anything in it, even who has won.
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
