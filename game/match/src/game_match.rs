//! A Tandem match and its rematches, with the people and bots who play it on this machine.

mod broadcasting;
mod driving;
mod opening;
mod partying;
mod proposing;
mod retrying;
mod storing;

use std::collections::BTreeMap;
use std::time::Duration;

use tandem_netcode::{
    Broadcaster, Corruption, Failure, Invitation, Lifecycle, NetworkStats, Role, Status, Tick,
};
use tandem_sim::{Difficulty, Game, Mode, Picks, PlayerId, Setup};

pub use self::driving::Frontend;
pub use self::partying::PartyEvent;
use self::partying::PartyState;
use crate::online::Online;
use crate::persistence::Persistence;
use crate::seats::Seats;
use crate::{
    Controller, Forwarding, JoinRequest, Notice, PageLookup, Parting, RouterTrouble, SeatOptions, Tandem,
};

/// A match and its rematches, local or online. No method blocks, unless it says so.
///
/// With the plain driver, a program calls [`frame`](Self::frame). One that runs GGRS itself does this every
/// frame, in this order:
///
/// 1. [`poll`](Self::poll), and apply the order. A session saves `u128::from(game.checksum())`.
/// 2. For each tick that is due, give the session [`local_inputs`](Self::local_inputs) and advance it,
///    calling [`stepped`](Self::stepped) after every step, rolled back or not.
/// 3. [`report`](Self::report), if there is a session, whether or not a tick was due.
pub struct Match {
    lifecycle: Lifecycle<Tandem>,
    seats: Seats,
    /// As the lifecycle was last given them.
    seat_options: SeatOptions,
    persistence: Persistence,
    broadcast: broadcasting::Broadcasting,
    online: Option<Online>,
    party: PartyState,
    /// Until the player has been told.
    failed_invitation: Option<RouterTrouble>,
    is_sync_test: bool,
    now: Duration,
}

// An engine keeps it where any of its threads can reach it.
const _: fn(&Match) -> &(dyn Send + Sync) = |game| game;

impl Match {
    /// The room of an online match. It changes when the router has [forwarded](Self::forwarding) a port, and when a
    /// guest is removed.
    pub fn invitation(&self) -> Option<Invitation> {
        self.online.as_ref().map(Online::invitation)
    }

    /// What has come of asking the router, for a host whose friend is on the internet.
    pub fn forwarding(&self) -> Option<Forwarding> {
        self.online.as_ref()?.forwarding()
    }

    /// Somebody on this network who waits for the host's [answer](Self::answer).
    pub fn join_request(&self) -> Option<JoinRequest> {
        self.online.as_ref()?.requests.first()
    }

    /// Gives whoever has made that request the room's code, or turns them away for good.
    pub fn answer(&mut self, request_id: u32, admits: bool) {
        self.online.iter().for_each(|online| online.requests.answer(request_id, admits));
    }

    /// Whether we host, and the second seat is somebody's, present or not.
    pub fn has_guest(&self) -> bool {
        self.online.as_ref().is_some_and(Online::has_guest)
    }

    /// Sends a host's guest away. The room gets a new code, and a bot finishes any match.
    pub fn remove_guest(&mut self) {
        self.online.iter_mut().for_each(|online| online.remove_guest(&mut self.lifecycle));
    }

    /// The link that takes a browser into that room. Whether there is one can take three seconds to find out.
    pub fn page(&self) -> Option<PageLookup> {
        self.online.as_ref().map(Online::page)
    }

    /// What a host can [return to this room](crate::HostOptions::room_key) by. It is no secret.
    pub fn room_key(&self) -> Option<&str> {
        self.online.as_ref()?.room_key.as_deref()
    }

    /// The oldest thing that the player has yet to be told.
    pub fn take_notice(&mut self) -> Option<Notice> {
        let from_online = self.online.as_mut().and_then(|online| online.notices.pop_front());
        let notice = from_online.or_else(|| self.failed_invitation.take().map(Notice::Router));
        notice.or_else(|| self.persistence.take_warning().map(Notice::NotStored))
    }

