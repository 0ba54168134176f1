//! What an online epoch says to the partner: GGRS's messages, checkpoints, and the final tick.

use std::time::Duration;

use ggrs::Frame;

use super::checkpoints::Checkpoints;
use crate::adapter::Adapter;
use crate::connection::Connection;
use crate::wire::{Checkpoint, Control, Datagram, EpochId, EpochPacket};

pub(super) struct Exchange {
    epoch: EpochId,
    adapter: Adapter,
    checkpoints: Checkpoints,
    unsent_checkpoint: Option<Checkpoint>,
    our_final: Option<Checkpoint>,
    their_final: Option<Checkpoint>,
}

impl Exchange {
    pub(super) fn new(epoch: EpochId, adapter: Adapter) -> Self {
        let checkpoints = Checkpoints::default();
        Self { epoch, adapter, checkpoints, unsent_checkpoint: None, our_final: None, their_final: None }
    }

    pub(super) fn hear_packet(&mut self, packet: EpochPacket) {
        match packet {
            EpochPacket::Ggrs(message) => self.adapter.deliver(message),
            EpochPacket::Checkpoint(checkpoint) => self.checkpoints.add_theirs(checkpoint),
        }
    }

    pub(super) fn hear_final(&mut self, checkpoint: Checkpoint) {
        self.their_final = Some(checkpoint);
    }

    pub(super) fn add_checkpoint(&mut self, checkpoint: Checkpoint) {
        self.checkpoints.add_ours(checkpoint);
        self.unsent_checkpoint = Some(checkpoint);
    }

    /// Tells the partner, once, where our confirmed game has ended.
    pub(super) fn announce_final(
        &mut self,
        connection: &mut Connection,
        final_tick: impl Fn() -> Checkpoint,
    ) {
        if self.our_final.is_none() {
            let checkpoint = *self.our_final.insert(final_tick());
            connection.send_control(&Control::<(), ()>::Final { epoch: self.epoch, checkpoint });
        }
    }

    pub(super) fn send(&mut self, connection: &mut Connection, now: Duration) {
        let messages = self.adapter.collect(now, connection.ping().unwrap_or_default());
        // On a silent line they would only queue, and be in the way if it comes back.
        if !messages.is_empty() && connection.partner_is_present() {
            let checkpoint = self.unsent_checkpoint.take().map(EpochPacket::Checkpoint);
            let packets = messages.into_iter().map(EpochPacket::Ggrs).chain(checkpoint).collect();
            connection.send_datagram(&Datagram::Epoch(self.epoch, packets));
        }
    }

    /// Whether both have reached the same end. Until then the session has to run, because the partner may
    /// still lack our last inputs.
    pub(super) fn is_settled(&self) -> bool {
        self.our_final.is_some() && self.our_final == self.their_final
    }

    /// Whether the two confirmed games are known to differ, when ours has `frames`.
    pub(super) fn is_disputed(&self, frames: Frame) -> bool {
        self.checkpoints.first_mismatch().is_some()
            || match (self.our_final, self.their_final) {
                (Some(ours), Some(theirs)) => ours != theirs,
                (None, Some(theirs)) => frames >= theirs.frames,
                (_, None) => false,
            }
    }
}
