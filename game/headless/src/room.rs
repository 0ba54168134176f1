//! What an online match has beside its lifecycle: an invitation, files, and perhaps a server.

use std::collections::VecDeque;

use tandem_netcode::{Credentials, Event, Invitation, Lifecycle, Role, RoomCode, Ticket, WebRtcLink};
use tandem_signaling::OwnedRoom;

use crate::embedded_server::EmbeddedServer;
use crate::ticket_file::{Stub, TicketFile};
use crate::{DataFolder, HostArgs, JoinArgs, MatchError, Notice, PeerArgs, Tandem, desync_report};

pub(crate) struct Room {
    pub(crate) credentials: Credentials,
    pub(crate) notices: VecDeque<Notice>,
    /// Whether we have been in it before.
    pub(crate) is_return: bool,
    /// `None` for a guest.
    host_args: Option<HostArgs>,
    data: DataFolder,
    ticket_file: Option<TicketFile>,
    _server: Option<EmbeddedServer>,
}

impl Room {
    /// The room that a crashed host of the same `game` and `args` had, or else a new one.
    ///
    /// With `is_own_game` the host has a game already, which no older match may replace.
    pub(crate) fn host(
        game: &str,
        is_own_game: bool,
        args: &HostArgs,
        data: &DataFolder,
    ) -> Result<(Self, WebRtcLink), MatchError> {
        let link = WebRtcLink::new(args.peer.ice_servers())?;
        let mut notices = VecDeque::new();
        let file = claim(data, &host_command(game, args), &mut notices);
        let stub = file.as_ref().and_then(|file| file.stub.as_ref()).filter(|_| !is_own_game);
        let last = stub.and_then(|stub| Some((Invitation::parse(&stub.invitation, None).ok()?, stub.ticket)));
        let (url, server) = match &args.server {
            Some(url) => (url.for_friends(), None),
            None => {
                let last_url =
                    last.as_ref().filter(|(_, ticket)| ticket.is_sought()).map(|(last, _)| &last.server);
                let server = EmbeddedServer::start(args.listen, last_url)?;
                (server.url.clone(), Some(server))
            }
        };
        let is_return = last.is_some();
        let (code, ticket) = last.map_or_else(new_room, |(last, ticket)| (last.code, ticket));
        let credentials = credentials(Invitation { server: url, code }, &args.peer, ticket);
        Ok((
            Self {
                credentials,
                notices,
                is_return,
                host_args: Some(args.clone()),
                data: data.clone(),
                ticket_file: file,
                _server: server,
            },
            link,
        ))
    }

    /// Somebody else's room, in the seat that we had if we have been in it before.
    pub(crate) fn join(args: &JoinArgs, data: &DataFolder) -> Result<(Self, WebRtcLink), MatchError> {
        let invitation = args.read_invitation()?;
        let link = WebRtcLink::new(args.peer.ice_servers())?;
        let mut notices = VecDeque::new();
        let file = claim(data, &format!("join {invitation}"), &mut notices);
        let ticket =
            file.as_ref().and_then(|file| file.stub.as_ref()).map_or_else(Ticket::random, |stub| stub.ticket);
        let credentials = credentials(invitation, &args.peer, ticket);
        Ok((
            Self {
                credentials,
                notices,
                is_return: file.as_ref().is_some_and(|file| file.stub.is_some()),
                host_args: None,
                data: data.clone(),
                ticket_file: file,
                _server: None,
            },
            link,
        ))
    }

    fn role(&self) -> Role {
        if self.host_args.is_some() { Role::Host } else { Role::Guest }
    }

    /// Stores the ticket if it has changed, and turns the news into notices.
    pub(crate) fn keep_up(&mut self, lifecycle: &mut Lifecycle<Tandem>) {
        if let (Some(ticket), Some(file)) = (lifecycle.ticket(), &mut self.ticket_file)
            && (file.stub.is_none() || ticket != self.credentials.ticket)
        {
            self.credentials.ticket = ticket;
            let mut stub = Stub::new(self.credentials.invitation.to_string(), ticket);
            stub.alias = match (&self.host_args, lifecycle.confirmed()) {
                (Some(args), Some(played)) => Some(host_command(&played.settings.setup.run_key(), args)),
                _ => file.stub.as_ref().and_then(|last| last.alias.clone()).filter(|_| ticket.is_sought()),
            };
            let stored = file.store(stub);
            self.notices.extend(stored.err().map(Notice::UnwritableTicket));
        }
        while let Some(news) = lifecycle.take_event() {
            self.notices.push_back(match news {
                Event::PartnerLeft => Notice::PartnerLeft,
                Event::PartnerTookSeat => Notice::PartnerTookSeat,
                Event::TimelineReplaced => Notice::TimelineReplaced,
                Event::LostMatchOverdue => Notice::LostMatchOverdue,
                Event::LostMatchRestored => Notice::LostMatchRestored,
                Event::DifferentMatches => Notice::DifferentMatches(self.role()),
                Event::PartnerFinishedApart => Notice::PartnerFinishedApart,
                Event::Trouble(failure) => Notice::Trouble(failure),
                Event::Desync(desync) => Notice::Desync {
                    tick: desync.tick,
                    report: desync_report::write(&self.data, self.role(), &desync),
                },
            });
        }
    }

    /// Lets go of the ticket's file as it is, so that leaving does not remove it. Only a match is worth returning to.
    pub(crate) fn keep_ticket(&mut self, lifecycle: &mut Lifecycle<Tandem>) {
        self.keep_up(lifecycle);
        self.ticket_file.take_if(|_| self.credentials.ticket.is_sought());
    }

    /// Says goodbye. A guest who has played keeps their ticket, since the seat stays theirs for as long as the match
    /// lasts. A host gives up the room, unless they have yet to get back into their match.
    pub(crate) fn leave(&mut self, lifecycle: &mut Lifecycle<Tandem>) {
        self.keep_up(lifecycle);
        lifecycle.leave();
        self.keep_up(lifecycle);
        let (has_played, is_sought) =
            (lifecycle.network_stats().epochs > 0, self.credentials.ticket.is_sought());
        let keeps_ticket = match self.role() {
            Role::Host => is_sought && !has_played,
            Role::Guest => is_sought || has_played,
        };
        if let Some(file) = self.ticket_file.take().filter(|_| !keeps_ticket) {
            file.remove();
        }
    }
}

fn new_room() -> (RoomCode, Ticket) {
    let OwnedRoom { code, token } = OwnedRoom::random();
    (code.parse().expect("the server spells codes as the game does"), Ticket::with_token(token))
}

fn host_command(game: &str, args: &HostArgs) -> String {
    format!("host {game} {:?} {:?}", args.server, args.listen)
}

fn claim(data: &DataFolder, command: &str, notices: &mut VecDeque<Notice>) -> Option<TicketFile> {
    TicketFile::claim(data, command, notices)
        .map_err(|cause| notices.push_back(Notice::UnwritableTicket(cause)))
        .ok()
}

fn credentials(invitation: Invitation, peer: &PeerArgs, ticket: Ticket) -> Credentials {
    Credentials { invitation, name: peer.name.clone().unwrap_or_default(), ticket }
}
