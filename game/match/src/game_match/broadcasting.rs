//! Letting friends watch a [`Match`].

#[cfg(test)]
mod tests;

use tandem_netcode::{
    Broadcaster, ConfirmedTick, Invitation, Role, RoomCode, Ticket, WatcherId, WatcherInfo,
};
use tandem_store::DataFolder;

use crate::ticket_file::{TicketFile, TicketRecord};
use crate::{Match, MatchError, Notice, Services, Tandem};

#[derive(Default)]
pub(super) struct Broadcasting {
    /// From when watchers are allowed until the last has been told that they no longer are.
    broadcaster: Option<Broadcaster<Tandem>>,
    gallery: Option<Gallery>,
}

/// Which ticket the watchers' code is made from: the room's own, until somebody is removed.
struct Gallery {
    room: RoomCode,
    ticket: Ticket,
    data: DataFolder,
}

impl Gallery {
    /// As it was before a crash, so that a removal holds and the others find their way back.
    fn of(room: RoomCode, rooms_ticket: Ticket, data: &DataFolder) -> Self {
        let mut gallery = Self { room, ticket: rooms_ticket, data: data.clone() };
        match gallery.file() {
            Some(TicketFile { record: Some(record), .. }) => gallery.ticket = record.ticket,
            unused => unused.into_iter().for_each(|file| file.remove(data)),
        }
        gallery
    }

    /// If that cannot be stored, the player has been told so of the room's own ticket.
    fn renew(&mut self) {
        self.ticket = Ticket::random();
        self.file()
            .and_then(|mut file| file.store(TicketRecord::new(self.room.to_string(), self.ticket)).ok());
    }

    fn file(&self) -> Option<TicketFile> {
        TicketFile::claim(&self.data, &format!("watchers of {}", self.room), &mut Vec::new()).ok()
    }
}

impl Broadcasting {
    pub(super) fn tick(&mut self, confirmed: &ConfirmedTick<Tandem>) {
        self.broadcaster.iter_mut().for_each(|broadcaster| broadcaster.tick(confirmed));
    }

    fn open(&self) -> Option<&Broadcaster<Tandem>> {
        self.broadcaster.as_ref().filter(|broadcaster| broadcaster.is_open())
    }
}

impl Match {
    /// Lets up to eight friends watch, or sends them all away. Only a host can allow it.
    pub fn allow_watchers(&mut self, allowed: bool, services: &Services) -> Result<(), MatchError> {
        if !allowed {
            self.broadcast.broadcaster.iter_mut().for_each(Broadcaster::close);
        } else if !self.allows_watchers() {
            let online = self.online.as_ref().filter(|_| self.status().role == Some(Role::Host));
            let online = online.ok_or(MatchError::NotHosting)?;
            let link = online.another_link()?;
            let Invitation { server, code } = online.credentials.invitation.clone();
            let gallery = self.broadcast.gallery.take().filter(|gallery| gallery.room == code);
            let gallery =
                gallery.unwrap_or_else(|| Gallery::of(code, online.credentials.ticket, &services.data));
            self.broadcast.broadcaster = Some(Broadcaster::new(link, server, &gallery.ticket));
            self.broadcast.gallery = Some(gallery);
        }
        Ok(())
    }

    /// Whether we host, and have allowed it.
    pub fn allows_watchers(&self) -> bool {
        self.broadcast.open().is_some()
    }

    /// What to send a watcher: the browser's link if the server is known to have the page, or else an invitation. It
    /// leads to no seat. It changes with the players' invitation, and when a watcher is removed.
    pub fn watch_invitation(&self) -> Option<String> {
        let (code, players) = (self.broadcast.open()?.code(), self.invitation()?);
        let link = self.page()?.get().cloned().flatten().unwrap_or_else(|| players.to_string());
        let (before, after) = link.rsplit_once(&players.code.to_string())?;
        Some(Invitation::marked_for_watchers(&format!("{before}{code}{after}")))
    }

    /// Who is watching, in the order in which they came. Only a host knows.
    pub fn watchers(&self) -> Vec<WatcherInfo> {
        self.broadcast.open().into_iter().flat_map(Broadcaster::watchers).cloned().collect()
    }

    /// Sends a watcher away. The others go on watching by a new link, and neither old one leads to watching any more.
    pub fn remove_watcher(&mut self, id: WatcherId) {
        if let Broadcasting { broadcaster: Some(broadcaster), gallery: Some(gallery) } = &mut self.broadcast {
            gallery.renew();
            broadcaster.remove(id);
            broadcaster.move_to(&gallery.ticket);
        }
    }

    /// Sends a watcher the players' invitation as it is now. The seat has to be free for them to take it.
    pub fn offer_seat(&mut self, id: WatcherId) {
        if let (Some(invitation), Some(broadcaster)) = (self.invitation(), &mut self.broadcast.broadcaster) {
            broadcaster.offer_seat(id, invitation.code);
        }
    }

    /// Sends the watchers the rest of the game and a goodbye, ahead of [`leave`](Self::leave), and says whether that
    /// is done. It takes frames, for five seconds at most.
    pub fn dismiss_watchers(&mut self) -> bool {
        self.broadcast.broadcaster.iter_mut().for_each(|broadcaster| broadcaster.leave(&self.lifecycle));
        self.broadcast.broadcaster.as_ref().is_none_or(Broadcaster::has_parted)
    }

    /// Ends each poll. `begins_epoch` says whether that has ordered a new session.
    pub(super) fn poll_broadcast(&mut self, begins_epoch: bool) {
        let Broadcasting { broadcaster: Some(broadcaster), gallery: Some(gallery) } = &mut self.broadcast
        else {
            return;
        };
        // A game whose invitation has been withdrawn is a local one again.
        let Some(online) = &mut self.online else { return self.broadcast = Broadcasting::default() };
        let room = online.credentials.invitation.code;
        if gallery.room != room {
            (gallery.room, gallery.ticket) = (room, online.credentials.ticket);
            broadcaster.move_to(&gallery.ticket);
        }
        broadcaster.follow(&self.lifecycle, begins_epoch);
        broadcaster.poll(self.now);
        online.notices.extend(broadcaster.take_refusal().map(Notice::NoWatchers));
        self.broadcast.broadcaster.take_if(|broadcaster| broadcaster.has_parted());
    }

    /// Begins the goodbye to the watchers, and gives whatever has to be polled for it to arrive.
    pub(super) fn end_broadcast(&mut self) -> Option<Broadcaster<Tandem>> {
        let is_done = self.dismiss_watchers();
        self.broadcast.broadcaster.take().filter(|_| !is_done)
    }
}
