//! What an online match has beside its lifecycle: an invitation, a ticket's file, and perhaps a server.

use std::collections::VecDeque;
use std::sync::Arc;

use tandem_netcode::{Credentials, Event, Invitation, Lifecycle, Link, Role, Ticket};
use tandem_store::DataFolder;

use crate::ticket_file::{TicketFile, TicketRecord};
use crate::{
    EmbeddedServer, HostOptions, JoinOptions, MatchError, Notice, PageLookup, Services, Tandem, desync_report,
};

/// The online side of a match.
pub(crate) struct Online {
    pub(crate) credentials: Credentials,
    pub(crate) page: PageLookup,
    /// What a host's ticket is filed under.
    pub(crate) room_key: Option<String>,
    pub(crate) notices: VecDeque<Notice>,
    /// Whether we have been in this room before.
    pub(crate) is_return: bool,
    server: Option<Box<dyn EmbeddedServer>>,
    /// `None` for a guest.
    host_options: Option<HostOptions>,
    data: DataFolder,
    ticket_file: Option<TicketFile>,
}

impl Online {
    /// The room that a crashed host of the same `game` and `options` had, or else a new one.
    ///
    /// With `is_own_game` the host has a game already, which no older match may replace.
    pub(crate) fn host(
        game: &str,
        is_own_game: bool,
        options: &HostOptions,
        Services { data, network }: &Services,
    ) -> Result<(Self, Box<dyn Link>), MatchError> {
        let link = network.link(options.peer.ice.clone())?;
        let room_key = options.room_key.as_deref().unwrap_or(game);
        let (ticket_file, notices) = claim_ticket(data, &options.fingerprint(room_key));
        let record = ticket_file.as_ref().and_then(|file| file.record.as_ref()).filter(|_| !is_own_game);
        let last = record.and_then(|it| Some((Invitation::parse(&it.invitation, None).ok()?, it.ticket)));
        let (url, server) = match options.server.clone().or(network.default_server()) {
            Some(url) => (network.address_for_friends(&url), None),
            None => {
                let sought = last.as_ref().filter(|(_, ticket)| ticket.is_sought());
                let server =
                    network.embed_server(options.listen, sought.and_then(|(it, _)| it.server.port()))?;
                (server.url(), Some(server))
            }
        };
        let is_return = last.is_some();
        let (code, ticket) = last.map_or_else(Ticket::for_new_room, |(last, ticket)| (last.code, ticket));
        let name = options.peer.name.clone().unwrap_or_default();
        let invitation = Invitation { server: url, code };
        let page = match &server {
            Some(server) => Arc::new(server.has_page().then(|| invitation.page_url()).into()),
            None => network.find_page(&invitation),
        };
        let credentials = Credentials { invitation, name, ticket };
        let (host_options, room_key, data) = (Some(options.clone()), Some(room_key.to_owned()), data.clone());
        Ok((
            Self { credentials, page, room_key, notices, is_return, server, host_options, data, ticket_file },
            link,
        ))
    }

    /// Somebody else's room, in the seat that we had if we have been in it before.
    pub(crate) fn join(
        options: &JoinOptions,
        services: &Services,
    ) -> Result<(Self, Box<dyn Link>), MatchError> {
        let known_server = options.server.clone().or(services.network.default_server());
        let invitation = Invitation::parse(&options.invitation, known_server.as_ref())?;
        let (link, data) = (services.network.link(options.peer.ice.clone())?, services.data.clone());
        let (ticket_file, notices) = claim_ticket(&data, &format!("join {invitation}"));
        let last = ticket_file.as_ref().and_then(|file| Some(file.record.as_ref()?.ticket));
        let (name, is_return) = (options.peer.name.clone().unwrap_or_default(), last.is_some());
        let page = services.network.find_page(&invitation);
        let credentials = Credentials { invitation, name, ticket: last.unwrap_or_else(Ticket::random) };
        let (server, host_options, room_key) = (None, None, None);
        Ok((
            Self { credentials, page, room_key, notices, is_return, server, host_options, data, ticket_file },
            link,
        ))
    }

    fn role(&self) -> Role {
        if self.host_options.is_some() { Role::Host } else { Role::Guest }
    }

    /// Stores the ticket if it has changed, and turns the lifecycle's events into notices.
    pub(crate) fn update(&mut self, lifecycle: &mut Lifecycle<Tandem>) {
        if let (Some(ticket), Some(file)) = (lifecycle.ticket(), &mut self.ticket_file)
            && (file.record.is_none() || ticket != self.credentials.ticket)
        {
            self.credentials.ticket = ticket;
            let mut record = TicketRecord::new(self.credentials.invitation.to_string(), ticket);
            record.alias = match (&self.host_options, lifecycle.confirmed()) {
                (Some(options), Some(played)) => Some(options.fingerprint(&played.settings.setup.run_key())),
                _ => file.record.as_ref().and_then(|last| last.alias.clone()).filter(|_| ticket.is_sought()),
            };
            self.notices.extend(file.store(record).err().map(Notice::UnwritableTicket));
        }
        while let Some(event) = lifecycle.take_event() {
            self.notices.push_back(match event {
                Event::Notice(notice) => Notice::Netcode(notice),
                Event::Desync(desync) => Notice::Desync {
                    tick: desync.tick,
                    report: desync_report::write(&self.data, self.role(), &desync),
                },
            });
        }
    }

    /// Lets go of the ticket's file as it is, so that leaving does not remove it. Only a match is worth returning to.
    pub(crate) fn keep_ticket(&mut self, lifecycle: &mut Lifecycle<Tandem>) {
        self.update(lifecycle);
        self.ticket_file.take_if(|_| self.credentials.ticket.is_sought());
    }

    /// Says goodbye. A guest who has played keeps their ticket, since the seat stays theirs for as long as the match
    /// lasts. A host gives up the room, unless they have yet to get back into their match.
    ///
    /// The server is told to stop at once, since the next room may want its port. It is given back until it has.
    pub(crate) fn leave(mut self, lifecycle: &mut Lifecycle<Tandem>) -> Option<Box<dyn EmbeddedServer>> {
        self.update(lifecycle);
        lifecycle.leave();
        self.update(lifecycle);
        let (has_played, is_sought) =
            (lifecycle.network_stats().epochs > 0, self.credentials.ticket.is_sought());
        let keeps_ticket = match self.role() {
            Role::Host => is_sought && !has_played,
            Role::Guest => is_sought || has_played,
        };
        if let Some(file) = self.ticket_file.take().filter(|_| !keeps_ticket) {
            file.remove(&self.data);
        }
        self.server.take_if(|server| !server.poll_stop())
    }
}

fn claim_ticket(data: &DataFolder, fingerprint: &str) -> (Option<TicketFile>, VecDeque<Notice>) {
    let mut notices = VecDeque::new();
    let file = TicketFile::claim(data, fingerprint, &mut notices);
    (file.map_err(|cause| notices.push_back(Notice::UnwritableTicket(cause))).ok(), notices)
}
