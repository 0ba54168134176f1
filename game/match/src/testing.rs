//! Machines in memory, to test whole matches with no socket, disk or clock.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

pub use tandem_netcode::testing::Network as MemoryNetwork;
use tandem_netcode::{Failure, IceServers, Link, PortForwarder, RoomCode, ServerReport, ServerUrl};
use tandem_store::DataFolder;

use crate::{
    Admission, EmbedOptions, EmbeddedServer, Forwarding, JoinRequests, MatchError, NearbyError, NearbyGame,
    NearbyList, Network, Probe, Reach, Services,
};

/// The services of one of a network's sixteen machines, with an empty data folder. Machine 0 is the host's, and any
/// can have a watcher.
pub fn services(network: &MemoryNetwork, machine: usize) -> Services {
    Home::default().services(network, machine)
}

/// What machines in one house share: a router, and the game that is listed. Clones are the same house.
#[derive(Clone, Default)]
pub struct Home {
    router: Arc<Mutex<Option<Forwarding>>>,
    listed: Arc<Mutex<Option<(NearbyGame, JoinRequests)>>>,
}

impl Home {
    /// As [`services`], in this house.
    pub fn services(&self, network: &MemoryNetwork, machine: usize) -> Services {
        let network = Arc::new(Machine { network: network.clone(), number: machine, home: self.clone() });
        Services { data: DataFolder::in_memory(), network }
    }

    /// Until this is called, the router has yet to answer.
    pub fn set_routers_answer(&self, answer: Forwarding) {
        *self.router.lock().expect("no holder panics") = Some(answer);
    }

    fn listed(&self) -> Option<(NearbyGame, JoinRequests)> {
        self.listed.lock().expect("no holder panics").clone()
    }
}

struct Machine {
    network: MemoryNetwork,
    number: usize,
    home: Home,
}

/// The network's one server, which every address leads to and which is always up.
struct Server(Home, EmbedOptions);

struct List {
    home: Home,
    address: IpAddr,
    asking: Mutex<(String, WeakAdmission)>,
}

type WeakAdmission = Weak<<Admission as std::ops::Deref>::Target>;

impl Network for Machine {
    fn link(&self, _: IceServers, _: Option<Arc<dyn PortForwarder>>) -> Result<Box<dyn Link>, Failure> {
        Ok(Box::new(self.network.link_to_either(self.number)))
    }

    /// The server has a relay, from which nothing comes back.
    fn probe(&self, _: ServerUrl, _: IceServers) -> Result<Probe, Failure> {
        let (round_trip, stun, turn) = (Some(Ok(Duration::ZERO)), Some(false), Some(false));
        let report = ServerReport { round_trip, carries_packets: true, has_webrtc: true, stun, turn };
        Ok(Box::new(move || report.clone()))
    }

    fn lan_address(&self) -> Option<Result<IpAddr, Failure>> {
        Some(Ok([192, 168, 1, 2 + self.number as u8].into()))
    }

    fn look_nearby(&self) -> Option<Result<Box<dyn NearbyList>, NearbyError>> {
        let address = self.lan_address()?.ok()?;
        Some(Ok(Box::new(List { home: self.home.clone(), address, asking: Mutex::default() })))
    }

    fn embed_server(&self, options: EmbedOptions) -> Result<Box<dyn EmbeddedServer>, MatchError> {
        Ok(Box::new(Server(self.home.clone(), options)))
    }
}

impl EmbeddedServer for Server {
    fn url(&self) -> ServerUrl {
        "ws://den:3536".parse().expect("a server's address")
    }

    fn has_page(&self) -> bool {
        true
    }

    fn open(&mut self, code: RoomCode, hosts_name: &str) {
        let game = NearbyGame { name: hosts_name.into(), server: self.url(), hint: code.hint() };
        *self.0.listed.lock().expect("no holder panics") =
            self.forwarding().is_none().then(|| (game, self.1.requests.clone()));
    }

    fn forwarding(&self) -> Option<Forwarding> {
        match self.1.reach.clone()? {
            Reach::Lan => None,
            Reach::Internet => {
                self.0.router.lock().expect("no holder panics").clone().or(Some(Forwarding::Asking))
            }
            Reach::Forwarded(outside) => Some(Forwarding::Unconfirmed(outside)),
        }
    }

    fn port_forwarder(&self) -> Option<Arc<dyn PortForwarder>> {
        None
    }

    fn poll_stop(&mut self) -> bool {
        *self.0.listed.lock().expect("no holder panics") = None;
        true
    }
}

impl NearbyList for List {
    /// With no thread to do it, this is also when a request is repeated.
    fn games(&mut self) -> Vec<NearbyGame> {
        let Some((game, requests)) = self.home.listed() else { return Vec::new() };
        let (name, admission) = self.asking.get_mut().expect("no holder panics");
        if let Some(admission) = admission.upgrade()
            && let Some(outcome) = requests.ask(self.address, 0, name).outcome()
        {
            admission.set(outcome).ok();
        }
        vec![game]
    }

    fn ask_to_join(&self, _: &ServerUrl, name: &str) -> Admission {
        let admission = Admission::default();
        *self.asking.lock().expect("no holder panics") = (name.into(), Arc::downgrade(&admission));
        admission
    }
}
