//! A Tandem match and its rematches, with the people and bots who play it on this machine.

mod opening;
mod storing;

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use ggrs::{Frame, PlayerHandle};
use tandem_netcode::{
    Corruption, Failure, Invitation, Lifecycle, NetworkStats, Order, Phase, Report, Role, Status, Tick,
};
use tandem_sim::{Game, Input, Picks, PlayerId, Setup};

use crate::room::Room;
use crate::seats::Seats;
use crate::storage::Storage;
use crate::{Controller, Notice, Tandem};

const PARTING_POLL_INTERVAL: Duration = Duration::from_millis(10);

/// A match and its rematches, local or online. No method blocks, unless it says so.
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
    pub(crate) storage: Storage,
    room: Option<Room>,
    now: Duration,
}

// An engine keeps it where any of its threads can reach it.
const _: fn(&Match) -> &(dyn Send + Sync) = |game| game;

impl Match {
    /// The room of an online match.
    pub fn invitation(&self) -> Option<&Invitation> {
        self.room.as_ref().map(|room| &room.credentials.invitation)
    }

    /// The oldest thing that the player has yet to be told.
    pub fn take_notice(&mut self) -> Option<Notice> {
        let of_the_room = self.room.as_mut().and_then(|room| room.notices.pop_front());
        of_the_room.or_else(|| self.storage.take_warning().map(Notice::NotStored))
    }

    /// The phase, the players, the setup and the last result.
    pub fn status(&self) -> Status<'_, Tandem> {
        self.lifecycle.status()
    }

    /// How well the connection is doing.
    pub fn network_stats(&self) -> NetworkStats {
        self.lifecycle.network_stats()
    }

    /// Who plays `seat` on this machine; `None` if the partner does.
    pub fn controller(&self, seat: PlayerId) -> Option<&Controller> {
        self.seats.controller(seat)
    }

    /// Whose view of the game this machine shows.
    pub fn viewer(&self) -> PlayerId {
        PlayerId::BOTH[self.status().role.map_or(0, Role::seat)]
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

    /// Makes these our own seat's picks, in the setup on offer and in every later one. Whatever a mode does not ask of
    /// our seat is left out, so they can be for all modes at once.
    pub fn set_picks(&mut self, picks: Picks) {
        self.lifecycle.set_seat_options(picks);
    }

    /// Has a bot play the partner's seat until the partner comes, if the status says that it can.
    pub fn play_on(&mut self) {
        self.lifecycle.play_on();
    }

    /// Damages both of our copies of the game at this tick of the first epoch, in an
    /// [`Unattended`](crate::Unattended) match.
    pub fn corrupt_at(&mut self, tick: Tick) {
        self.lifecycle.corrupt(Corruption { tick, damage: Game::corrupt });
    }

    /// Moves from the result to the lobby.
    pub fn return_to_lobby(&mut self) {
        self.lifecycle.return_to_lobby();
    }

    /// As [`leave`](Self::leave), for a program that has been told to end. Its ticket stays, so that the same
    /// command leads back into the match as it does after a crash.
    pub fn interrupt(mut self) -> Parting {
        self.room.iter_mut().for_each(|room| room.keep_ticket(&mut self.lifecycle));
        self.leave()
    }

    /// Saves the match and says goodbye, in the background. The caller stops any session that it runs.
    pub fn leave(self) -> Parting {
        let Self { mut lifecycle, seats, mut storage, mut room, now } = self;
        storage.leave(&lifecycle, &seats);
        match &mut room {
            Some(room) => room.leave(&mut lifecycle),
            None => lifecycle.leave(),
        }
        let goodbye = thread::spawn(move || {
            drop(room);
            let left_at = Instant::now();
            while !lifecycle.has_parted() {
                thread::sleep(PARTING_POLL_INTERVAL);
                drop(lifecycle.poll(now + left_at.elapsed()));
            }
        });
        Parting { goodbye, storage }
    }

    /// Handles the network and the clock. `now` is real time since any fixed moment.
    #[must_use = "the driver has to obey the order"]
    pub fn poll(&mut self, now: Duration) -> Option<Order<Tandem>> {
        self.now = now;
        let order = self.lifecycle.poll(now);
        self.room.iter_mut().for_each(|room| room.keep_up(&mut self.lifecycle));
        self.storage.keep_up(&self.lifecycle, &self.seats);
        // A bot has nobody to press Ready for it.
        if self.status().phase == Phase::Lobby && self.controller(self.viewer()) != Some(&Controller::Person)
        {
            self.set_ready(true);
        }
        let (order, has_stand_in) = (order?, self.status().phase == Phase::PlayingOn);
        if let (Order::Start(_), Some(played)) = (&order, self.lifecycle.confirmed())
            && let Err(error) = self.seats.prepare(played.state.setup(), has_stand_in)
        {
            self.lifecycle.fail(Failure::BadSetup { cause: error.to_string() });
            return None;
        }
        if let Order::Start(_) = order {
            self.storage.begin_epoch(&self.lifecycle, &self.seats);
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
        self.lifecycle.report(report, |confirmed| self.storage.tick(&confirmed));
        self.storage.keep_up(&self.lifecycle, &self.seats);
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

/// A goodbye on its way, and files that are being finished. Dropping this lets both go on.
pub struct Parting {
    goodbye: JoinHandle<()>,
    storage: Storage,
}

impl Parting {
    /// Whether the files are finished.
    pub fn is_stored(&self) -> bool {
        self.storage.is_idle()
    }

    /// Blocks until [`is_stored`](Self::is_stored).
    pub fn wait_until_stored(&self) {
        storing::wait_while(|| !self.is_stored());
    }

    /// The oldest trouble with those files that has yet to be told.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.storage.take_warning().map(Notice::NotStored)
    }

    /// Whether [`wait`](Self::wait) would return at once.
    pub fn is_over(&self) -> bool {
        self.is_stored() && self.goodbye.is_finished()
    }

    /// Waits for the files, and for the partner's answer or three seconds. A program does so before it exits.
    pub fn wait(self) {
        self.wait_until_stored();
        self.goodbye.join().ok();
    }
}
