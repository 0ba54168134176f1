//! The server's HTTP face.

use std::sync::Arc;

use axum::Router;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use serde::Deserialize;
use tokio::sync::watch;

use crate::Limits;
use crate::client::Client;
use crate::rooms::{IfMissing, Refusal, Rooms};

/// A signal is a few hundred bytes. The default of 128 KiB would be nearly all that a client costs.
const READ_BUFFER_BYTES: usize = 2048;

#[derive(Clone)]
struct Shared {
    rooms: Arc<Rooms>,
    limits: Limits,
    stopping: watch::Receiver<()>,
}

#[derive(Deserialize)]
struct Entry {
    role: Option<String>,
}

pub(crate) fn router(limits: Limits, stopping: watch::Receiver<()>) -> Router {
    Router::new()
        .route("/health", get("ok\n"))
        .route("/{code}", get(enter_room))
        .fallback(async || Refusal::NoSuchRoom)
        .with_state(Shared { rooms: Arc::new(Rooms::new(limits)), limits, stopping })
}

/// Refuses before the upgrade, because a client sees an HTTP status and its body but not a close frame's reason.
async fn enter_room(
    State(Shared { rooms, limits, stopping }): State<Shared>,
    Path(code): Path<String>,
    Query(entry): Query<Entry>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let Ok(upgrade) = upgrade else {
        let sentence = "This is an invitation to a game of Tandem. Paste it into the game to join.";
        return Ok((StatusCode::BAD_REQUEST, sentence).into_response());
    };
    let if_missing =
        if entry.role.as_deref() == Some("join") { IfMissing::Refuse } else { IfMissing::Create };
    let (seat, events) = rooms.enter(&code, if_missing)?;
    let idle_timeout = limits.idle_timeout();
    Ok(upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_message_size(limits.max_message_bytes)
        .max_frame_size(limits.max_message_bytes)
        .on_upgrade(move |socket| Client { socket, seat, events, idle_timeout, stopping }.attend()))
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self {
            Self::NoSuchRoom => StatusCode::NOT_FOUND,
            Self::Full => StatusCode::CONFLICT,
            Self::AtCapacity => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, self.to_string()).into_response()
    }
}
