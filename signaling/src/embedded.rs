//! The server as a game that hosts runs it.

use std::io;
use std::net::SocketAddr;
use std::thread::{self, JoinHandle};

use tokio::sync::oneshot;

use crate::Site;
use crate::server::{self, serve};
use crate::shared::Config;

/// A server on a thread of its own. Dropping it stops it and frees its port.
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
        let run = move || runtime.block_on(serve(listener, Config::default(), site, stopped));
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
