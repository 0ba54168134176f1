//! Opening a match from plain values, which a menu and a command line both build.

use anyhow::Result;
use tandem_match::{
    Controller, GameOptions, HostOptions, JoinOptions, LocalSession, Match, MatchSettings, PeerOptions,
    SavedRunId, ServerUrl, Services, Tick,
};
use tandem_sim::{Game, PARTNER_BOT, Party};
use tandem_ui::{LocalPlayers, Settings};

/// A match to open.
pub struct Launch {
    /// Where it is played.
    pub venue: Venue,
    /// Who plays our own seat.
    pub controller: Controller,
    /// Where it ends if it is not decided sooner. A guest has no say in that.
    pub tick_limit: Option<Tick>,
}

/// Where a match is played. Whatever the options leave open, such as the server, is taken from the settings.
pub enum Venue {
    /// On this machine.
    Local(GameSource, LocalPlayers, LocalSession),
    /// In a room of ours.
    Host(GameSource, HostOptions),
    /// In a friend's room.
    Join(JoinOptions),
}

/// What is played.
pub enum GameSource {
    /// A game from its beginning.
    New(GameOptions),
    /// A run that was saved.
    Saved(SavedRunId),
    /// A moment of another game, to play on from for nothing.
    Practice(Box<Game>),
}

impl Launch {
    pub(crate) fn open(self, peer: PeerOptions, settings: &Settings, services: &Services) -> Result<Match> {
        let Self { venue, controller, tick_limit } = self;
        let load = |id, party| services.data.profiles()?.load_run(id, party);
        Ok(match venue {
            Venue::Local(source, players, session) => {
                let (party, partner) = match players {
                    LocalPlayers::Alone => (Party::Solo, Controller::Person),
                    LocalPlayers::Bot => (Party::Pair, Controller::Bot(PARTNER_BOT.into())),
                    LocalPlayers::Couch => (Party::Pair, Controller::Person),
                };
                let seats = [controller, partner];
                match source {
                    GameSource::New(game) => {
                        Match::local(MatchSettings { setup: game.setup(party), tick_limit }, seats, session)?
                    }
                    GameSource::Saved(id) => {
                        Match::resume_locally(load(id, party)?, tick_limit, seats, session)?
                    }
                    GameSource::Practice(game) => Match::practise_locally(*game, seats, session)?,
                }
            }
            Venue::Host(source, room) => {
                let room = completed(room, peer, settings)?;
                match source {
                    GameSource::New(game) => Match::host(&game, tick_limit, controller, &room, services)?,
                    GameSource::Saved(id) => {
                        let run = load(id, Party::Pair)?;
                        Match::resume_as_host(run, tick_limit, controller, &room, services)?
                    }
                    GameSource::Practice(game) => {
                        Match::practise_as_host(*game, controller, &room, services)?
                    }
                }
            }
            Venue::Join(JoinOptions { invitation, server, .. }) => {
                // Most invitations name their own server, so a wrong one in the settings need not matter.
                let server = server.or(server_of(settings).ok().flatten());
                Match::join(controller, &JoinOptions { invitation, server, peer }, services)?
            }
        })
    }
}

/// On the server of the settings, unless `room` says where.
pub(crate) fn completed(room: HostOptions, peer: PeerOptions, settings: &Settings) -> Result<HostOptions> {
    let is_placed = room.server.is_some() || room.listen.is_some() || room.reach.is_some();
    Ok(HostOptions { server: if is_placed { room.server } else { server_of(settings)? }, peer, ..room })
}

pub(crate) fn server_of(settings: &Settings) -> Result<Option<ServerUrl>> {
    let server = settings.server().map(str::parse).transpose();
    server.map_err(|cause| anyhow::anyhow!("The server in the settings is of no use. {cause}"))
}
