//! A link in memory and in virtual time, as bad as a test asks for.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use crate::{Channel, Link, LinkEvent, Path};

/// What lies between the two seats.
#[derive(Default)]
pub(crate) struct Wires {
    pub(crate) now: Duration,
    pub(crate) one_way: Duration,
    /// The share of unreliable packets that is lost. As many again come twice, the second time late.
    pub(crate) loss: f64,
    /// While it is cut, a seat's unreliable packets are lost and its reliable ones wait.
    pub(crate) cut_from: [bool; 2],
    /// Everything that each seat has sent.
    pub(crate) sent: [Vec<(Channel, Vec<u8>)>; 2],
    arriving: [Vec<(Duration, LinkEvent)>; 2],
    dice: Option<fastrand::Rng>,
}

#[derive(Clone, Default)]
pub(crate) struct Network(Arc<Mutex<Wires>>);

impl Network {
    pub(crate) fn wires(&self) -> MutexGuard<'_, Wires> {
        self.0.lock().unwrap()
    }

    pub(crate) fn end(&self, seat: usize) -> End {
        End { network: self.clone(), seat }
    }

    /// Makes these things happen to a seat at once.
    pub(crate) fn tell(&self, seat: usize, events: impl IntoIterator<Item = LinkEvent>) {
        self.wires().arriving[seat].extend(events.into_iter().map(|event| (Duration::ZERO, event)));
    }

    pub(crate) fn seed(&self, seed: u64) {
        self.wires().dice = Some(fastrand::Rng::with_seed(seed));
    }
}

pub(crate) struct End {
    network: Network,
    seat: usize,
}

impl Link for End {
    fn receive(&mut self) -> Option<LinkEvent> {
        let wires = &mut *self.network.wires();
        let arriving = &mut wires.arriving[self.seat];
        let is_cut = wires.cut_from[1 - self.seat];
        let index = arriving.iter().position(|(due, _)| *due <= wires.now && !is_cut)?;
        Some(arriving.remove(index).1)
    }

    fn send(&mut self, channel: Channel, packet: Vec<u8>) {
        assert!(packet.len() <= 65_536, "matchbox would drop this");
        let wires = &mut *self.network.wires();
        wires.sent[self.seat].push((channel, packet.clone()));
        let roll = wires.dice.as_mut().map_or(0.5, fastrand::Rng::f64);
        let trips: &[u32] = match channel {
            Channel::Unreliable if roll < wires.loss || wires.cut_from[self.seat] => &[],
            Channel::Unreliable if roll > 1.0 - wires.loss => &[1, 3],
            _ => &[1],
        };
        for &trip in trips {
            let due = wires.now + wires.one_way * trip;
            wires.arriving[1 - self.seat].push((due, LinkEvent::Packet(channel, packet.clone())));
        }
    }

    fn path(&self) -> Option<Path> {
        Some(Path::Direct)
    }
}
