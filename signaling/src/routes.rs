//! The server's HTTP face.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, Query, Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};

use crate::address::Address;
use crate::client::Client;
use crate::refusal::Refusal;
use crate::room_request::{Code, RoomRequest};
use crate::shared::Shared;

/// A signal is a few hundred bytes. The default of 128 KiB would be nearly all that a client costs.
const READ_BUFFER_BYTES: usize = 2048;

/// Each request has to carry the address of its TCP peer, as an extension.
pub(crate) fn router(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/ice", get(ice))
        .route("/metrics", get(metrics))
        .route("/{code}", get(enter_room))
        .fallback(async || Refusal::NoSuchRoom)
        .layer(from_fn_with_state(Arc::clone(&shared), charge_to_address))
        .route("/health", get("ok\n"))
        .with_state(shared)
}

async fn charge_to_address(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<IpAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let client = shared.config.proxies.client_behind(peer, request.headers());
    let address = Address::new(client, shared.config.limits.ipv6_prefix_bits);
    request.extensions_mut().insert(address);
    let response = if shared.requests.spend(address, Instant::now()) {
        next.run(request).await
    } else {
        Refusal::TooManyRequests.into_response()
    };
    if let Some(&refusal) = response.extensions().get() {
        shared.record(refusal, address);
    }
    response
}

async fn ice(State(shared): State<Arc<Shared>>, Extension(address): Extension<Address>) -> impl IntoResponse {
    shared.metrics.ice_answers.inc();
    ([(CACHE_CONTROL, "no-store")], Json(shared.config.ice.server_for(address)))
}

async fn metrics(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    shared.metrics.rooms.set(shared.rooms.count().into());
    shared.metrics.connections.set(shared.websockets.total().into());
    ([(CONTENT_TYPE, prometheus::TEXT_FORMAT)], shared.metrics.text())
}

/// Refuses before the upgrade, because a client sees an HTTP status and its body but not a close frame's reason.
async fn enter_room(
    State(shared): State<Arc<Shared>>,
    Extension(address): Extension<Address>,
    code: Result<Path<Code>, PathRejection>,
    request: Result<Query<RoomRequest>, QueryRejection>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let Path(code) = code.map_err(|_| Refusal::NoSuchRoom)?;
    let Query(request) = request.map_err(|_| Refusal::BadQuery)?;
    let upgrade = upgrade.map_err(|_| Refusal::NotAWebsocket)?;
    let permit = shared.websockets.admit(address, Refusal::TooManyConnections)?;
    let (member, outgoing) = shared.rooms.enter(code, request, address)?;
    let max_bytes = shared.config.limits.max_message_bytes as usize;
    let upgrade =
        upgrade.read_buffer_size(READ_BUFFER_BYTES).max_message_size(max_bytes).max_frame_size(max_bytes);
    Ok(upgrade.on_upgrade(async move |socket| {
        Client { socket, outgoing, shared }.serve(member).await;
        drop(permit);
    }))
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status_and_label().0, Extension(self), self.to_string()).into_response()
    }
}
