//! What a game adds to the server, for browsers.

use axum::Router;
use axum::response::Response;

/// A game's own routes, beside the server's and within its limits. The default has none.
#[derive(Clone, Default)]
pub struct Site {
    /// Any but `/{code}`, `/ice`, `/health` and `/metrics`. Each request has its client's `IpAddr` and
    /// [`Address`](crate::Address) as extensions.
    pub routes: Router,
    /// The answer to a room's address when it is asked for with no websocket, as by a click on it.
    pub room_page: Option<fn() -> Response>,
    /// Adds layers outside the server's own, which therefore see its refusals too.
    pub wrap: Option<fn(Router) -> Router>,
}
