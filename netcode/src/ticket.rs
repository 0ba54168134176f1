//! What a peer has to remember in order to come back after a crash.

mod identity;

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub(crate) use self::identity::{Identity, Secret, Signer, TokenDigest};
use crate::{Invitation, RoomCode, ServerUrl};

/// Tells a match from its rematches, through all of its epochs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchId(Uuid);

impl Display for MatchId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.simple().fmt(formatter)
    }
}

impl MatchId {
    pub(crate) fn random() -> Self {
        Self(Uuid::new_v4())
    }
}

/// A match that went with our crash. The partner may still have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LostMatch {
    pub(crate) id: MatchId,
    pub(crate) partner: Option<Identity>,
}

/// A peer's place in a room. Store it whenever it changes, where nobody else can read it, and start from it after a
/// crash.
///
/// It holds no game: that comes back from the partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredTicket")]
pub struct Ticket {
    /// The server holds our seat for it. Nobody else is shown it.
    pub(crate) token: Secret,
    /// We sign with it. Nobody is shown it, not even the server, which may be the host's.
    pub(crate) key: Secret,
    /// Whose the other seat is.
    pub(crate) partner: Option<Identity>,
    /// The match that is being played.
    pub(crate) unfinished: Option<MatchId>,
    /// For a host: a match that the guest has been too long in bringing back, and still may.
    pub(crate) overdue: Option<LostMatch>,
}

impl Ticket {
    /// For somebody who has not been in the room before.
    pub fn random() -> Self {
        let (token, key) = (Secret::random(), Secret::random());
        Self { token, key, partner: None, unfinished: None, overdue: None }
    }

    /// The code of a new room, and the ticket by whose seat token a server knows its host.
    pub fn for_new_room() -> (RoomCode, Self) {
        loop {
            let token = Secret::random();
            if let Some(code) = RoomCode::owned_by(TokenDigest::of(token).number()) {
                return (code, Self { token, ..Self::random() });
            }
        }
    }

    /// The same place in the room, with no claim on a match or a partner.
    #[must_use]
    pub fn between_matches(self) -> Self {
        Self { partner: None, unfinished: None, overdue: None, ..self }
    }

    /// Whether there is a match to come back to.
    pub fn is_mid_match(&self) -> bool {
        self.unfinished.is_some()
    }

    /// Whether the partner may be looking for us with a game, so that the invitation has to stay as it is.
    pub fn is_sought(&self) -> bool {
        self.is_mid_match() || self.overdue.is_some()
    }

    /// Whether the other seat is somebody's, present or not.
    pub fn has_partner(&self) -> bool {
        self.partner.is_some()
    }

    /// Whether the other seat is theirs, or nobody's.
    pub(crate) fn admits(&self, identity: Identity) -> bool {
        self.partner.is_none_or(|partner| partner == identity)
    }
}

/// Any release's ticket. In the first, the token was the only secret, and a host kept the guest's.
#[derive(Deserialize)]
struct StoredTicket {
    token: Secret,
    key: Option<Secret>,
    partner: Option<StoredPartner>,
    unfinished: Option<MatchId>,
    overdue: Option<LostMatch>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum StoredPartner {
    Identity(Identity),
    Token(Secret),
}

impl From<StoredTicket> for Ticket {
    fn from(StoredTicket { token, key, partner, unfinished, overdue }: StoredTicket) -> Self {
        let partner = partner.map(|partner| match partner {
            StoredPartner::Identity(identity) => identity,
            StoredPartner::Token(token) => Signer::new(token, token).identity,
        });
        Self { token, key: key.unwrap_or(token), partner, unfinished, overdue }
    }
}

/// Who we are in an online match, and where.
///
/// To survive a crash, store them with each new [`Lifecycle::ticket`](crate::Lifecycle::ticket), and hand them to
/// [`to_host`](Self::to_host) or [`to_join`](Self::to_join) at the next start. Whoever can read them can take the seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credentials {
    /// The room.
    pub invitation: Invitation,
    /// What the partner sees.
    pub name: String,
    /// A new one, or the last that [`Lifecycle::ticket`](crate::Lifecycle::ticket) gave before a crash.
    pub ticket: Ticket,
}

