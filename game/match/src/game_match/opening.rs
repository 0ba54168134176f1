//! The ways to open a [`Match`]: on this machine, as a host, as a guest, or by inviting a friend into a game.

use std::time::Duration;

use tandem_netcode::{Lifecycle, LocalSession, MatchSettings, Tick};
use tandem_sim::{Bot, Game, Mode, Party, PlayerId, SavePoint, Setup};
use tandem_store::LoadedRun;

use crate::online::Online;
use crate::persistence::Persistence;
use crate::seats::Seats;
use crate::{
    Controller, Forwarding, GameOptions, HostOptions, JoinOptions, Match, MatchError, Services, Tandem,
};

impl Match {
    /// Solo, with a bot or on one couch: the party and the controllers say which. It starts at the first poll.
    pub fn local(
        settings: impl Into<MatchSettings<Setup>>,
        controllers: [Controller; 2],
        session: LocalSession,
    ) -> Result<Self, MatchError> {
        let settings = settings.into();
        let mut seats = Seats::new(controllers.map(Some));
        seats.prepare(&settings.setup, false)?;
        let is_sync_test = session == LocalSession::SyncTest;
        Ok(Self { is_sync_test, ..Self::new(Lifecycle::local(settings, session)?, seats, None) })
    }

    /// A local match from its beginning again, with the same players, unless its setup is no longer one to play.
    pub fn restarted(&self) -> Option<Self> {
        let played = self.lifecycle.confirmed().or(self.status().finished)?;
        let controllers = [self.controller(PlayerId::One)?.clone(), self.controller(PlayerId::Two)?.clone()];
        let session = if self.is_sync_test { LocalSession::SyncTest } else { LocalSession::Plain };
        Self::local(played.settings.clone(), controllers, session).ok()
    }

    /// Makes a room, whose [`invitation`](Self::invitation) is known at once. After a crash, the same options
    /// make the same room again, and lead back into its match.
    pub fn host(
        game: &GameOptions,
        tick_limit: Option<Tick>,
        controller: Controller,
        options: &HostOptions,
        services: &Services,
    ) -> Result<Self, MatchError> {
        let settings = MatchSettings { setup: game.setup(Party::Pair), tick_limit };
        Self::host_with(settings, &game.fingerprint(), controller, options, services)
    }

    /// As [`local`](Self::local), from where a run was saved.
    pub fn resume_locally(
        run: LoadedRun,
        tick_limit: Option<Tick>,
        controllers: [Controller; 2],
        session: LocalSession,
    ) -> Result<Self, MatchError> {
        Ok(Self::local(settings_to_resume(&run, tick_limit)?, controllers, session)?.going_on_from(run))
    }

    /// As [`host`](Self::host), from where a run was saved, which has to be loaded for a pair. After a crash, any
    /// save of the same run leads back into its match.
    pub fn resume_as_host(
        run: LoadedRun,
        tick_limit: Option<Tick>,
        controller: Controller,
        options: &HostOptions,
        services: &Services,
    ) -> Result<Self, MatchError> {
        let (settings, fingerprint) = (settings_to_resume(&run, tick_limit)?, run.game.setup().run_key());
        Ok(Self::host_with(settings, &fingerprint, controller, options, services)?.going_on_from(run))
    }

    /// As [`local`](Self::local), from a moment of another game. It counts for nothing.
    pub fn practise_locally(
        game: Game,
        controllers: [Controller; 2],
        session: LocalSession,
    ) -> Result<Self, MatchError> {
        let (setup, game) = practice(game);
        let mut opened = Self::local(setup, controllers, session)?;
        opened.lifecycle.resume_from(game);
        Ok(opened)
    }

    /// As [`host`](Self::host), from a moment of another game for a pair. It counts for nothing.
    pub fn practise_as_host(
        game: Game,
        controller: Controller,
        options: &HostOptions,
        services: &Services,
    ) -> Result<Self, MatchError> {
        let (setup, game) = practice(game);
        let fingerprint = format!("practice {}", setup.run_key());
        let mut opened = Self::host_with(setup.into(), &fingerprint, controller, options, services)?;
        opened.lifecycle.resume_from(game);
        Ok(opened)
    }

    fn going_on_from(mut self, LoadedRun { mut game, retries, warning, .. }: LoadedRun) -> Self {
        // People need a moment to see where they are. Among bots the game stays as it was, to the checksum.
        if !game.setup().party.seats().iter().all(|&seat| self.seats.is_bot(seat)) {
            game.count_in();
        }
        self.lifecycle.resume_from(game);
        (self.persistence.trouble, self.persistence.retries.kept) = (warning, retries);
        self
    }

