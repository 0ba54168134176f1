//! Having the router forward our ports for as long as they are needed, and no longer.

mod mapping;

use std::any::Any;
use std::net::SocketAddr;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crab_nat::InternetProtocol;
use tandem_match::{Forwarding, RouterFault, RouterTrouble};
use tandem_netcode::PortForwarder;

use self::mapping::{Mapping, Method, is_public};

/// After a renewal that has failed. The lease has time left for several.
const RETRY_INTERVAL: Duration = Duration::from_secs(10);
/// However short a lease the router grants.
const SHORTEST_WAIT: Duration = Duration::from_secs(1);

/// The router between a server of ours and the internet. Clones are the same.
#[derive(Clone)]
pub(crate) struct Router {
    server: SocketAddr,
    state: Arc<Mutex<State>>,
}

struct State {
    forwarding: Forwarding,
    /// What it has answered to.
    method: Option<Method>,
    /// One for each port.
    threads: Vec<JoinHandle<()>>,
}

/// Dropping it has the port closed.
pub(crate) struct Lease(#[expect(dead_code, reason = "its thread waits for it to be dropped")] Sender<()>);

impl Router {
    /// Nothing is sent yet.
    pub(crate) fn in_front_of(server: SocketAddr) -> Self {
        let state = State { forwarding: Forwarding::Asking, method: None, threads: Vec::new() };
        Self { server, state: Arc::new(Mutex::new(state)) }
    }

    pub(crate) fn forwarding(&self) -> Forwarding {
        self.state().forwarding.clone()
    }

    /// Whether every port that has been let go has been closed.
    pub(crate) fn is_idle(&self) -> bool {
        self.state().threads.iter().all(JoinHandle::is_finished)
    }

    pub(crate) fn forward_server(&self) -> Lease {
        let (router, inside) = (self.clone(), self.server);
        self.lease(InternetProtocol::Tcp, inside, move |outcome| {
            let state = &mut *router.state();
            state.forwarding = match outcome {
                Ok(mapping) => {
                    state.method = Some(mapping.method.clone());
                    Forwarding::Open(mapping.outside.into())
                }
                Err(_) if is_public(inside.ip()) => Forwarding::Unconfirmed(inside.into()),
                Err(fault) => Forwarding::Failed(RouterTrouble { fault, inside }),
            };
        })
    }

    /// Holds a port on a thread of its own, which shows `report` each mapping that it gets, or why it has none.
    fn lease(
        &self,
        protocol: InternetProtocol,
        inside: SocketAddr,
        mut report: impl FnMut(Result<&Mapping, RouterFault>) + Send + 'static,
    ) -> Lease {
        let ((lease, released), state) = (mpsc::channel(), &mut *self.state());
        let method = state.method.clone();
        let hold = move || {
            let mut mapping = match Mapping::request(method, protocol, inside) {
                Ok(mapping) => mapping,
                Err(fault) => return report(Err(fault)),
            };
            report(Ok(&mapping));
            let mut wait = mapping.time_left() / 2;
            while released.recv_timeout(wait.max(SHORTEST_WAIT)) == Err(RecvTimeoutError::Timeout) {
                wait = match mapping.renew() {
                    Ok(()) => {
                        report(Ok(&mapping));
                        mapping.time_left() / 2
                    }
                    Err(fault) => {
                        if mapping.time_left().is_zero() {
                            report(Err(fault));
                        }
                        RETRY_INTERVAL
                    }
                };
            }
            mapping.remove();
        };
        state.threads.retain(|thread| !thread.is_finished());
        state.threads.push(thread::spawn(hold));
        Lease(lease)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PortForwarder for Router {
    fn forward(
        &self,
        inside: SocketAddr,
        announce: Box<dyn FnOnce(SocketAddr) + Send>,
    ) -> Box<dyn Any + Send> {
        let is_behind_it = inside.ip() == self.server.ip() && self.state().method.is_some();
        let mut announce = Some(announce);
        let report = move |outcome: Result<&Mapping, _>| {
            if let (Ok(mapping), Some(announce)) = (outcome, announce.take()) {
                announce(mapping.outside);
            }
        };
        Box::new(is_behind_it.then(|| self.lease(InternetProtocol::Udp, inside, report)))
    }
}
