//! Why a request is refused. The game shows the sentence.

use axum::http::StatusCode;

use crate::room_request::GalleryCode;

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("This is an invitation to a game of Tandem. Paste it into the game to join.")]
    NotAWebsocket,
    #[error(
        "The role has to be host, join, return, broadcast or watch, tokens 32 hex digits, gallery a code, and vacate true or false."
    )]
    BadQuery,
    #[error("There is no such room. Check the code, and that your friend is still hosting.")]
    NoSuchRoom,
    #[error("This room is full: it has two players already.")]
    Full,
    #[error("This room is full: a seat is held for a player who is away.")]
    SeatHeld,
    #[error("Too many room codes were tried from your address. Wait a minute, then try again.")]
    TooManyGuesses,
    #[error("Too many requests came from your address. Wait a minute, then try again.")]
    TooManyRequests,
    #[error("Too many rooms are open from your address. Close one, wait a minute, then try again.")]
    TooManyRooms,
    #[error("Too many players are connected from your address.")]
    TooManyConnections,
    #[error("The server has no space for more players. Try again later.")]
    AtCapacity,
    #[error("The server carries no more matches.")]
    NoTunnel,
    #[error("There is no game to watch here. Check the link, and that the host lets friends watch.")]
    NothingToWatch,
    #[error("Too many are coming to watch this game. Try again in a moment.")]
    GalleryFull,
    #[error("This code for watchers is somebody else's.")]
    NotTheHost,
    /// The game reads this one, and goes there.
    #[error("{0}")]
    WatchElsewhere(GalleryCode),
}

impl Refusal {
    /// Its HTTP status, and its name in metrics and logs.
    pub(crate) fn status_and_label(self) -> (StatusCode, &'static str) {
        match self {
            Self::NotAWebsocket => (StatusCode::BAD_REQUEST, "not_a_websocket"),
            Self::BadQuery => (StatusCode::BAD_REQUEST, "bad_query"),
            Self::NoSuchRoom => (StatusCode::NOT_FOUND, "no_such_room"),
            Self::Full => (StatusCode::CONFLICT, "full"),
            Self::SeatHeld => (StatusCode::CONFLICT, "seat_held"),
            Self::TooManyGuesses => (StatusCode::TOO_MANY_REQUESTS, "too_many_guesses"),
            Self::TooManyRequests => (StatusCode::TOO_MANY_REQUESTS, "too_many_requests"),
            Self::TooManyRooms => (StatusCode::TOO_MANY_REQUESTS, "too_many_rooms"),
            Self::TooManyConnections => (StatusCode::TOO_MANY_REQUESTS, "too_many_connections"),
            Self::AtCapacity => (StatusCode::SERVICE_UNAVAILABLE, "at_capacity"),
            Self::NoTunnel => (StatusCode::SERVICE_UNAVAILABLE, "no_tunnel"),
            Self::NothingToWatch => (StatusCode::NOT_FOUND, "nothing_to_watch"),
            Self::GalleryFull => (StatusCode::CONFLICT, "gallery_full"),
            Self::NotTheHost => (StatusCode::FORBIDDEN, "not_the_host"),
            Self::WatchElsewhere(_) => (StatusCode::SEE_OTHER, "watch_elsewhere"),
        }
    }
}
