//! A server and the connections between machines, in memory and in virtual time, as bad as a test asks for.
//!
//! It fails as the real thing does: an offer that is lost says nothing, a cut closes nothing, and a connection that has
//! been cut for long stays dead.

mod galleries;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use self::galleries::Galleries;
use super::server::{Member, Server};
use crate::protocol::codec::FRAGMENT_BYTES;
use crate::{Carrier, Channel, ConnectionId, Failure, Handshake, Link, LinkEvent, LinkPath, RoomRequest};

/// The world numbers their links to a room from 0, and their links to a gallery from here.
const MACHINES: usize = 16;
const LONGEST_SURVIVED_CUT: Duration = Duration::from_secs(7);
/// How long the reliable channel takes to repeat a lost packet.
const REPEAT_TIME: Duration = Duration::from_secs(1);
/// How long TCP takes to, for a tunnel.
const TCP_REPEAT_TIME: Duration = Duration::from_millis(200);
/// One-way trips from an offer to open channels.
const TRIPS_TO_OPEN: u32 = 16;
const TRIPS_TO_OPEN_A_TUNNEL: u32 = 4;

#[derive(Default)]
struct Machine {
    cut_since: Option<Duration>,
    entering: Option<RoomRequest>,
    member: Option<Member>,
    /// Whom it has seen since it entered.
    peers: Vec<(Member, ConnectionId)>,
    /// In the order in which they are due.
    arriving: VecDeque<(Duration, LinkEvent)>,
}

impl Machine {
    fn expect(&mut self, due: Duration, event: LinkEvent) {
        let sooner = self.arriving.iter().rposition(|(other, _)| *other <= due);
        self.arriving.insert(sooner.map_or(0, |index| index + 1), (due, event));
    }
}

struct Connection {
    id: ConnectionId,
    machines: [usize; 2],
    carrier: Carrier,
    /// When the last reliable packet from each end is due.
    reliable_until: [Duration; 2],
    /// How many fragments of its current message each end has sent.
    fragments: [usize; 2],
}

impl Connection {
    /// When a packet from one end arrives, if it may overtake none.
    fn in_order(&mut self, end: usize, due: Duration) -> Duration {
        self.reliable_until[end] = self.reliable_until[end].max(due);
        self.reliable_until[end]
    }
}

#[derive(Default)]
pub(crate) struct World {
    pub(crate) now: Duration,
    pub(crate) one_way: Duration,
    /// The share of packets that is lost. Of the unreliable ones, as many again come twice, the second time late.
    pub(crate) loss: f64,
    /// While this is set, a machine's unreliable packets are lost.
    pub(crate) is_muted: [bool; 3],
    pub(crate) blocks_webrtc: bool,
    /// As a server that is busy does. A stock one has no tunnels either.
    pub(crate) blocks_tunnels: bool,
    /// WebRTC's reliable channel gets stuck for good at a message of more fragments than this. Pings go on passing.
    pub(crate) max_fragments: usize,
    pub(crate) rng: fastrand::Rng,
    pub(crate) is_recording: bool,
    /// Everything that each of the first machines has sent on a connection, while that was set.
    pub(crate) sent: [Vec<(Channel, Vec<u8>)>; 3],
    server: Option<Server>,
    pub(crate) galleries: Galleries,
    machines: [Machine; 2 * MACHINES],
    connections: Vec<Connection>,
    /// From their offers until they are closed, in the order of their numbers.
    pub(crate) tunnels: Vec<ConnectionId>,
    numbers_used: u32,
    links_made: [u32; 2 * MACHINES],
}

impl World {
    /// Kills the server, and starts any other in its place.
    pub(crate) fn replace_server(&mut self, server: Option<Server>) {
        self.server = server;
        self.galleries.forget();
        for machine in 0..self.machines.len() {
            self.close_tunnels(machine);
            if self.machines[machine].member.take().is_some() {
                self.notify(machine, 1, LinkEvent::RoomLost(unreachable()));
            }
        }
    }

    pub(crate) fn is_in_room(&self, machine: usize) -> bool {
        self.machines[machine].member.is_some()
    }

