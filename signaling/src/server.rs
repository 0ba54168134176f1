//! Accepting connections, and stopping cleanly.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::{oneshot, watch};

use crate::{Limits, routes};

/// Every interface, on matchbox's usual port.
pub const DEFAULT_LISTEN: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 3536);

/// How long clients get to be told that the server is stopping.
const STOP_GRACE: Duration = Duration::from_millis(250);

/// Serves until `stop` completes, then closes every client's websocket.
pub async fn serve(mut listener: TcpListener, limits: Limits, stop: impl Future) {
    let (stop_clients, stopping) = watch::channel(());
    let service = TowerToHyperService::new(routes::router(limits, stopping));
    // `axum::serve` would hold for ever a connection that never sends its request.
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.idle_timeout());
    let accept_all = async move {
        loop {
            // Unlike the listener's own method, this one waits out errors such as having no free descriptor.
            let (stream, _) = Listener::accept(&mut listener).await;
            stream.set_nodelay(true).ok();
            tokio::spawn(http.serve_connection(TokioIo::new(stream), service.clone()).with_upgrades());
        }
    };
    tokio::select! {
        () = accept_all => {}
        _ = stop => {}
    }
    stop_clients.send_replace(());
    tokio::time::timeout(STOP_GRACE, stop_clients.closed()).await.ok();
}

/// A server on a thread of its own. Dropping it stops it and frees its port.
pub struct Server {
    address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// Starts one. It is listening when this returns.
    pub fn start(listen: SocketAddr, limits: Limits) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind(listen))?;
        let address = listener.local_addr()?;
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new()
            .name("signaling".into())
            .spawn(move || runtime.block_on(serve(listener, limits, stopped)))?;
        Ok(Self { address, running: Some((stop, thread)) })
    }

    /// Where it listens, with the port that it was given if it asked for 0.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}