impl Credentials {
    /// For the room that we hosted `last` if that is on `server`, or else for a new one.
    pub fn to_host(server: ServerUrl, name: &str, last: Option<Self>) -> Self {
        let last = last.filter(|last| last.invitation.server == server && last.owns_room());
        let (code, ticket) =
            last.map_or_else(Ticket::for_new_room, |last| (last.invitation.code, last.ticket));
        Self { invitation: Invitation { server, code }, name: name.into(), ticket }
    }

    /// For the seat that we had `last` if that is in this room, or else for a newcomer.
    pub fn to_join(invitation: Invitation, name: &str, last: Option<Self>) -> Self {
        let last = last.filter(|last| last.invitation == invitation && !last.owns_room());
        Self { invitation, name: name.into(), ticket: last.map_or_else(Ticket::random, |last| last.ticket) }
    }

    fn owns_room(&self) -> bool {
        RoomCode::owned_by(TokenDigest::of(self.ticket.token).number()) == Some(self.invitation.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The server's tests have the same token and code.
    #[test]
    fn a_token_owns_the_code_that_the_server_takes_it_to() {
        let owned = |token| RoomCode::owned_by(TokenDigest::of(Secret(Uuid::from_u128(token))).number());
        assert_eq!([owned(0x6b0), owned(0x6af)], ["X4YTVT".parse().ok(), None]);
        let (code, ticket) = Ticket::for_new_room();
        assert_eq!(owned(ticket.token.0.as_u128()), Some(code));
    }

    #[test]
    fn stored_credentials_lead_back_to_their_room_and_are_shown_to_no_other_server() {
        let [den, attic] = ["den", "attic"].map(|name| name.parse::<ServerUrl>().unwrap());
        let stored = |it: &Credentials| serde_json::from_str(&serde_json::to_string(it).unwrap()).unwrap();
        let host = Credentials::to_host(den.clone(), "Ada", None);
        let guest = Credentials::to_join(host.invitation.clone(), "Bo", None);
        assert_eq!(Credentials::to_host(den, "Ada", stored(&host)), host);
        assert_eq!(Credentials::to_join(host.invitation.clone(), "Bo", stored(&guest)), guest);

        let elsewhere = Credentials::to_host(attic, "Ada", stored(&host));
        assert_ne!(elsewhere.ticket.token, host.ticket.token);
        let visitor = Credentials::to_join(elsewhere.invitation, "Bo", stored(&guest));
        assert_ne!(visitor.ticket.token, guest.ticket.token);
    }

    #[test]
    fn stored_credentials_serve_only_in_their_own_role() {
        let host = Credentials::to_host("den".parse().unwrap(), "Ada", None);
        let guest = Credentials::to_join(host.invitation.clone(), "Bo", Some(host.clone()));
        assert_ne!(guest.ticket.token, host.ticket.token);
        let next = Credentials::to_host(host.invitation.server, "Bo", Some(guest.clone()));
        assert_ne!(next.ticket.token, guest.ticket.token);
    }

    #[test]
    fn a_host_and_a_guest_with_tickets_of_the_first_release_still_know_each_other() {
        let read = |token: &str, partner: &str| -> Ticket {
            let unfinished = "9c1de2a4-0b7f-4c55-8e13-6a2f4d9b7c01";
            serde_json::from_str(&format!(
                r#"{{"token": {token}, "partner": {partner}, "unfinished": "{unfinished}"}}"#
            ))
            .unwrap()
        };
        let guests_token = r#""5b0e8c3a-71d4-4f29-b6a8-0c9e2d4f1a77""#;
        let host = read(r#""e47a1f60-2c8b-4d03-9a5e-7b1c3d8f6e22""#, guests_token);
        let guest = read(guests_token, "null");
        assert_eq!(host.partner, Some(Signer::new(guest.key, guest.token).identity));
        assert!(guest.admits(Signer::new(host.key, host.token).identity));
    }
}
