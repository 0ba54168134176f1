//! What an online epoch exchanges with the partner: GGRS's messages, confirmed checksums, and the final tick.

use std::time::Duration;

use ggrs::Frame;

use super::checksums::Checksums;
use crate::protocol::{ConfirmedChecksum, ControlMessage, Datagram, EpochId, EpochPacket};
use crate::session::Adapter;
use crate::transport::Transport;

pub(super) struct Remote {
    epoch: EpochId,
    adapter: Adapter,
    checksums: Checksums,
    unsent_checksum: Option<ConfirmedChecksum>,
    our_final: Option<ConfirmedChecksum>,
    their_final: Option<ConfirmedChecksum>,
}

impl Remote {
    pub(super) fn new(epoch: EpochId, adapter: Adapter) -> Self {
        let checksums = Checksums::default();
        Self { epoch, adapter, checksums, unsent_checksum: None, our_final: None, their_final: None }
    }

    pub(super) fn receive_packet(&mut self, packet: EpochPacket) {
        match packet {
            EpochPacket::Ggrs(message) => self.adapter.deliver(message),
            EpochPacket::Checksum(checksum) => self.checksums.add_theirs(checksum),
        }
    }

    pub(super) fn receive_final(&mut self, checksum: ConfirmedChecksum) {
        self.their_final = Some(checksum);
    }

    pub(super) fn add_checksum(&mut self, checksum: ConfirmedChecksum) {
        self.checksums.add_ours(checksum);
        self.unsent_checksum = Some(checksum);
    }

    /// Tells the partner, once, where our confirmed game has ended.
    pub(super) fn send_final(&mut self, transport: &mut Transport, last: impl Fn() -> ConfirmedChecksum) {
        if self.our_final.is_none() {
            let checksum = *self.our_final.insert(last());
            transport.send_control(&ControlMessage::<(), ()>::Final { epoch: self.epoch, checksum });
        }
    }

    pub(super) fn send(&mut self, transport: &mut Transport, now: Duration) {
        let messages = self.adapter.collect(now, transport.ping().unwrap_or_default());
        // On a silent connection they would only queue, and be in the way if it comes back.
        if !messages.is_empty() && transport.partner_is_present() {
            let checksum = self.unsent_checksum.take().map(EpochPacket::Checksum);
            let packets = messages.into_iter().map(EpochPacket::Ggrs).chain(checksum).collect();
            transport.send_datagram(&Datagram::Epoch(self.epoch, packets));
        }
    }

    /// Whether both have reached the same end. Until then the session has to run, because the partner may
    /// still lack our last inputs.
    pub(super) fn is_complete(&self) -> bool {
        self.our_final.is_some() && self.our_final == self.their_final
    }

    /// Whether the two confirmed games are known to differ, when ours has `frames`.
    pub(super) fn has_desynced(&self, frames: Frame) -> bool {
        self.checksums.first_mismatch().is_some()
            || match (self.our_final, self.their_final) {
                (Some(ours), Some(theirs)) => ours != theirs,
                (None, Some(theirs)) => frames >= theirs.frames,
                (_, None) => false,
            }
    }
}
