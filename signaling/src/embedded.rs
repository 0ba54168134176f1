//! The server as a game that hosts runs it.

use std::io;
use std::net::SocketAddr;
use std::thread::{self, JoinHandle};

use tokio::sync::oneshot;

use crate::Site;
use crate::server::{self, serve};
use crate::shared::Config;

/// With the plain connections beside them, these leave the game most of [`MAX_OPEN_FILES`].
const MAX_CONNECTIONS: u32 = 128;
const MAX_OPEN_FILES: u64 = 1024;

/// A server on a thread of its own. Dropping it stops it and frees its port.
///
/// It has the limits of a public one, but takes fewer connections, and carries packets only for a room or a gallery
/// that somebody on this machine has entered.
pub struct Server {
    address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// Starts one. It is listening when this returns.
    pub fn start(listen: SocketAddr, site: Site) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(async { server::listen(listen) })?;
        let address = listener.local_addr()?;
        let (stop, stopped) = oneshot::channel();
        let mut config = Config { is_embedded: true, ..Config::default() };
        config.limits.max_connections = MAX_CONNECTIONS;
        // Both players and eight spectators can be behind one address, and each reconnect overlaps the last.
        config.limits.max_connections_per_address = MAX_CONNECTIONS / 4;
        rlimit::increase_nofile_limit(MAX_OPEN_FILES)?;
        let run = move || runtime.block_on(serve(listener, None, config, site, stopped));
        let thread = thread::Builder::new().name("signaling".into()).spawn(run)?;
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
