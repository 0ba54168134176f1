//! Accepting connections, and stopping cleanly.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::serve::Listener;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::time::timeout;

use crate::address::{Address, Peer};
use crate::quota::Quota;
use crate::refusal::Refusal;
use crate::shared::{Config, Shared};
use crate::{Site, routes};

/// Every interface, on matchbox's usual port.
pub const DEFAULT_LISTEN: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 3536);

/// How long clients get to be told that the server is stopping.
const STOP_GRACE: Duration = Duration::from_millis(250);
const SWEEP_INTERVAL: Duration = Duration::from_secs(1);
/// The least that hyper takes. Its default lets each connection hold 400 KiB of headers.
const MAX_REQUEST_BYTES: usize = 8192;
const BACKLOG: i32 = 1024;
/// Some paths drop larger packets than 1,200 bytes without a word, and TCP would then hang. It holds in both directions.
#[cfg(target_os = "linux")]
const MAX_SEGMENT_BYTES: u32 = 1140;

/// Stands in for `TcpListener::bind`, which leaves it to the system whether `[::]` serves IPv4 too.
pub(crate) fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // On Windows, this would take a port that is in use.
    socket.set_reuse_address(cfg!(unix))?;
    #[cfg(target_os = "linux")]
    socket.set_tcp_mss(MAX_SEGMENT_BYTES)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

/// Serves until `stop` completes, then closes every client's websocket. Only proxies can reach `for_proxies`.
pub(crate) async fn serve(
    listener: TcpListener,
    for_proxies: Option<TcpListener>,
    config: Config,
    site: Site,
    stop: impl Future,
) {
    let (stop_clients, stopping) = watch::channel(());
    let shared = Shared::new(config, stopping);
    tokio::select! {
        () = accept_all(listener, false, &shared, site.clone()) => {}
        Some(()) = async { accept_all(for_proxies?, true, &shared, site.clone()).await; Some(()) } => {}
        () = sweep_for_ever(&shared) => {}
        _ = stop => {}
    }
    drop(shared);
    stop_clients.send_replace(());
    timeout(STOP_GRACE, stop_clients.closed()).await.ok();
}

/// Stands in for `axum::serve`, which would hold for ever any number of connections that never send a request.
async fn accept_all(mut listener: TcpListener, is_for_proxies: bool, shared: &Arc<Shared>, site: Site) {
    let limits = shared.config.limits;
    let wrap = site.wrap.unwrap_or(|router| router);
    let router = TowerToHyperService::new(wrap(routes::router(Arc::clone(shared), site)));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.idle_timeout()).max_buf_size(MAX_REQUEST_BYTES);
    // Twice as many as there can be websockets, so that a client just over the limit still gets its sentence.
    let plain_connections = Quota::new(
        limits.max_connections.saturating_mul(2),
        limits.max_connections_per_address.saturating_mul(2),
    );
    loop {
        // Unlike the listener's own method, this one waits out errors such as having no free descriptor.
        let (stream, peer) = Listener::accept(&mut listener).await;
        let peer = Peer {
            ip: peer.ip(),
            is_proxy: is_for_proxies || shared.config.proxies.include(peer.ip()),
            is_this_machine: stream.local_addr().is_ok_and(|own| own.ip() == peer.ip()),
        };
        let address = Address::new(peer.ip, limits.ipv6_prefix_bits);
        let permit = (!peer.is_proxy).then(|| plain_connections.admit(address, Refusal::TooManyConnections));
        if let Some(Err(refusal)) = permit {
            shared.record(refusal, address);
            continue;
        }
        stream.set_nodelay(true).ok();
        let router = router.clone();
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(peer);
            router.call(request)
        });
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        tokio::spawn(async move {
            // This ends at the upgrade. The timeouts are for a client that keeps asking, or never reads its answer.
            // No request begins after the first, so each has at least the second.
            let mut connection = pin!(connection);
            if timeout(limits.idle_timeout(), &mut connection).await.is_err() {
                connection.as_mut().graceful_shutdown();
                timeout(limits.idle_timeout(), connection).await.ok();
            }
            drop(permit);
        });
    }
}

async fn sweep_for_ever(shared: &Shared) {
    loop {
        tokio::time::sleep(SWEEP_INTERVAL).await;
        shared.rooms.sweep(Instant::now());
        // An address is kept only until it has earned its requests back, so the table is bounded by how many the
        // server can answer in that time.
        shared.requests.retain_recent();
    }
}
