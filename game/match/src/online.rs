//! What an online match has beside its lifecycle: an invitation, a ticket's file, and perhaps a server.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use tandem_netcode::{
    Credentials, Event, Failure, Invitation, Lifecycle, Link, LinkPath, MatchId, Phase, Role, RoomCode,
    Status, Ticket,
};
use tandem_store::DataFolder;

use crate::party::{HostedRoom, PartyRecord};
use crate::ticket_file::{TicketFile, TicketRecord};
use crate::{
    EmbedOptions, EmbeddedServer, Forwarding, HostOptions, JoinOptions, JoinRequests, MatchError, Notice,
    PageLookup, Services, Tandem, desync_report,
};

/// The online side of a match.
pub(crate) struct Online {
    /// They name our own server by its address on this network, since a router may not lead back to it from inside.
    pub(crate) credentials: Credentials,
    /// On somebody else's server.
    page: PageLookup,
    pub(crate) requests: JoinRequests,
    /// What a host's ticket is filed under.
    pub(crate) room_key: Option<String>,
    pub(crate) notices: VecDeque<Notice>,
    /// Whether we have been in this room before.
    pub(crate) is_return: bool,
    /// Whether it is a local game's, and has had no invitation to show yet.
    pub(crate) is_tentative: bool,
    /// Once there has been a partner.
    pub(crate) party: Option<PartyRecord>,
    /// Whether the ticket keeps that, which is for a person and not for a script.
    pub(crate) keeps_party: bool,
    server: Option<Box<dyn EmbeddedServer>>,
    /// The room that the server has been opened for.
    opened: Option<RoomCode>,
    /// `None` for a guest.
    host_options: Option<HostOptions>,
    services: Services,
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
        services: &Services,
    ) -> Result<(Self, Box<dyn Link>), MatchError> {
        let Services { data, network } = services;
        let room_key = options.room_key.as_deref().unwrap_or(game);
        let (ticket_file, notices) = claim_ticket(data, &options.fingerprint(room_key));
        let record = ticket_file
            .as_ref()
            .and_then(|file| file.record.as_ref())
            .filter(|it| !is_own_game || it.party.is_some());
        let last = record.and_then(|it| {
            let ticket = if is_own_game { it.ticket.between_matches() } else { it.ticket };
            Some((Invitation::parse(&it.invitation, None).ok()?, ticket))
        });
        let (requests, has_party) = (JoinRequests::default(), record.is_some_and(|it| it.party.is_some()));
        let (url, server) = match options.server.clone().or(network.default_server()) {
            Some(url) => (network.address_for_friends(&url), None),
            None => {
                let sought = last.as_ref().filter(|(_, ticket)| ticket.is_sought() || has_party);
                let server = network.embed_server(EmbedOptions {
                    listen: options.listen,
                    last_port: sought.and_then(|(it, _)| it.server.port()),
                    reach: options.reach.clone(),
                    requests: requests.clone(),
                })?;
                (server.url(), Some(server))
            }
        };
        let link =
            network.link(options.peer.ice.clone(), server.as_ref().and_then(|it| it.port_forwarder()))?;
        let is_return = last.is_some();
        let (code, ticket) = last.map_or_else(Ticket::for_new_room, |(last, ticket)| (last.code, ticket));
        let name = options.peer.name.clone().unwrap_or_default();
        let credentials = Credentials { invitation: Invitation { server: url, code }, name, ticket };
        let (host_options, room_key) = (Some(options.clone()), Some(room_key.to_owned()));
        let guest = Self::new(credentials, ticket_file, notices, services);
        let party = guest.party.clone().filter(|_| has_party);
        let mut online = Self {
            party,
            requests,
            room_key,
            is_return,
            is_tentative: is_own_game,
            server,
            host_options,
            ..guest
        };
        online.find_page();
        Ok((online, link))
    }

    /// Somebody else's room, in the seat that we had if we have been in it before.
    pub(crate) fn join(
        options: &JoinOptions,
        services: &Services,
    ) -> Result<(Self, Box<dyn Link>), MatchError> {
        let known_server = options.server.clone().or(services.network.default_server());
        let invitation = Invitation::parse(&options.invitation, known_server.as_ref())?;
        let link = services.network.link(options.peer.ice.clone(), None)?;
        let (ticket_file, notices) = claim_ticket(&services.data, &format!("join {invitation}"));
        let last = ticket_file.as_ref().and_then(|file| Some(file.record.as_ref()?.ticket));
        let (name, is_return) = (options.peer.name.clone().unwrap_or_default(), last.is_some());
        let credentials = Credentials { invitation, name, ticket: last.unwrap_or_else(Ticket::random) };
        let mut online = Self { is_return, ..Self::new(credentials, ticket_file, notices, services) };
        online.find_page();
        Ok((online, link))
    }

    fn new(
        credentials: Credentials,
        ticket_file: Option<TicketFile>,
        notices: VecDeque<Notice>,
        services: &Services,
    ) -> Self {
        let (page, requests, room_key, is_return, server, opened, host_options) = Default::default();
        let services = services.clone();
        Self {
            credentials,
            page,
            requests,
            room_key,
            notices,
            is_return,
            is_tentative: false,
            party: ticket_file.as_ref().and_then(|file| file.record.as_ref()?.party.clone()),
            keeps_party: false,
            server,
            opened,
            host_options,
            services,
            ticket_file,
        }
    }

    /// One more link, with the same ICE servers and the same router as the match's own.
    pub(crate) fn another_link(&self) -> Result<Box<dyn Link>, Failure> {
        let ice = self.host_options.as_ref().map(|it| it.peer.ice.clone()).unwrap_or_default();
        self.services.network.link(ice, self.server.as_ref().and_then(|it| it.port_forwarder()))
    }

    fn find_page(&mut self) {
        if self.server.is_none() {
            self.page = self.services.network.find_page(&self.credentials.invitation);
        }
    }

    pub(crate) fn forwarding(&self) -> Option<Forwarding> {
        self.server.as_ref()?.forwarding()
    }

    /// As a friend is to be given it.
    pub(crate) fn invitation(&self) -> Invitation {
        let Invitation { server, code } = &self.credentials.invitation;
        let server = self.forwarding().as_ref().and_then(Forwarding::outside).unwrap_or(server).clone();
        Invitation { server, code: *code }
    }

    pub(crate) fn page(&self) -> PageLookup {
        match &self.server {
            Some(server) => Arc::new(server.has_page().then(|| self.invitation().page_url()).into()),
            None => Arc::clone(&self.page),
        }
    }

    pub(crate) fn has_guest(&self) -> bool {
        self.role() == Role::Host && self.credentials.ticket.has_partner()
    }

    /// Moves a host to a new room, and leaves the guest behind.
    pub(crate) fn remove_guest(&mut self, lifecycle: &mut Lifecycle<Tandem>) {
        if self.has_guest() {
            let (code, ticket) = Ticket::for_new_room();
            (self.credentials.invitation.code, self.party) = (code, None);
            // Our own copy follows as the ticket is stored.
            lifecycle.remove_guest(&Credentials { ticket, ..self.credentials.clone() });
            self.find_page();
            self.notices.push_back(Notice::GuestRemoved);
            self.update(lifecycle);
        }
    }

    /// Opens our own server for the room, and keeps its requests in step with the second seat.
    pub(crate) fn update_server(&mut self, lifecycle: &Lifecycle<Tandem>, now: Duration) {
        let (Some(server), code) = (&mut self.server, self.credentials.invitation.code) else { return };
        let Status { players: [Some(host), guest], phase, .. } = lifecycle.status() else { return };
        if self.opened.replace(code) != Some(code) {
            server.open(code, host.name);
        }
        // A guest who came by the list and has dropped knows no other way back.
        let is_away = guest.is_none()
            || matches!(phase, Phase::Connecting(_) | Phase::WaitingForPartner | Phase::PlayingOn);
        self.requests.update(is_away.then_some(code), now);
    }

    /// The party with the partner of this name, which is a new one if they are. That does not count the match which
    /// has `finished` already.
    pub(crate) fn party_with(&mut self, partner: &str, finished: Option<MatchId>) -> &mut PartyRecord {
        self.party.take_if(|party| party.partner != partner);
        self.party.get_or_insert_with(|| {
            let room = self.room_key.as_deref().zip(self.host_options.as_ref());
            let room = room.map(|(key, options)| HostedRoom::new(key, options));
            let counted = finished.map(|id| id.to_string());
            PartyRecord { partner: partner.to_owned(), counted, room, ..PartyRecord::default() }
        })
    }

    fn role(&self) -> Role {
        if self.host_options.is_some() { Role::Host } else { Role::Guest }
    }

    /// Stores the ticket if it has changed, and turns the lifecycle's events into notices.
    pub(crate) fn update(&mut self, lifecycle: &mut Lifecycle<Tandem>) {
        let ticket = lifecycle.ticket();
        let has_changed = ticket.is_some_and(|it| mem::replace(&mut self.credentials.ticket, it) != it);
        let party = self.party.as_ref().filter(|_| self.keeps_party);
        if let (Some(ticket), Some(file)) = (ticket, &mut self.ticket_file)
            && (has_changed || file.record.as_ref().is_none_or(|record| record.party.as_ref() != party))
        {
            let mut record = TicketRecord::new(self.credentials.invitation.to_string(), ticket);
            record.party = party.cloned();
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
                    report: desync_report::write(&self.services.data, self.role(), &desync),
                },
            });
        }
    }

    /// Lets go of the ticket's file as it is, so that leaving does not remove it. Only a match is worth returning to.
    pub(crate) fn keep_ticket(&mut self, lifecycle: &mut Lifecycle<Tandem>) {
        self.update(lifecycle);
        self.ticket_file.take_if(|_| self.credentials.ticket.is_sought());
    }

    /// For a room that nobody has been told of.
    pub(crate) fn discard(self) {
        self.ticket_file
            .into_iter()
            .filter(|_| self.party.is_none())
            .for_each(|file| file.remove(&self.services.data));
    }

    /// Says goodbye. A guest who has played keeps their ticket, since the seat stays theirs for as long as the match
    /// lasts. A host gives up the room, unless they have yet to get back into their match. Whoever `may_return` to a
    /// party keeps their place in it.
    ///
    /// The server is told to stop at once, since the next room may want its port, unless the goodbye has to go
    /// through it. It is given back until it has stopped.
    pub(crate) fn leave(
        mut self,
        lifecycle: &mut Lifecycle<Tandem>,
        may_return: bool,
        has_tunnelled_watchers: bool,
    ) -> Option<Box<dyn EmbeddedServer>> {
        let is_over =
            matches!(lifecycle.status().phase, Phase::Failed(Failure::PartnerLeft | Failure::Removed));
        let stays = may_return && !is_over && self.keeps_party && self.party.is_some();
        self.update(lifecycle);
        if stays {
            lifecycle.step_out()
        } else {
            lifecycle.leave()
        }
        self.update(lifecycle);
        let (has_played, is_sought) =
            (lifecycle.network_stats().epochs > 0, self.credentials.ticket.is_sought());
        let keeps_ticket = match self.role() {
            Role::Host => is_sought && !has_played,
            Role::Guest => is_sought || has_played,
        };
        let is_released = self.role() == Role::Host && !keeps_ticket;
        match self.ticket_file.take() {
            Some(file) if !keeps_ticket && !stays => file.remove(&self.services.data),
            Some(mut file) if let Some(mut record) = file.record.clone().filter(|it| it.party.is_some()) => {
                record.party.take_if(|_| !stays);
                // No seat is held for a match that its host has left on purpose. A guest who has it brings it back.
                if is_released {
                    record.ticket = record.ticket.between_matches();
                }
                // The ticket as it was leads back too.
                file.store(record).ok();
            }
            _ => {}
        }
        self.server.take_if(|server| is_tunnelled(lifecycle) || has_tunnelled_watchers || !server.poll_stop())
    }
}

fn claim_ticket(data: &DataFolder, fingerprint: &str) -> (Option<TicketFile>, VecDeque<Notice>) {
    let mut notices = VecDeque::new();
    let file = TicketFile::claim(data, fingerprint, &mut notices);
    (file.map_err(|cause| notices.push_back(Notice::UnwritableTicket(cause))).ok(), notices)
}

pub(crate) fn is_tunnelled(lifecycle: &Lifecycle<Tandem>) -> bool {
    lifecycle.network_stats().path == Some(LinkPath::Websocket)
}