    /// Lets messages of any length through. A connection that is stuck on one stays dead.
    pub(crate) fn unblock_messages(&mut self) {
        self.connections.retain(|it| it.fragments.iter().all(|&fragments| fragments < self.max_fragments));
        self.max_fragments = usize::MAX;
    }

    /// Its connections die without a word to anybody.
    pub(crate) fn change_address(&mut self, machine: usize) {
        self.forget_link(machine);
        self.forget_link(machine + MACHINES);
    }

    fn forget_link(&mut self, machine: usize) {
        self.connections.retain(|it| !it.machines.contains(&machine));
        let Machine { entering, cut_since, .. } = std::mem::take(&mut self.machines[machine]);
        self.machines[machine] = Machine { entering, cut_since, ..Machine::default() };
    }

    /// Makes a packet arrive on each of a machine's connections.
    #[cfg(any(test, feature = "fuzzing"))]
    pub(crate) fn inject(&mut self, machine: usize, channel: Channel, packet: &[u8]) {
        for Connection { id, .. } in self.connections.iter().filter(|it| it.machines.contains(&machine)) {
            self.machines[machine].expect(self.now, LinkEvent::Packet(*id, channel, packet.to_vec()));
        }
    }

    /// Packets wait while the other end of their connection is cut off.
    fn next_event(&mut self, machine: usize) -> Option<LinkEvent> {
        let is_held_up = |id| {
            let connection = self.connections.iter().find(|it| it.id == id);
            connection.is_some_and(|it| it.machines.iter().any(|&end| self.machines[end].cut_since.is_some()))
        };
        // Hundreds can be waiting on one connection, and it is looked up once for them all.
        let mut held_up = None;
        let mut due = self.machines[machine].arriving.iter().take_while(|(due, _)| *due <= self.now);
        let index = due.position(|(_, event)| match *event {
            LinkEvent::Packet(id, ..) if held_up == Some(id) || is_held_up(id) => {
                held_up = Some(id);
                false
            }
            _ => true,
        })?;
        Some(self.machines[machine].arriving.remove(index)?.1)
    }

    /// What is already on its way still arrives.
    fn close_tunnels(&mut self, machine: usize) {
        let is_closed = |it: &mut Connection| it.carrier == Carrier::Tunnel && it.machines.contains(&machine);
        for Connection { id, machines, reliable_until, .. } in
            Vec::from_iter(self.connections.extract_if(.., is_closed))
        {
            self.tunnels.retain(|&open| open != id);
            let due = reliable_until.into_iter().fold(self.now, Duration::max);
            machines.into_iter().for_each(|end| self.machines[end].expect(due, LinkEvent::Closed(id)));
        }
    }

    /// Whom a machine's connection leads to, if it has not left the room since.
    fn peer_on(&self, machine: usize, id: ConnectionId) -> Option<Member> {
        self.machines[machine].peers.iter().find(|(_, known)| *known == id).map(|&(peer, _)| peer)
    }

    fn connect(&mut self, machine: usize, id: ConnectionId, carrier: Carrier) -> Option<()> {
        let (offerer, answerer) = (self.machines[machine].member?, self.peer_on(machine, id)?);
        let is_refused = self.blocks_tunnels || self.server.as_ref()?.is_stock;
        if !self.is_reachable(offerer)
            || !self.is_reachable(answerer)
            || (carrier == Carrier::Tunnel && is_refused)
        {
            return None;
        }
        self.machines[answerer.machine].peers.push((offerer, id));
        self.notify(answerer.machine, 4, LinkEvent::Incoming(id));
        let trips = match carrier {
            Carrier::Tunnel => TRIPS_TO_OPEN_A_TUNNEL,
            Carrier::WebRtc => {
                (!self.blocks_webrtc && self.roll(machine) >= self.loss).then_some(TRIPS_TO_OPEN)?
            }
        };
        let (machines, reliable_until) =
            ([offerer.machine, answerer.machine], [self.now + self.one_way * trips; 2]);
        self.connections.push(Connection { id, machines, carrier, reliable_until, fragments: [0; 2] });
        for ends in [machines, [answerer.machine, offerer.machine]] {
            let [ours, theirs] = ends.map(|machine| format!("{machine} on {id:?}"));
            self.notify(ends[0], trips, LinkEvent::Connected(id, Handshake { ours, theirs }));
        }
        Some(())
    }

