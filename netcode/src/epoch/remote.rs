//! What an online epoch exchanges with the partner: GGRS's messages, confirmed checksums, and the final tick.
//!
//! The checksums compare the two confirmed games, which GGRS's own check never sees.

use std::collections::VecDeque;
use std::time::Duration;

use ggrs::Frame;

use super::history::History;
use super::timeline::Timeline;
use crate::Simulation;
use crate::protocol::{ConfirmedChecksum, ControlMessage, Datagram, EpochPacket, EpochPlan};
use crate::session::{Adapter, Socket};
use crate::transport::Transport;

/// Frames between confirmed checksums. They travel unreliably: a difference lasts, so the next one finds it too.
const CHECKSUM_INTERVAL: Frame = 10;
/// One peer's confirmed game is never more than a few checksums ahead of the other's.
const CHECKSUMS_KEPT: usize = 16;

pub(super) struct Remote<S: Simulation> {
    pub(super) plan: EpochPlan,
    pub(super) history: History<S>,
    pub(super) checksums: Checksums,
    adapter: Adapter,
}

impl<S: Simulation> Remote<S> {
    pub(super) fn new(plan: EpochPlan, socket: Socket, first: S::State) -> Self {
        let adapter = Adapter::new(socket, plan.input_delay);
        Self { plan, history: History::new(first), checksums: Checksums::default(), adapter }
    }

    pub(super) fn receive(&mut self, packet: EpochPacket) {
        match packet {
            EpochPacket::Ggrs(message) => self.adapter.deliver(message),
            EpochPacket::Checksum(checksum) => self.checksums.add_theirs(checksum),
        }
    }

    /// Takes note of the frame that `timeline` has just committed.
    pub(super) fn record(&mut self, timeline: &Timeline<S>) {
        self.history.add(timeline.confirmed.state.clone());
        if timeline.frames % CHECKSUM_INTERVAL == 0 {
            self.checksums.add_ours(timeline.checksum());
        }
    }

    /// Sends the packet that is due, and tells the partner once where our confirmed game has ended.
    pub(super) fn send(&mut self, transport: &mut Transport, timeline: &Timeline<S>, now: Duration) {
        let messages = self.adapter.collect(now, transport.ping().unwrap_or_default());
        // On a silent connection they would only queue, and be in the way if it comes back.
        if !messages.is_empty() && transport.partner_is_present() {
            let checksum = self.checksums.unsent.take().map(EpochPacket::Checksum);
            let packets = messages.into_iter().map(EpochPacket::Ggrs).chain(checksum).collect();
            transport.send_datagram(&Datagram::Epoch(self.plan.id, packets));
        }
        if timeline.confirmed.has_ended() && self.checksums.our_final.is_none() {
            let checksum = *self.checksums.our_final.insert(timeline.checksum());
            transport.send_control(&ControlMessage::<(), ()>::Final { epoch: self.plan.id, checksum });
        }
    }
}

/// The latest checksums of both confirmed games.
#[derive(Default)]
pub(super) struct Checksums {
    ours: VecDeque<ConfirmedChecksum>,
    theirs: VecDeque<ConfirmedChecksum>,
    is_contradicted: bool,
    unsent: Option<ConfirmedChecksum>,
    our_final: Option<ConfirmedChecksum>,
    pub(super) their_final: Option<ConfirmedChecksum>,
}

impl Checksums {
    fn add_ours(&mut self, checksum: ConfirmedChecksum) {
        self.is_contradicted |= contradicts(&self.theirs, checksum);
        keep(&mut self.ours, *self.unsent.insert(checksum));
    }

    fn add_theirs(&mut self, checksum: ConfirmedChecksum) {
        self.is_contradicted |= contradicts(&self.ours, checksum);
        keep(&mut self.theirs, checksum);
    }

    /// Until they do, the session has to run, because the partner may still lack our last inputs.
    pub(super) fn agree_on_the_end(&self) -> bool {
        self.our_final.is_some() && self.our_final == self.their_final
    }

    /// Whether the two games are known to differ, when ours has `frames`.
    pub(super) fn differ(&self, frames: Frame) -> bool {
        let ends_differ = match (self.our_final, self.their_final) {
            (Some(ours), Some(theirs)) => ours != theirs,
            (None, Some(theirs)) => frames >= theirs.frames,
            (_, None) => false,
        };
        ends_differ || self.is_contradicted
    }
}

fn contradicts(recent: &VecDeque<ConfirmedChecksum>, new: ConfirmedChecksum) -> bool {
    recent.iter().any(|old| old.frames == new.frames && old.checksum != new.checksum)
}

fn keep(recent: &mut VecDeque<ConfirmedChecksum>, checksum: ConfirmedChecksum) {
    recent.truncate(CHECKSUMS_KEPT - 1);
    recent.push_front(checksum);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_checksums_of_the_same_frame_are_compared() {
        let at = |frames, checksum| ConfirmedChecksum { frames, checksum };
        for (first, second) in [
            (Checksums::add_ours as fn(&mut _, _), Checksums::add_theirs as fn(&mut _, _)),
            (Checksums::add_theirs, Checksums::add_ours),
        ] {
            let mut checksums = Checksums::default();
            [at(30, 1), at(60, 2)].into_iter().for_each(|checksum| first(&mut checksums, checksum));
            second(&mut checksums, at(30, 1));
            assert!(!checksums.differ(30));
            second(&mut checksums, at(60, 3));
            assert!(checksums.differ(60));
        }
    }
}
