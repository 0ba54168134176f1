//! A server and the lines between machines, in memory and in virtual time, as bad as a test asks for.
//!
//! It fails as the real thing does: a call that is lost says nothing, a cut closes nothing, and a line that has
//! been cut for long stays dead.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use super::server::{Server, Visit};
use crate::{Channel, ConnectionId, Failure, Handshake, Link, LinkEvent, LinkPath, RoomRequest};

const LONGEST_SURVIVED_CUT: Duration = Duration::from_secs(7);
/// How long the reliable channel takes to repeat a lost packet.
const REPEAT_TIME: Duration = Duration::from_secs(1);
/// One-way trips from a call to open channels.
const TRIPS_TO_OPEN: u32 = 16;

#[derive(Default)]
struct Machine {
    cut_since: Option<Duration>,
    dialling: Option<RoomRequest>,
    visit: Option<Visit>,
    /// Whom it has met during this visit.
    peers: Vec<(Visit, ConnectionId)>,
    arriving: Vec<(Duration, LinkEvent)>,
}

struct Wire {
    line: ConnectionId,
    machines: [usize; 2],
    /// When the last reliable packet from each end is due.
    reliable_until: [Duration; 2],
    /// How many pieces of a control each end has sent.
    pieces: [usize; 2],
}

pub(crate) struct World {
    pub(crate) now: Duration,
    pub(crate) one_way: Duration,
    /// The share of packets that is lost. Of the unreliable ones, as many again come twice, the second time late.
    pub(crate) loss: f64,
    /// While this is set, a machine's unreliable packets are lost.
    pub(crate) is_muted: [bool; 3],
    pub(crate) blocks_lines: bool,
    /// A line's reliable channel gets stuck for good at a control of more pieces than this. Pings go on passing.
    pub(crate) longest_control: usize,
    pub(crate) dice: fastrand::Rng,
    /// Everything that each machine has sent on a line.
    pub(crate) sent: [Vec<(Channel, Vec<u8>)>; 3],
    server: Option<Server>,
    machines: [Machine; 3],
    wires: Vec<Wire>,
    numbers_used: u32,
    links_made: [u32; 3],
}

impl World {
    /// Kills the server, and starts any other in its place.
    pub(crate) fn replace_server(&mut self, server: Option<Server>) {
        self.server = server;
        for machine in 0..self.machines.len() {
            if self.machines[machine].visit.take().is_some() {
                self.tell(machine, 1, LinkEvent::RoomLost(unreachable()));
            }
        }
    }

    pub(crate) fn is_in_room(&self, machine: usize) -> bool {
        self.machines[machine].visit.is_some()
    }

    pub(crate) fn cut(&mut self, machine: usize) {
        self.machines[machine].cut_since.get_or_insert(self.now);
    }

    pub(crate) fn heal(&mut self, machine: usize) {
        if self.machines[machine]
            .cut_since
            .take()
            .is_some_and(|since| self.now > since + LONGEST_SURVIVED_CUT)
        {
            self.change_address(machine);
        }
    }

    /// Lets controls of any length through. A line that is stuck on one stays dead.
    pub(crate) fn unblock_controls(&mut self) {
        self.wires.retain(|wire| wire.pieces.iter().all(|&pieces| pieces < self.longest_control));
        self.longest_control = usize::MAX;
    }

    /// Its connections die without a word to anybody.
    pub(crate) fn change_address(&mut self, machine: usize) {
        self.wires.retain(|wire| !wire.machines.contains(&machine));
        let dialling = self.machines[machine].dialling.take();
        self.machines[machine] =
            Machine { dialling, cut_since: self.machines[machine].cut_since, ..Machine::default() };
    }

    /// Makes a packet arrive on each of a machine's lines.
    pub(crate) fn inject(&mut self, machine: usize, channel: Channel, packet: &[u8]) {
        let lines = self.wires.iter().filter(|wire| wire.machines.contains(&machine)).map(|wire| wire.line);
        let packets = lines.map(|line| (self.now, LinkEvent::Packet(line, channel, packet.to_vec())));
        self.machines[machine].arriving.extend(packets);
    }

    fn tell(&mut self, machine: usize, trips: u32, event: LinkEvent) {
        self.machines[machine].arriving.push((self.now + self.one_way * trips, event));
    }

    fn is_reachable(&self, visit: Visit) -> bool {
        self.machines[visit.machine].visit == Some(visit) && self.machines[visit.machine].cut_since.is_none()
    }