    fn roll(&mut self, link: usize) -> f64 {
        if link < MACHINES { self.rng.f64() } else { self.galleries.rng.f64() }
    }

    fn notify(&mut self, machine: usize, trips: u32, event: LinkEvent) {
        self.machines[machine].expect(self.now + self.one_way * trips, event);
    }

    fn is_reachable(&self, member: Member) -> bool {
        let machine = &self.machines[member.machine];
        machine.member == Some(member) && machine.cut_since.is_none()
    }

    fn number(&mut self) -> u32 {
        self.numbers_used += 1;
        self.numbers_used
    }

    fn admit(&mut self, machine: usize, request: &RoomRequest) -> Result<(), Failure> {
        if request.is_for_gallery {
            return self.admit_to_gallery(machine, request);
        }
        let member = Member { machine, number: self.number() };
        let server = self.server.as_mut().ok_or_else(unreachable)?;
        let evicted = server.enter(request, member)?;
        let others: Vec<_> = server.members().filter(|other| *other != member).collect();
        for stale in evicted {
            self.close_tunnels(stale.machine);
            if self.machines[stale.machine].member.take_if(|member| *member == stale).is_some() {
                self.notify(stale.machine, 1, LinkEvent::RoomLost(unreachable()));
            }
            self.announce_departure(stale);
        }
        self.machines[machine].member = Some(member);
        self.notify(machine, 4, LinkEvent::RoomAnswered);
        for other in others {
            if self.machines[other.machine].member == Some(other) {
                let id = ConnectionId(self.number());
                self.machines[other.machine].peers.push((member, id));
                self.notify(other.machine, 4, LinkEvent::Arrived(id));
            }
        }
        Ok(())
    }

    fn leave_room(&mut self, machine: usize) {
        self.close_tunnels(machine);
        if let Some(member) = self.machines[machine].member
            && self.is_reachable(member)
            && (self.galleries.leave(member)
                || self.server.as_mut().is_some_and(|server| server.leave(member)))
        {
            self.announce_departure(member);
        }
        let machine = &mut self.machines[machine];
        (machine.entering, machine.member, machine.peers) = (None, None, Vec::new());
        machine.arriving.retain(|(_, event)| {
            matches!(event, LinkEvent::Connected(..) | LinkEvent::Packet(..) | LinkEvent::Closed(_))
        });
    }

    fn announce_departure(&mut self, member: Member) {
        for machine in 0..self.machines.len() {
            if self.is_in_room(machine) && galleries::can_meet([machine, member.machine]) {
                let known = self.machines[machine].peers.iter().find(|(peer, _)| *peer == member);
                self.notify(machine, 2, LinkEvent::LeftRoom(known.map(|&(_, id)| id)));
            }
        }
    }
}

fn unreachable() -> Failure {
    Failure::ServerUnreachable { server: "den".into(), cause: "refused".into() }
}

/// A signaling server with one room and its galleries, and sixteen machines that can reach it and each other.
///
/// The machines are numbered from 0, which is the host's, and a higher number than 15 panics. Any invitation leads to
/// this server. Clones are the same network. Nothing travels until its clock is advanced, or the round trip is zero.
///
/// ```
/// # use std::time::Duration;
/// # use tandem_netcode::{Credentials, Lifecycle, Phase, Simulation, testing::Network};
/// fn meet<S: Simulation>(host: &Credentials, guest: &Credentials, setup: S::Setup) {
///     let network = Network::new();
///     network.set_round_trip(Duration::from_millis(100));
///     let mut host = Lifecycle::<S>::host(network.link(0), host, setup.into()).unwrap();
///     let mut guest = Lifecycle::<S>::join(network.link(1), guest);
///     for now in (0..300).map(|frame| Duration::from_secs(frame) / 60) {
///         network.advance_to(now);
///         let _orders = [host.poll(now), guest.poll(now)];
///     }
///     assert_eq!(guest.status().phase, Phase::Lobby);
/// }
/// ```
#[derive(Clone)]
pub struct Network(Arc<Mutex<World>>);

