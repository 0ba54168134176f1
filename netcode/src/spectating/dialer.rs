//! A spectator's way to the host: entering the gallery, which makes the host connect, and again whenever that is lost.

use std::time::Duration;

use super::WatchEnd;
use crate::ticket::Secret;
use crate::{ConnectionId, Failure, Invitation, Link, LinkEvent, LinkPath, RoomRequest};

/// The host sends something every second.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(6);
/// How long the server gets to answer, and then the host to connect, before we enter anew.
const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(8);
const FIRST_CONNECT_TIMEOUT: Duration = Duration::from_secs(30);
const RECONNECT_TIMEOUT: Duration = Duration::from_secs(90);
/// A host shows its link before it has reached the server, so a quick spectator can be there first.
const MISSING_GALLERY_TIMEOUT: Duration = Duration::from_secs(3);
/// It doubles with each refusal, which a server counts as a guess against everybody at our address.
const FIRST_RETRY: Duration = Duration::from_millis(500);
const MAX_DOUBLINGS: u32 = 5;
const RETRY_AFTER_LOSS: Duration = Duration::from_secs(2);
/// WebRTC that goes silent this soon may be on a path that drops large packets, so the next attempt is by a tunnel.
const SHORT_LIFE: Duration = Duration::from_secs(30);
const MAX_ATTEMPTS: usize = 4;

struct Connection {
    id: ConnectionId,
    chosen_at: Duration,
    heard_at: Duration,
}

pub(super) struct Dialer {
    pub(super) link: Box<dyn Link>,
    pub(super) invitation: Invitation,
    token: Secret,
    attempts: Vec<ConnectionId>,
    connection: Option<Connection>,
    /// Since when the host has not been heard, once we have begun to look.
    searching_since: Option<Duration>,
    enter_at: Duration,
    refusals: u32,
    was_redirected: bool,
    was_admitted: bool,
    avoids_webrtc_until: Duration,
}

impl Dialer {
    pub(super) fn new(link: Box<dyn Link>, invitation: Invitation) -> Self {
        Self {
            link,
            invitation,
            token: Secret::random(),
            attempts: Vec::new(),
            connection: None,
            searching_since: None,
            enter_at: Duration::ZERO,
            refusals: 0,
            was_redirected: false,
            was_admitted: false,
            avoids_webrtc_until: Duration::ZERO,
        }
    }

    pub(super) fn connection(&self) -> Option<ConnectionId> {
        self.connection.as_ref().map(|connection| connection.id)
    }

    pub(super) fn is_attempt(&self, id: ConnectionId) -> bool {
        self.attempts.contains(&id)
    }

    pub(super) fn is_searching(&self) -> bool {
        self.searching_since.is_some()
    }

    /// Takes the attempt on which the host has said hello, and gives up the others.
    pub(super) fn choose(&mut self, id: ConnectionId, now: Duration) {
        self.attempts.drain(..).filter(|&other| other != id).for_each(|other| self.link.close(other));
        self.connection = Some(Connection { id, chosen_at: now, heard_at: now });
    }

    /// The host has sent some of the stream.
    pub(super) fn note_heard(&mut self, now: Duration) {
        self.connection.iter_mut().for_each(|connection| connection.heard_at = now);
        (self.searching_since, self.refusals, self.was_admitted) = (None, 0, true);
    }

    pub(super) fn hang_up(&mut self, now: Duration) {
        self.connection.take().into_iter().for_each(|connection| self.link.close(connection.id));
        self.searching_since.get_or_insert(now);
        self.enter_at = now + FIRST_RETRY / 2;
    }

    /// Takes any event but a packet.
    pub(super) fn handle(&mut self, event: LinkEvent, now: Duration) -> Result<(), WatchEnd> {
        match event {
            LinkEvent::RoomLost(failure) if self.connection.is_none() => return self.refused(failure, now),
            LinkEvent::Incoming(id) => {
                let is_avoided = now < self.avoids_webrtc_until && !self.is_tunnel(id);
                if is_avoided || self.connection.is_some() {
                    self.link.close(id);
                } else {
                    if self.attempts.len() == MAX_ATTEMPTS {
                        self.link.close(self.attempts.remove(0));
                    }
                    self.attempts.push(id);
                }
                self.enter_at = now + ATTEMPT_TIMEOUT;
            }
            LinkEvent::Closed(id) if self.connection() == Some(id) => self.hang_up(now),
            LinkEvent::Closed(id) => self.attempts.retain(|&attempt| attempt != id),
            LinkEvent::LeftRoom(_) if !self.was_admitted => self.enter_at = now + FIRST_RETRY,
            _ => {}
        }
        Ok(())
    }

    fn refused(&mut self, failure: Failure, now: Duration) -> Result<(), WatchEnd> {
        let is_early = self.searching_since.is_some_and(|since| now < since + MISSING_GALLERY_TIMEOUT);
        let wait = match failure {
            // We have come with the room's code, and this is the gallery's.
            Failure::ServerRefused { status: 303, sentence, .. }
                if !self.was_redirected && !self.was_admitted =>
            {
                self.invitation.code = sentence.parse().map_err(|_| WatchEnd::NotShown)?;
                self.was_redirected = true;
                Duration::ZERO
            }
            Failure::ServerUnreachable { .. } if self.was_admitted => RETRY_AFTER_LOSS,
            Failure::ServerRefused { status: 404, .. } if is_early => self.back_off(),
            _ if self.was_admitted => self.back_off(),
            Failure::ServerRefused { status: 404, .. } => return Err(WatchEnd::NotShown),
            Failure::ServerRefused { status: 400, .. } => return Err(WatchEnd::OldServer),
            Failure::RoomFull { .. } => return Err(WatchEnd::Full),
            failure => return Err(failure.into()),
        };
        self.enter_at = now + wait;
        Ok(())
    }

    fn back_off(&mut self) -> Duration {
        self.refusals += 1;
        FIRST_RETRY * (1 << (self.refusals - 1).min(MAX_DOUBLINGS))
    }

    pub(super) fn update(&mut self, now: Duration) -> Result<(), WatchEnd> {
        if let Some(Connection { id, chosen_at, heard_at }) = self.connection {
            if now <= heard_at + SILENCE_TIMEOUT {
                return Ok(());
            }
            if heard_at < chosen_at + SHORT_LIFE && !self.is_tunnel(id) {
                self.avoids_webrtc_until = now + ATTEMPT_TIMEOUT;
            }
            self.hang_up(now);
        }
        let (timeout, end) = match self.was_admitted {
            true => (RECONNECT_TIMEOUT, WatchEnd::HostLost),
            false => (FIRST_CONNECT_TIMEOUT, WatchEnd::NoLink),
        };
        if now > *self.searching_since.get_or_insert(now) + timeout {
            return Err(end);
        }
        if now >= self.enter_at {
            // A server lets a token that it knows wait for the host, who may have left this gallery for good.
            if !self.was_admitted {
                self.token = Secret::random();
            }
            self.link.enter_room(&RoomRequest::to_watch(self.invitation.clone(), self.token));
            self.enter_at = now + ATTEMPT_TIMEOUT;
        }
        Ok(())
    }

    fn is_tunnel(&self, id: ConnectionId) -> bool {
        self.link.path(id) == Some(LinkPath::Websocket)
    }
}
