//! The games on this network, by mDNS: being listed, and looking.
//!
//! A listing has the host's name and a hint of the code. The code itself is got from the host, by `admission`.

pub(crate) mod admission;

use std::net::{IpAddr, SocketAddr};
use std::thread;
use std::time::{Duration, Instant};

use mdns_sd::{IfKind, Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use tandem_match::{
    Admission, Invitation, JoinOptions, MatchError, NearbyError, NearbyGame, NearbyList, RoomCode, Search,
    ServerUrl,
};
use tandem_netcode::printable;
use uuid::Uuid;

const SERVICE: &str = "_tandem._tcp.local.";
const MAX_GAMES: usize = 64;
const MAX_NAME_CHARS: usize = 24;
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// The question has been asked twice by then.
const LISTING_TIME: Duration = Duration::from_secs(2);

/// Dropping it takes back whatever it lists, and stops its thread.
pub(crate) struct Daemon(ServiceDaemon);

impl Drop for Daemon {
    fn drop(&mut self) {
        self.0.shutdown().ok();
    }
}

impl Daemon {
    /// Lists a game, on the network of its address and no other.
    pub(crate) fn listing(server: SocketAddr, code: RoomCode, hosts_name: &str) -> mdns_sd::Result<Self> {
        let (daemon, id) = (Self(ServiceDaemon::new()?), Uuid::new_v4().simple().to_string());
        daemon.0.disable_interface(IfKind::All)?;
        daemon.0.enable_interface(IfKind::Addr(server.ip()))?;
        let text = [("name", hosts_name), ("hint", &code.hint().to_string())];
        let mut service =
            ServiceInfo::new(SERVICE, &id, &format!("{id}.local."), server.ip(), server.port(), &text[..])?;
        // Nobody else has a random name, and making sure would take a second.
        service.set_requires_probe(false);
        daemon.0.register(service)?;
        Ok(daemon)
    }
}

/// The networks that this machine is on.
#[derive(Clone)]
struct Lan(Vec<netdev::Interface>);

impl Lan {
    fn as_it_is() -> Self {
        Self(netdev::get_interfaces())
    }

    fn contains(&self, address: &IpAddr) -> bool {
        self.0.iter().filter(|adapter| !adapter.is_loopback()).any(|adapter| match address {
            IpAddr::V4(address) => adapter.ipv4.iter().any(|network| network.contains(address)),
            IpAddr::V6(address) => adapter.ipv6.iter().any(|network| network.contains(address)),
        })
    }
}

pub(crate) struct MdnsList {
    events: Receiver<ServiceEvent>,
    /// Each under the name that mDNS has for it.
    games: Vec<(String, NearbyGame)>,
    /// Anybody can list any address, and a code or a name must not be sent off this network for that.
    lan: Lan,
    _daemon: Daemon,
}

impl MdnsList {
    pub(crate) fn start() -> Result<Self, NearbyError> {
        let cannot_look = |error: mdns_sd::Error| NearbyError::CannotLook(error.to_string());
        let daemon = Daemon(ServiceDaemon::new().map_err(cannot_look)?);
        let events = daemon.0.browse(SERVICE).map_err(cannot_look)?;
        Ok(Self { events, games: Vec::new(), lan: Lan::as_it_is(), _daemon: daemon })
    }

    fn read(&self, service: &ResolvedService) -> Option<NearbyGame> {
        let address =
            service.addresses.iter().map(|it| it.to_ip_addr()).filter(|it| self.lan.contains(it)).min()?;
        Some(NearbyGame {
            name: printable(service.get_property_val_str("name")?, MAX_NAME_CHARS),
            server: SocketAddr::new(address, service.port).into(),
            hint: service.get_property_val_str("hint")?.parse().ok()?,
        })
    }
}

impl NearbyList for MdnsList {
    fn games(&mut self) -> Vec<NearbyGame> {
        while let Ok(event) = self.events.try_recv() {
            match event {
                ServiceEvent::ServiceResolved(service) => {
                    let Some(game) = self.read(&service) else { continue };
                    match self.games.iter().position(|(name, _)| *name == service.fullname) {
                        Some(index) => self.games[index] = (service.fullname, game),
                        None if self.games.len() < MAX_GAMES => self.games.push((service.fullname, game)),
                        None => {}
                    }
                }
                ServiceEvent::ServiceRemoved(_, gone) => self.games.retain(|(name, _)| *name != gone),
                _ => {}
            }
        }
        // A host who has crashed leaves a listing behind, and comes back with another.
        let is_first =
            |&(index, (_, game)): &(usize, &(_, _))| self.games[..index].iter().all(|(_, it)| it != game);
        self.games.iter().enumerate().filter(is_first).map(|(_, (_, game))| game.clone()).collect()
    }

    fn ask_to_join(&self, server: &ServerUrl, name: &str) -> Admission {
        admission::ask(server, name)
    }
}

/// Blocks until every host on this network has had time to answer.
pub fn games_nearby() -> Result<Vec<NearbyGame>, NearbyError> {
    let mut list = MdnsList::start()?;
    thread::sleep(LISTING_TIME);
    Ok(list.games())
}

/// Blocks until the search that `begin` gives has its outcome.
pub fn find_nearby(begin: impl FnOnce(&dyn NearbyList) -> Search) -> Result<Invitation, NearbyError> {
    let (mut list, began) = (MdnsList::start()?, Instant::now());
    let search = begin(&list);
    loop {
        if let Some(outcome) = search.outcome(&list.games(), began.elapsed()) {
            return outcome;
        }
        thread::sleep(POLL_INTERVAL);
    }
}

/// Calls `join`, and if it has only a code and no server, calls it again with the invitation of a host on this network.
pub fn with_host_found<T>(
    options: JoinOptions,
    mut join: impl FnMut(JoinOptions) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    join(options.clone()).or_else(|error| {
        let code = error.downcast_ref().and_then(MatchError::bare_code).ok_or(error)?;
        join(JoinOptions { invitation: find_nearby(|_| Search::Code(code))?.to_string(), ..options })
    })
}