impl Default for Network {
    fn default() -> Self {
        Self::new()
    }
}

impl Network {
    /// A network with no delay and no loss, whose server is up.
    pub fn new() -> Self {
        let (server, rng) = (Some(Server::default()), fastrand::Rng::with_seed(0));
        let mut world = World { server, rng, max_fragments: usize::MAX, ..World::default() };
        world.galleries.rng.seed(0);
        Self(Arc::new(Mutex::new(world)))
    }

    pub(crate) fn world(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    /// The link of a program that has just started on `machine`, and so has ended the one before it.
    pub fn link(&self, machine: usize) -> impl Link + use<> {
        MemoryLink { network: self.clone(), machine, number: Some(self.replace_link(machine)) }
    }

    fn replace_link(&self, link: usize) -> u32 {
        self.kill(link);
        let mut world = self.world();
        world.links_made[link] += 1;
        world.links_made[link]
    }

    /// Sets the clock, which should be the one that the lifecycles are polled with.
    pub fn advance_to(&self, now: Duration) {
        self.world().now = now;
    }

    /// Sets how long a packet and its answer take, between any two machines or to the server.
    pub fn set_round_trip(&self, round_trip: Duration) {
        self.world().one_way = round_trip / 2;
    }

    /// Sets the share of packets that is lost, from 0 to 1. Others then come twice or out of order.
    pub fn set_loss(&self, loss: f64) {
        self.world().loss = loss;
    }

    /// Says whether UDP gets through. Without it, WebRTC connections die and only tunnels open.
    pub fn set_udp(&self, passes: bool) {
        let world = &mut *self.world();
        world.blocks_webrtc = !passes;
        world.connections.retain(|it| passes || it.carrier == Carrier::Tunnel);
    }

    /// Pulls a machine's cable, or puts it back. Its connections do not survive a cut of over seven seconds.
    pub fn set_cut(&self, machine: usize, is_cut: bool) {
        let world = &mut *self.world();
        for link in [machine, machine + MACHINES] {
            let cut_since = &mut world.machines[link].cut_since;
            if is_cut {
                cut_since.get_or_insert(world.now);
            } else if cut_since.take().is_some_and(|since| world.now > since + LONGEST_SURVIVED_CUT) {
                world.forget_link(link);
            }
        }
    }

    pub(crate) fn kill(&self, machine: usize) {
        let mut world = self.world();
        world.leave_room(machine);
        world.forget_link(machine);
    }
}

struct MemoryLink {
    network: Network,
    machine: usize,
    /// With `None`, it is not yet known whether it is for a room or a gallery.
    number: Option<u32>,
}

impl MemoryLink {
    /// An earlier one, such as that of a match that is still saying goodbye, must leave the machine alone.
    fn is_latest(&self, world: &World) -> bool {
        Some(world.links_made[self.machine]) == self.number
    }
}

impl Drop for MemoryLink {
    fn drop(&mut self) {
        let is_latest = self.is_latest(&self.network.world());
        if is_latest {
            self.network.kill(self.machine);
        }
    }
}

impl Link for MemoryLink {
    fn receive(&mut self) -> Option<LinkEvent> {
        let world = &mut *self.network.world();
        if !self.is_latest(world) || world.machines[self.machine].cut_since.is_some() {
            return None;
        }
        if let Some(request) = world.machines[self.machine].entering.take()
            && let Err(failure) = world.admit(self.machine, &request)
        {
            world.notify(self.machine, 4, LinkEvent::RoomLost(failure));
        }
        world.next_event(self.machine)
    }

    fn enter_room(&mut self, request: &RoomRequest) {
        if self.number.is_none() {
            self.machine += usize::from(request.is_for_gallery) * MACHINES;
            self.number = Some(self.network.replace_link(self.machine));
        }
        let mut world = self.network.world();
        world.leave_room(self.machine);
        world.machines[self.machine].entering = Some(request.clone());
    }

