//! A Tandem match and its rematches, with the people and bots who play it on this machine.

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use ggrs::{Frame, PlayerHandle};
use tandem_netcode::{
    Failure, Figures, Invitation, Lifecycle, LocalSession, Order, Phase, Report, Role, RoomCode, Status,
    Terms, WebRtcLink,
};
use tandem_sim::{Bot, Game, Input, Mode, PlayerId, Setup};

use crate::embedded_server::EmbeddedServer;
use crate::seats::Seats;
use crate::{Controller, HostArgs, JoinArgs, MatchError, Tandem};

const PARTING_POLL_INTERVAL: Duration = Duration::from_millis(10);

/// A match and its rematches, local or online. No method blocks.
///
/// A program that runs GGRS itself does this every frame, in this order:
///
/// 1. [`poll`](Self::poll), and obey the order. A session saves `u128::from(game.checksum())`.
/// 2. For each tick that is due, give the session [`local_inputs`](Self::local_inputs) and advance it,
///    calling [`stepped`](Self::stepped) after every step, rolled back or not.
/// 3. [`report`](Self::report), if there is a session, whether or not a tick was due.
pub struct Match {
    pub(crate) lifecycle: Lifecycle<Tandem>,
    pub(crate) seats: Seats,
    invitation: Option<Invitation>,
    server: Option<EmbeddedServer>,
    now: Duration,
}

// An engine keeps it where any of its threads can reach it.
const _: fn(&Match) -> &(dyn Send + Sync) = |game| game;

impl Match {
    /// Solo, with a bot or on one couch: the party and the controllers say which. It starts at the first poll.
    pub fn local(
        terms: impl Into<Terms<Setup>>,
        controllers: [Controller; 2],
        session: LocalSession,
    ) -> Result<Self, MatchError> {
        let terms = terms.into();
        let mut seats = Seats::new(controllers.map(Some));
        seats.prepare(&terms.setup)?;
        Ok(Self::new(Lifecycle::local(terms, session)?, seats))
    }

    /// Makes a room, whose [`invitation`](Self::invitation) is known at once.
    pub fn host(
        terms: impl Into<Terms<Setup>>,
        controller: Controller,
        args: &HostArgs,
    ) -> Result<Self, MatchError> {
        let terms = terms.into();
        let mut seats = Seats::new([Some(controller), None]);
        seats.prepare(&terms.setup)?;
        let (url, server) = match &args.server {
            Some(url) => (url.clone(), None),
            None => {
                let server = EmbeddedServer::start(args.listen)?;
                (server.url()?, Some(server))
            }
        };
        let invitation = Invitation { server: url, code: RoomCode::random() };
        let link = WebRtcLink::open(&invitation, Role::Host, &args.peer.ice_servers())?;
        let lifecycle = Lifecycle::host(link, invitation.clone(), args.peer.name(), terms)?;
        Ok(Self { invitation: Some(invitation), server, ..Self::new(lifecycle, seats) })
    }

    /// Enters the room that somebody else has made.
    pub fn join(controller: Controller, args: &JoinArgs) -> Result<Self, MatchError> {
        // The mode is the host's to choose, but a name that no mode has is wrong already.
        if let Controller::Bot(name) = &controller {
            let in_mode = |mode| Bot::named(mode, name, 0, PlayerId::Two);
            Mode::ALL
                .iter()
                .fold(in_mode(Mode::default()), |found, &mode| found.or_else(|_| in_mode(mode)))?;
        }
        let invitation = args.read_invitation()?;
        let link = WebRtcLink::open(&invitation, Role::Guest, &args.peer.ice_servers())?;
        let lifecycle = Lifecycle::join(link, invitation.clone(), args.peer.name());
        Ok(Self {
            invitation: Some(invitation),
            ..Self::new(lifecycle, Seats::new([None, Some(controller)]))
        })
    }

    fn new(lifecycle: Lifecycle<Tandem>, seats: Seats) -> Self {
        Self { lifecycle, seats, invitation: None, server: None, now: Duration::ZERO }
    }

    /// The room of an online match.
    pub fn invitation(&self) -> Option<&Invitation> {
        self.invitation.as_ref()
    }

