//! What the screens are told about the ways to a friend.

/// Where the friend is for whom a room is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    /// At the same router, or on the same VPN.
    ThisNetwork,
    /// Elsewhere, and the router may be asked to let them in.
    Internet,
    /// Elsewhere, and the player has forwarded a port from this address, as it was typed.
    Forwarded(String),
    /// Wherever the server of the settings, or of the page, can be reached.
    Server,
}

/// What the open screen wants the app to keep finding out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interest {
    /// Nothing, so nothing is sent.
    Nothing,
    /// The games on this network.
    GamesNearby,
    /// Those, and what [it is waiting for](crate::Ui::wait_for).
    Invitation,
    /// The checks of the connection.
    ConnectionTest,
}

/// A game on this network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearbyEntry {
    /// Its host's.
    pub name: String,
    /// Its server's.
    pub address: String,
}

/// The test of the connection, as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ConnectionTestView {
    /// Each check's subject, how it went, and what that means.
    pub checks: Vec<(&'static str, Mark, String)>,
    /// Whether there is a router to try.
    pub has_router: bool,
}

/// How a check went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Mark {
    Pending,
    Works,
    Fails,
    Untested,
}

/// Whether the invitation leads to us.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Reachability {
    /// As far as we know.
    #[default]
    Open,
    /// There is no invitation until the router has answered.
    AskingRouter,
    /// The router has opened a port for it.
    Forwarded,
    /// Unless a firewall is in the way, which nothing has told us.
    Unconfirmed,
    /// It does not, and this says what to try.
    Closed(String),
}

/// How packets reach the partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// From one machine to the other.
    Direct,
    /// Through a TURN server.
    Relay,
    /// Through the signaling server, over TCP.
    Server,
}

/// Somebody who has seen the game listed, and waits to be let in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JoinRequestView {
    /// What to answer.
    pub id: u32,
    /// What they call themselves.
    pub name: String,
    /// Where they ask from.
    pub address: String,
}