    fn leave_room(&mut self) {
        let mut world = self.network.world();
        if self.is_latest(&world) {
            world.leave_room(self.machine);
        }
    }

    fn ping_room(&mut self) {
        let mut world = self.network.world();
        if world.is_in_room(self.machine) {
            world.notify(self.machine, 2, LinkEvent::RoomAnswered);
        }
    }

    fn connect(&mut self, id: ConnectionId) {
        self.network.world().connect(self.machine, id, Carrier::WebRtc);
    }

    fn connect_beside(&mut self, id: ConnectionId, carrier: Carrier) -> Option<ConnectionId> {
        let world = &mut *self.network.world();
        let (peer, id) = (world.peer_on(self.machine, id)?, ConnectionId(world.number()));
        world.machines[self.machine].peers.push((peer, id));
        world.tunnels.extend((carrier == Carrier::Tunnel).then_some(id));
        world.connect(self.machine, id, carrier);
        Some(id)
    }

    fn close(&mut self, id: ConnectionId) {
        let world = &mut *self.network.world();
        world.connections.retain(|it| it.id != id);
        // What was still on its way is lost with the connection.
        for machine in &mut world.machines {
            machine.arriving.retain(|(_, event)| !matches!(event, LinkEvent::Packet(on, ..) if *on == id));
        }
    }

    fn send(&mut self, id: ConnectionId, channel: Channel, packet: Vec<u8>) {
        // How long a datagram gets is up to the game's inputs.
        let is_ours_to_bound = channel == Channel::Reliable || cfg!(test);
        assert!(packet.len() <= 800 || !is_ours_to_bound, "a narrow path would drop this");
        let world = &mut *self.network.world();
        match world.sent.get_mut(self.machine) {
            _ if !world.is_recording => {}
            Some(sent) => sent.push((channel, packet.clone())),
            None => world.galleries.sent.extend((self.machine == MACHINES).then(|| packet.clone())),
        }
        let Some(index) = world.connections.iter().position(|it| it.id == id) else { return };
        let (roll, connection) = (world.roll(self.machine), &mut world.connections[index]);
        let end = usize::from(connection.machines[1] == self.machine);
        let is_cut = connection.machines.iter().any(|&machine| world.machines[machine].cut_since.is_some());
        let (delay, loss) = world.galleries.line_between(connection.machines);
        let (roll, due) = (roll - loss, world.now + world.one_way + delay);
        let receiver = &mut world.machines[connection.machines[1 - end]];
        let due = match channel {
            Channel::Unreliable if world.is_muted.get(self.machine) == Some(&true) => return,
            // By way of the server, and in order.
            _ if connection.carrier == Carrier::Tunnel => {
                let repeat = if roll < world.loss { TCP_REPEAT_TIME } else { Duration::ZERO };
                connection.in_order(end, due + world.one_way + repeat)
            }
            Channel::Reliable if connection.fragments[end] >= world.max_fragments => return,
            Channel::Reliable => {
                // A player's fragment begins by saying that it is one, and whether it is the last.
                let is_midway = match self.machine {
                    ..MACHINES => packet.starts_with(&[0, 0]),
                    _ => packet.len() > FRAGMENT_BYTES,
                };
                connection.fragments[end] = if is_midway { connection.fragments[end] + 1 } else { 0 };
                connection.in_order(end, if roll < world.loss { due + REPEAT_TIME } else { due })
            }
            Channel::Unreliable if roll < world.loss || is_cut => return,
            Channel::Unreliable if roll > 1.0 - world.loss => {
                receiver.expect(due, LinkEvent::Packet(id, channel, packet.clone()));
                due + world.one_way * 2
            }
            Channel::Unreliable => due + world.one_way.mul_f64(roll * world.loss),
        };
        receiver.expect(due, LinkEvent::Packet(id, channel, packet));
    }

    fn path(&self, id: ConnectionId) -> Option<LinkPath> {
        let world = self.network.world();
        let direct = || world.connections.iter().any(|it| it.id == id).then_some(LinkPath::Direct);
        world.tunnels.binary_search(&id).map(|_| LinkPath::Websocket).ok().or_else(direct)
    }
}