    /// The phase, the players, the setup and the last result.
    pub fn status(&self) -> Status<'_, Tandem> {
        self.lifecycle.status()
    }

    /// How well the connection is doing.
    pub fn figures(&self) -> Figures {
        self.lifecycle.figures()
    }

    /// Who plays `seat` on this machine; `None` if it is the partner's.
    pub fn controller(&self, seat: PlayerId) -> Option<&Controller> {
        self.seats.controller(seat)
    }

    /// Whose view of the game this machine shows.
    pub fn viewer(&self) -> PlayerId {
        self.local_seats().next().unwrap_or(PlayerId::One)
    }

    /// Agrees to the setup on offer, or takes that back. A match starts when everyone is ready.
    ///
    /// After a match this asks for the rematch, whose setup is the last one with the next seed.
    pub fn set_ready(&mut self, ready: bool) {
        self.lifecycle.set_ready(ready);
    }

    /// Offers another setup between matches, for which both have to get ready anew. A guest cannot.
    pub fn propose(&mut self, setup: Setup) -> Result<(), Failure> {
        self.lifecycle.propose(setup)
    }

    /// Moves from the result to the lobby.
    pub fn return_to_lobby(&mut self) {
        self.lifecycle.return_to_lobby();
    }

    /// Says goodbye, in the background. The caller stops any session that it runs.
    pub fn leave(self) -> Parting {
        let Self { mut lifecycle, server, now, .. } = self;
        lifecycle.leave();
        Parting(thread::spawn(move || {
            drop(server);
            let left_at = Instant::now();
            while !lifecycle.has_parted() {
                thread::sleep(PARTING_POLL_INTERVAL);
                drop(lifecycle.poll(now + left_at.elapsed()));
            }
        }))
    }

    /// Handles the network and the clock. `now` is real time since any fixed moment.
    #[must_use = "the driver has to obey the order"]
    pub fn poll(&mut self, now: Duration) -> Option<Order<Tandem>> {
        self.now = now;
        let order = self.lifecycle.poll(now);
        // A bot has nobody to press Ready for it.
        if self.status().phase == Phase::Lobby && self.controller(self.viewer()) != Some(&Controller::Person)
        {
            self.set_ready(true);
        }
        let order = order?;
        if let (Order::Start(_), Some(game)) = (&order, self.lifecycle.confirmed())
            && let Err(error) = self.seats.prepare(game.setup())
        {
            self.lifecycle.fail(Failure::BadSetup { cause: error.to_string() });
            return None;
        }
        Some(order)
    }

    /// The inputs for one call of the session's `advance_frame`, by GGRS handle. Bots see `predicted`.
    /// `people` gives the other seats' inputs, and is not called for a tick whose inputs GGRS would drop.
    pub fn local_inputs(
        &mut self,
        predicted: &Game,
        people: impl FnOnce() -> [Input; 2],
    ) -> Vec<(PlayerHandle, Input)> {
        let inputs = self.seats.inputs(self.lifecycle.begin_tick(), predicted, people);
        self.local_seats().map(|seat| (seat.index(), inputs[seat.index()])).collect()
    }

    /// Takes the inputs that `frame` (from 0) was just stepped with, and the game that came of it.
    pub fn stepped(&mut self, frame: Frame, inputs: [Input; 2], predicted: &Game) {
        self.lifecycle.stepped(frame, inputs, predicted);
    }

    /// Advances the confirmed game and sends this frame's packets.
    pub fn report(&mut self, report: Report) {
        self.lifecycle.report(report, |_| {});
    }

    /// Takes GGRS's finding that these frames of a sync test had other checksums the second time.
    pub fn sync_test_mismatched(&mut self, frames: &[Frame]) {
        self.lifecycle.sync_test_mismatched(frames);
    }

    /// How long the next tick should last, so that neither peer runs ahead. bevy_ggrs keeps this pace itself.
    pub fn tick_duration(&self) -> Duration {
        self.lifecycle.tick_duration()
    }

    fn local_seats(&self) -> impl Iterator<Item = PlayerId> {
        PlayerId::BOTH.into_iter().filter(|&seat| self.controller(seat).is_some())
    }
}

/// A goodbye on its way. Dropping this lets it go on.
pub struct Parting(JoinHandle<()>);

impl Parting {
    /// Waits until the partner has answered, or for three seconds. A program does so before it exits.
    pub fn wait(self) {
        self.0.join().ok();
    }
}