    /// The phase, the players, the setup and the last result.
    pub fn status(&self) -> Status<'_, Tandem> {
        self.lifecycle.status()
    }

    /// The confirmed game, of the match that is under way or else of the last.
    pub fn confirmed(&self) -> Option<&Game> {
        self.lifecycle.confirmed().or(self.status().finished).map(|played| &played.state)
    }

    /// Whether every tick is rolled back and checked.
    pub fn is_sync_test(&self) -> bool {
        self.is_sync_test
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
        self.set_asks_for_retry(false);
        self.lifecycle.set_ready(ready);
    }

    /// Offers another setup between matches, for which both have to get ready anew. A guest cannot.
    pub fn propose(&mut self, setup: Setup) -> Result<(), Failure> {
        self.lifecycle.propose(setup)
    }

    /// Has these answers overrule our own seat's, in the setup on offer and in every later one. Whatever a mode does
    /// not ask of our seat is left out.
    pub fn set_picks(&mut self, picks: BTreeMap<Mode, Picks>) {
        self.seat_options.picks = picks;
        self.lifecycle.set_seat_options(self.seat_options.clone());
    }

    /// Has a host told the hardest difficulty that we have earned in each mode, so that the pair can play it.
    pub fn set_hardest(&mut self, hardest: BTreeMap<Mode, Difficulty>) {
        self.seat_options.hardest = hardest;
        self.lifecycle.set_seat_options(self.seat_options.clone());
    }

    /// Has a bot play the partner's seat until the partner comes, if the status says that it can.
    pub fn play_on(&mut self) {
        self.lifecycle.play_on();
    }

    /// Damages both of our copies of the game at this tick of the first epoch, under the plain driver.
    pub fn corrupt_at(&mut self, tick: Tick) {
        self.lifecycle.corrupt(Corruption { tick, damage: Game::corrupt });
    }

    /// Moves from the result to the lobby.
    pub fn return_to_lobby(&mut self) {
        self.withdraw_retry();
        self.lifecycle.return_to_lobby();
    }

    /// As [`step_out`](Self::step_out), for a program that has been told to end. Its ticket stays, so that the same
    /// command leads back into the match as it does after a crash.
    pub fn interrupt(mut self) -> Parting {
        self.online.iter_mut().for_each(|online| online.keep_ticket(&mut self.lifecycle));
        self.step_out()
    }

    /// Saves the match, and keeps our seat and our room with no goodbye, for a program that may be back in a moment.
    pub fn suspend(self) -> Parting {
        let Self { lifecycle, seats, mut persistence, now, .. } = self;
        persistence.leave(&lifecycle, &seats);
        Parting { lifecycle: None, broadcaster: None, server: None, persistence, now }
    }

    /// Saves the match and begins the goodbye. The caller stops any session that it runs.
    pub fn leave(self) -> Parting {
        self.part(false)
    }

    /// As [`leave`](Self::leave), but any party that is [kept](Self::keep_party) goes on, and can be
    /// [gone back to](crate::LastParty).
    pub fn step_out(self) -> Parting {
        self.part(true)
    }

    fn part(mut self, may_return: bool) -> Parting {
        // Watchers who hear no goodbye look for the host for a while, and find one who comes back.
        let is_expected_back = may_return && self.party.is_kept && self.party().partner.is_some();
        let broadcaster = if is_expected_back { None } else { self.end_broadcast() };
        let has_tunnelled_watchers = broadcaster.as_ref().is_some_and(Broadcaster::needs_server);
        let Self { mut lifecycle, seats, mut persistence, online, now, .. } = self;
        persistence.leave(&lifecycle, &seats);
        if online.is_none() {
            lifecycle.leave();
        }
        let server =
            online.and_then(|online| online.leave(&mut lifecycle, may_return, has_tunnelled_watchers));
        Parting { lifecycle: Some(lifecycle), broadcaster, server, persistence, now }
    }
}