    fn number(&mut self) -> u32 {
        self.numbers_used += 1;
        self.numbers_used
    }

    fn admit(&mut self, machine: usize, entry: &RoomRequest) -> Result<(), Failure> {
        let visit = Visit { machine, number: self.number() };
        let server = self.server.as_mut().ok_or_else(unreachable)?;
        let evicted = server.enter(entry, visit)?;
        let others: Vec<_> = server.visits().filter(|other| *other != visit).collect();
        for stale in evicted {
            if self.machines[stale.machine].visit.take_if(|visit| *visit == stale).is_some() {
                self.tell(stale.machine, 1, LinkEvent::RoomLost(unreachable()));
            }
            self.announce_departure(stale);
        }
        self.machines[machine].visit = Some(visit);
        self.tell(machine, 4, LinkEvent::RoomAnswered);
        for other in others {
            if self.machines[other.machine].visit == Some(other) {
                let line = ConnectionId(self.number());
                self.machines[other.machine].peers.push((visit, line));
                self.tell(other.machine, 4, LinkEvent::Arrived(line));
            }
        }
        Ok(())
    }

    fn leave_room(&mut self, machine: usize) {
        if let Some(visit) = self.machines[machine].visit
            && self.is_reachable(visit)
            && self.server.as_mut().is_some_and(|server| server.leave(visit))
        {
            self.announce_departure(visit);
        }
        let machine = &mut self.machines[machine];
        (machine.visit, machine.peers) = (None, Vec::new());
        machine.arriving.retain(|(_, event)| {
            matches!(event, LinkEvent::Connected(..) | LinkEvent::Packet(..) | LinkEvent::Closed(_))
        });
    }

    fn announce_departure(&mut self, visit: Visit) {
        for machine in 0..self.machines.len() {
            if self.is_in_room(machine) {
                let known = self.machines[machine].peers.iter().find(|(peer, _)| *peer == visit);
                self.tell(machine, 2, LinkEvent::LeftRoom(known.map(|&(_, line)| line)));
            }
        }
    }
}

fn unreachable() -> Failure {
    Failure::ServerUnreachable { server: "den".into(), cause: "refused".into() }
}

