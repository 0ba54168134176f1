//! The server's HTTP face.

use std::sync::Arc;

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocketUpgrade};
use axum::extract::{FromRequestParts, Path, Query, Request, State};
use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONTENT_TYPE, UPGRADE};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};

use crate::Site;
use crate::address::{Address, Peer};
use crate::client::Client;
use crate::refusal::Refusal;
use crate::room_request::{Code, RoomRequest};
use crate::shared::Shared;

/// A signal is a few hundred bytes. The default of 128 KiB would be nearly all that a client costs.
const READ_BUFFER_BYTES: usize = 2048;

/// A refusal's close code is this and its HTTP status.
const REFUSAL_CODES_FROM: u16 = 4000;

/// Each request has to carry its [`Peer`], as an extension.
pub(crate) fn router(shared: Arc<Shared>, site: Site) -> Router {
    Router::new()
        .route("/ice", get(ice))
        .route("/metrics", get(metrics))
        .route("/{code}", get(enter_room).layer(from_fn_with_state(site.room_page, show_room_page)))
        .with_state(Arc::clone(&shared))
        .merge(site.routes)
        .fallback(async || Refusal::NoSuchRoom)
        .layer(from_fn_with_state(shared, charge_to_address))
        .layer(from_fn(refuse_by_close_frame))
        .route("/health", get("ok\n"))
}

/// The page is the same for any code, so it tells a guesser nothing.
async fn show_room_page(
    State(page): State<Option<fn() -> Response>>,
    request: Request,
    next: Next,
) -> Response {
    match page.filter(|_| !request.headers().contains_key(UPGRADE)) {
        Some(page) => page(),
        None => next.run(request).await,
    }
}

/// A page cannot read the status of a refused upgrade, but it can read a close frame, and so it asks for one.
async fn refuse_by_close_frame(request: Request, next: Next) -> Response {
    let is_asked =
        request.uri().query().is_some_and(|query| query.split('&').any(|it| it == "refusal=close"));
    let (parts, body) = request.into_parts();
    let spare = is_asked.then(|| parts.clone());
    let response = next.run(Request::from_parts(parts, body)).await;
    if let (Some(mut parts), Some(refusal)) = (spare, response.extensions().get::<Refusal>())
        && let Ok(upgrade) = WebSocketUpgrade::from_request_parts(&mut parts, &()).await
    {
        let code = REFUSAL_CODES_FROM + refusal.status_and_label().0.as_u16();
        let frame = Message::Close(Some(CloseFrame { code, reason: refusal.to_string().into() }));
        let upgrade = upgrade.read_buffer_size(READ_BUFFER_BYTES);
        return upgrade.on_upgrade(async move |mut socket| drop(socket.send(frame).await));
    }
    response
}

async fn charge_to_address(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let client = shared.config.proxies.client_behind(peer, request.headers());
    let address = Address::new(client, shared.config.limits.ipv6_prefix_bits);
    request.extensions_mut().insert(address);
    request.extensions_mut().insert(client.to_canonical());
    let response = if shared.requests.check_key(&address).is_ok() {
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
    // Anyone may ask, so a page on another host may too.
    let headers = [(CACHE_CONTROL, "no-store"), (ACCESS_CONTROL_ALLOW_ORIGIN, "*")];
    (headers, Json(shared.config.ice.server_for(address)))
}

async fn metrics(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    shared.metrics.rooms.set(shared.rooms.count().into());
    shared.metrics.tunnels.set(shared.rooms.tunnels.quota.total().into());
    shared.metrics.connections.set(shared.websockets.total().into());
    ([(CONTENT_TYPE, prometheus::TEXT_FORMAT)], shared.metrics.text())
}

/// Refuses before the upgrade, because matchbox's client sees an HTTP status and its body but not a close frame's reason.
async fn enter_room(
    State(shared): State<Arc<Shared>>,
    Extension(address): Extension<Address>,
    Extension(peer): Extension<Peer>,
    code: Result<Path<Code>, PathRejection>,
    request: Result<Query<RoomRequest>, QueryRejection>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let Path(code) = code.map_err(|_| Refusal::NoSuchRoom)?;
    let Query(request) = request.map_err(|_| Refusal::BadQuery)?;
    let upgrade = upgrade.map_err(|_| Refusal::NotAWebsocket)?;
    let permit = shared.websockets.admit(address, Refusal::TooManyConnections)?;
    let may_have_tunnel = peer.is_this_machine || !shared.config.is_embedded;
    let (member, outgoing) = shared.rooms.enter(code, request, address, may_have_tunnel)?;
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
