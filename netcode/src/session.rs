//! The GGRS session of an epoch: how it is built, and what a driver reports about it.

mod adapter;
mod pacer;
mod raw_message;
mod socket;
mod validator;

use std::marker::PhantomData;
use std::time::Duration;

use ggrs::{
    DesyncDetection, Frame, GgrsError, GgrsEvent, P2PSession, PlayerType, SessionBuilder, SyncTestSession,
};

pub(crate) use self::adapter::Adapter;
pub(crate) use self::socket::Socket;
use crate::protocol::EpochPlan;
use crate::transport::MAX_INPUT_DELAY;
use crate::{Role, Simulation, TICKS_PER_SECOND};

/// How many ticks a peer may run on guesses before it stalls.
///
/// A round trip of 350 ms uses up seven of them. The rest outlast eight lost packets in a row.
pub(crate) const PREDICTION_WINDOW: usize = 24;
/// How far a peer's inputs, and so its partner's confirmed game, can be ahead of its own confirmed game.
pub(crate) const LONGEST_LEAD: u32 = PREDICTION_WINDOW as u32 + MAX_INPUT_DELAY as u32 + 2;
/// How many ticks a sync test rolls back, on every tick.
pub(crate) const CHECK_DISTANCE: usize = 8;
/// The round trips that GGRS asks for before it starts, and a poll to receive the last.
const HANDSHAKE_POLLS: usize = 6;
/// GGRS's own two seconds would split a match over a short freeze, and it can panic while it disconnects a
/// player. The lifecycle decides when a partner is gone.
const NEVER: Duration = Duration::from_secs(24 * 60 * 60);

/// The GGRS types of a [`Simulation`]. There is one partner, so an address says nothing.
pub struct GgrsConfig<S>(PhantomData<S>);

impl<S: Simulation> ggrs::Config for GgrsConfig<S> {
    type Input = S::Input;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = S::State;
    type Address = ();
}

/// A session for a driver to run.
#[allow(clippy::large_enum_variant, reason = "made once an epoch, and unpacked at once")]
pub enum Session<S: Simulation> {
    /// Online play, and local play with no remote player.
    P2P(P2PSession<GgrsConfig<S>>),
    /// Local play that rolls back on every tick.
    SyncTest(SyncTestSession<GgrsConfig<S>>),
}

/// The kind of session for a match with no remote player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalSession {
    /// Each tick is played once.
    Plain,
    /// Each tick is rolled back and played again, and has to come out the same.
    SyncTest,
}

pub(crate) enum SessionKind {
    Local(LocalSession),
    Online { role: Role, plan: EpochPlan, socket: Socket },
}

/// All that a driver needs to begin an epoch.
pub struct EpochStart<S: Simulation> {
    pub(crate) state: S::State,
    pub(crate) kind: SessionKind,
}

impl<S: Simulation> EpochStart<S> {
    /// The session, and the state at its frame 0.
    pub fn into_session(self) -> (Session<S>, S::State) {
        (build(self.kind).expect("two seats and constant settings are valid"), self.state)
    }
}

fn build<S: Simulation>(kind: SessionKind) -> Result<Session<S>, GgrsError> {
    let builder = SessionBuilder::<GgrsConfig<S>>::new()
        .with_num_players(2)?
        .with_fps(TICKS_PER_SECOND as usize)?
        .with_max_prediction_window(PREDICTION_WINDOW);
    match kind {
        // With nothing to predict there is nothing to roll back, and a window of 0 saves no snapshots.
        SessionKind::Local(LocalSession::Plain) => builder
            .with_max_prediction_window(0)
            .add_player(PlayerType::Local, 0)?
            .add_player(PlayerType::Local, 1)?
            .start_p2p_session(Socket::default())
            .map(Session::P2P),
        SessionKind::Local(LocalSession::SyncTest) => {
            builder.with_check_distance(CHECK_DISTANCE).start_synctest_session().map(Session::SyncTest)
        }
        // Changing the delay of a running session repeats or drops inputs, so it is fixed for the epoch.
        SessionKind::Online { role, plan, socket } => builder
            .with_input_delay(plan.input_delay.into())
            .with_desync_detection_mode(DesyncDetection::On { interval: TICKS_PER_SECOND })
            .with_disconnect_timeout(NEVER)
            .add_player(PlayerType::Local, role.seat())?
            .add_player(PlayerType::Remote(()), 1 - role.seat())?
            .start_p2p_session(socket)
            .map(|mut session| {
                // The socket answers by itself, so the session is running when the driver gets it.
                (0..HANDSHAKE_POLLS).for_each(|_| session.poll_remote_clients());
                Session::P2P(session)
            }),
    }
}

/// What a session says of itself once its requests have been handled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub(crate) confirmed_frame: Frame,
    pub(crate) frames_ahead: i32,
    pub(crate) predictions_differ: bool,
}

impl Report {
    /// Reads a peer-to-peer session, and drains its events.
    pub fn of_p2p<S: Simulation>(session: &mut P2PSession<GgrsConfig<S>>) -> Self {
        let predictions_differ =
            session.events().any(|event| matches!(event, GgrsEvent::DesyncDetected { .. }));
        Self {
            confirmed_frame: session.confirmed_frame(),
            frames_ahead: session.frames_ahead(),
            predictions_differ,
        }
    }

    /// Reads a sync-test session. A frame counts as confirmed when it has passed its last check.
    pub fn of_sync_test<S: Simulation>(session: &SyncTestSession<GgrsConfig<S>>) -> Self {
        let confirmed_frame = session.current_frame() - 1 - CHECK_DISTANCE as Frame;
        Self { confirmed_frame, frames_ahead: 0, predictions_differ: false }
    }
}