    fn host_with(
        settings: MatchSettings<Setup>,
        fingerprint: &str,
        controller: Controller,
        options: &HostOptions,
        services: &Services,
    ) -> Result<Self, MatchError> {
        let mut seats = Seats::new([Some(controller), None]);
        seats.prepare(&settings.setup, false)?;
        let (online, link) = Online::host(fingerprint, false, options, services)?;
        Ok(Self::new_online(Lifecycle::host(link, &online.credentials, settings)?, seats, online))
    }

    /// Enters the room that somebody else has made, or returns to it.
    pub fn join(
        controller: Controller,
        options: &JoinOptions,
        services: &Services,
    ) -> Result<Self, MatchError> {
        // The mode is the host's to choose, but a name that no mode has is wrong already.
        if let Controller::Bot(name) = &controller {
            let in_mode = |mode| Bot::named(mode, name, 0, PlayerId::Two);
            Mode::ALL.iter().map(|&mode| in_mode(mode)).reduce(Result::or).transpose()?;
        }
        let (online, link) = Online::join(options, services)?;
        let seats = Seats::new([None, Some(controller)]);
        Ok(Self::new_online(Lifecycle::join(link, &online.credentials), seats, online))
    }

    fn new_online(mut lifecycle: Lifecycle<Tandem>, seats: Seats, mut online: Online) -> Self {
        online.update(&mut lifecycle);
        online.update_server(&lifecycle, Duration::ZERO);
        Self::new(lifecycle, seats, Some(online))
    }

    fn new(lifecycle: Lifecycle<Tandem>, seats: Seats, online: Option<Online>) -> Self {
        let persistence = Persistence::default();
        Self {
            lifecycle,
            seats,
            seat_options: Default::default(),
            persistence,
            broadcast: Default::default(),
            online,
            party: Default::default(),
            failed_invitation: None,
            is_sync_test: false,
            now: Duration::ZERO,
        }
    }

    /// Whether this is a local game with a bot, whose place a friend could take.
    pub fn can_invite(&self) -> bool {
        let is_for_two =
            self.lifecycle.confirmed().is_some_and(|played| played.state.setup().party == Party::Pair);
        is_for_two && self.online.is_none() && self.seats.is_bot(PlayerId::Two)
    }

    /// Makes a room for the game that is being played, if [`can_invite`](Self::can_invite).
    pub fn invite(&mut self, options: &HostOptions, services: &Services) -> Result<(), MatchError> {
        let Some(setup) = self.status().setup.filter(|_| self.can_invite()) else { return Ok(()) };
        // Hosting the same mode and level leads back here after a crash.
        let game = GameOptions { mode: setup.mode, level: setup.level, ..GameOptions::default() };
        let (mut online, link) = Online::host(&game.fingerprint(), true, options, services)?;
        online.keeps_party = self.party.is_kept;
        self.lifecycle.invite(link, &online.credentials);
        self.seats.keep_second_for_partner();
        (self.online, self.is_sync_test) = (Some(online), false);
        Ok(())
    }

    /// Makes the game a local one again if the router has failed its invitation, so that another way can be tried.
    pub(super) fn follow_invitation(&mut self) {
        let Some(online) = self.online.as_mut().filter(|online| online.is_tentative) else { return };
        match online.forwarding() {
            Some(Forwarding::Asking) => {}
            Some(Forwarding::Failed(trouble)) if self.lifecycle.withdraw_invitation() => {
                self.online.take().into_iter().for_each(Online::discard);
                self.seats.give_second_to_stand_in();
                self.failed_invitation = Some(trouble);
            }
            _ => online.is_tentative = false,
        }
    }
}

/// What to offer, and the game to go on from.
pub(super) fn practice(game: Game) -> (Setup, Game) {
    let mut game = game.as_practice();
    game.count_in();
    let from =
        SavePoint { match_id: String::new(), place: game.place(), played: game.played(), is_retry: false };
    (Setup { resumes: Some(from), ..game.setup().clone() }, game)
}

fn settings_to_resume(run: &LoadedRun, tick_limit: Option<Tick>) -> Result<MatchSettings<Setup>, MatchError> {
    let saved = Tick(run.game.tick().0);
    if let Some(limit) = tick_limit.filter(|&limit| limit < saved) {
        return Err(MatchError::PastLimit { saved, limit });
    }
    let setup = Setup { resumes: Some(run.point.clone()), ..run.game.setup().clone() };
    Ok(MatchSettings { setup, tick_limit })
}