/// A signaling server with one room, and three machines that can reach it and each other. Machine 0 is the host's.
///
/// Clones are the same network. Nothing travels until its clock is advanced, or the round trip is zero.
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
        Self(Arc::new(Mutex::new(World {
            now: Duration::ZERO,
            one_way: Duration::ZERO,
            links_made: [0; 3],
            loss: 0.0,
            is_muted: [false; 3],
            blocks_lines: false,
            longest_control: usize::MAX,
            dice: fastrand::Rng::with_seed(0),
            sent: Default::default(),
            server: Some(Server::default()),
            machines: Default::default(),
            wires: Vec::new(),
            numbers_used: 0,
        })))
    }

    pub(crate) fn world(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    /// The link of a program that has just started on `machine`, and so has ended the one before it.
    pub fn link(&self, machine: usize) -> impl Link + use<> {
        self.kill(machine);
        let mut world = self.world();
        world.links_made[machine] += 1;
        End { network: self.clone(), machine, number: world.links_made[machine] }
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

    /// Pulls a machine's cable, or puts it back. Its connections do not survive a cut of over seven seconds.
    pub fn set_cut(&self, machine: usize, is_cut: bool) {
        if is_cut { self.world().cut(machine) } else { self.world().heal(machine) }
    }

    pub(crate) fn kill(&self, machine: usize) {
        let mut world = self.world();
        world.leave_room(machine);
        world.machines[machine].dialling = None;
        world.change_address(machine);
    }
}

struct End {
    network: Network,
    machine: usize,
    number: u32,
}

impl Drop for End {
    fn drop(&mut self) {
        let is_latest = self.network.world().links_made[self.machine] == self.number;
        if is_latest {
            self.network.kill(self.machine);
        }
    }
}

impl Link for End {
    fn receive(&mut self) -> Option<LinkEvent> {
        let world = &mut *self.network.world();
        if world.machines[self.machine].cut_since.is_some() {
            return None;
        }
        if let Some(entry) = world.machines[self.machine].dialling.take()
            && let Err(failure) = world.admit(self.machine, &entry)
        {
            world.tell(self.machine, 4, LinkEvent::RoomLost(failure));
        }
        let is_held_up = |event: &LinkEvent| {
            let LinkEvent::Packet(line, ..) = event else { return false };
            let mut machines =
                world.wires.iter().filter(|wire| wire.line == *line).flat_map(|wire| wire.machines);
            machines.any(|machine| world.machines[machine].cut_since.is_some())
        };
        let arriving = world.machines[self.machine].arriving.iter().enumerate();
        let due = arriving.filter(|(_, (due, event))| *due <= world.now && !is_held_up(event));
        let (index, _) = due.min_by_key(|(_, (due, _))| *due)?;
        Some(world.machines[self.machine].arriving.remove(index).1)
    }

    fn enter_room(&mut self, entry: &RoomRequest) {
        let mut world = self.network.world();
        world.leave_room(self.machine);
        world.machines[self.machine].dialling = Some(entry.clone());
    }

    fn leave_room(&mut self) {
        let mut world = self.network.world();
        world.leave_room(self.machine);
        world.machines[self.machine].dialling = None;
    }

    fn ping_room(&mut self) {
        let mut world = self.network.world();
        if world.is_in_room(self.machine) {
            world.tell(self.machine, 2, LinkEvent::RoomAnswered);
        }
    }

    fn connect(&mut self, line: ConnectionId) {
        let world = &mut *self.network.world();
        let Machine { visit: Some(caller), ref peers, .. } = world.machines[self.machine] else { return };
        let Some(&(callee, _)) = peers.iter().find(|(_, known)| *known == line) else { return };
        if !world.is_reachable(caller) || !world.is_reachable(callee) {
            return;
        }
        world.machines[callee.machine].peers.push((caller, line));
        world.tell(callee.machine, 4, LinkEvent::Incoming(line));
        if !world.blocks_lines && world.dice.f64() >= world.loss {
            let (machines, opens_at) =
                ([caller.machine, callee.machine], world.now + world.one_way * TRIPS_TO_OPEN);
            world.wires.push(Wire { line, machines, reliable_until: [opens_at; 2], pieces: [0; 2] });
            for ends in [machines, [callee.machine, caller.machine]] {
                let [ours, theirs] = ends.map(|machine| format!("{machine} on {line:?}"));
                world.tell(ends[0], TRIPS_TO_OPEN, LinkEvent::Connected(line, Handshake { ours, theirs }));
            }
        }
    }

    fn close(&mut self, line: ConnectionId) {
        let world = &mut *self.network.world();
        world.wires.retain(|wire| wire.line != line);
        // What was still on its way is lost with the line.
        for machine in &mut world.machines {
            machine.arriving.retain(|(_, event)| !matches!(event, LinkEvent::Packet(on, ..) if *on == line));
        }
    }

    fn send(&mut self, line: ConnectionId, channel: Channel, packet: Vec<u8>) {
        assert!(packet.len() <= 800, "a narrow path would drop this");
        let world = &mut *self.network.world();
        world.sent[self.machine].push((channel, packet.clone()));
        let Some(wire) = world.wires.iter_mut().find(|wire| wire.line == line) else { return };
        let end = usize::from(wire.machines[1] == self.machine);
        let is_cut = wire.machines.iter().any(|&machine| world.machines[machine].cut_since.is_some());
        let (roll, due) = (world.dice.f64(), world.now + world.one_way);
        let arrivals = match channel {
            Channel::Reliable if wire.pieces[end] >= world.longest_control => vec![],
            Channel::Reliable => {
                // A piece begins by saying whether it is the last.
                wire.pieces[end] = if packet[0] == 0 { wire.pieces[end] + 1 } else { 0 };
                let due = if roll < world.loss { due + REPEAT_TIME } else { due };
                wire.reliable_until[end] = wire.reliable_until[end].max(due);
                vec![wire.reliable_until[end]]
            }
            Channel::Unreliable if roll < world.loss || is_cut || world.is_muted[self.machine] => vec![],
            Channel::Unreliable if roll > 1.0 - world.loss => vec![due, due + world.one_way * 2],
            Channel::Unreliable => vec![due + world.one_way.mul_f64(roll * world.loss)],
        };
        let events = arrivals.into_iter().map(|due| (due, LinkEvent::Packet(line, channel, packet.clone())));
        world.machines[wire.machines[1 - end]].arriving.extend(events);
    }

    fn path(&self, _: ConnectionId) -> Option<LinkPath> {
        Some(LinkPath::Direct)
    }
}
