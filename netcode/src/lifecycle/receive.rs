//! Handing each thing that the transport brings to the part that it is for.

use super::{Lifecycle, Notice, Resync, Stage};
use crate::protocol::{ControlMessage, ControlMessageOf, GoodbyeReason};
use crate::transport::Incoming;
use crate::{Failure, Simulation};

impl<S: Simulation> Lifecycle<S> {
    pub(super) fn receive_all(&mut self) -> Result<(), Failure> {
        while let Some(transport) = &mut self.transport {
            let runner = &mut self.runner;
            // Somebody who has never had our game has no claim on the seat.
            let holds_seat =
                self.lost.awaited.is_some() || (runner.is_shared && runner.confirmed().is_some());
            let awaits_snapshot = matches!(self.resync, Resync::BaselineSent(..) | Resync::Following(_))
                || runner.shared_epoch().is_some_and(|(epoch, _)| !epoch.has_confirmed_a_tick());
            transport.set_busy(awaits_snapshot);
            runner.stats.path = transport.path();
            runner.stats.ping = transport.ping().or(runner.stats.ping);
            match transport.receive::<S>(self.clock.now, holds_seat) {
                None => break,
                Some(_) if runner.is_closed() => {}
                Some(Incoming::Connected) => {
                    self.presence.reconnect();
                    self.require_resync();
                }
                Some(Incoming::Message(message)) => self.receive_message(message)?,
                Some(Incoming::Epoch(id, packets)) => {
                    if let Stage::Playing(epoch) = &mut runner.stage {
                        epoch.receive_packets(id, packets);
                    }
                }
                Some(Incoming::Trouble(failure)) => self.receive_trouble(failure)?,
            }
        }
        Ok(())
    }

    /// Whatever does not fit the stage or the sender's role is late or false, and is ignored.
    fn receive_message(&mut self, message: ControlMessageOf<S>) -> Result<(), Failure> {
        use ControlMessage::*;
        match message {
            Propose { revision, settings } if self.is_in_lobby() && self.is_guest() => {
                self.lobby.offer(revision, settings);
                self.send_seat_options();
            }
            SeatOptions { revision, options } if self.is_in_lobby() && !self.is_guest() => {
                self.lobby.grant_guests_options(revision, &options);
            }
            Ready { revision, ready } if self.is_in_lobby() => self.lobby.receive_ready(revision, ready),
            Propose { .. } | SeatOptions { .. } | Ready { .. } => {}

            ResyncRequest => self.receive_resync_request(),
            Baseline { epoch, snapshot } => self.receive_baseline(epoch, &snapshot)?,
            BaselineAck { epoch } => self.receive_baseline_ack(epoch),
            Resync { epoch, state } => self.receive_peer_state(epoch, state),
            Start { plan, id, settings, is_called_off, game } => {
                self.receive_start(plan, id, settings, is_called_off, &game)?;
            }
            Presence(bytes) => self.presence.receive(bytes),

            Final { epoch, checksum } => {
                if let Stage::Playing(playing) = &mut self.runner.stage {
                    playing.receive_final(epoch, checksum);
                }
                // The partner's next packet may already be about the next match.
                self.update_epoch();
            }
            Desync { epoch, checksums } => {
                if self.runner.shared_epoch().is_some_and(|(_, plan)| plan.id == epoch) {
                    self.begin_desync_report();
                }
                if let Some(answer) = self.desyncs.receive_checksums(epoch, &checksums) {
                    self.send(&answer);
                }
            }
            DesyncState { epoch, snapshot } => {
                if self.desyncs.receive_state(epoch, &snapshot) {
                    self.finish_desync_report();
                }
            }

            Goodbye(GoodbyeReason::KeepsDesyncing(tick)) => self.give_up_on_desyncs(tick),
            Goodbye(GoodbyeReason::Stalled) => self.give_up_on_partner(Failure::Stalled)?,
            Goodbye(GoodbyeReason::Removed) if self.is_guest() => return Err(Failure::Removed),
            Goodbye(reason) => {
                self.waits_for_host &= reason != GoodbyeReason::Left;
                self.require_resync();
                self.events.notify(Notice::PartnerLeft);
            }
        }
        Ok(())
    }

    /// Trouble ends only what has not begun: a guest's first try, or a host's room that never opened.
    fn receive_trouble(&mut self, failure: Failure) -> Result<(), Failure> {
        let is_the_servers = matches!(
            failure,
            Failure::ServerUnreachable { .. } | Failure::ServerRefused { .. } | Failure::RoomFull { .. }
        );
        let has_begun =
            self.confirmed().is_some() || self.transport.as_ref().is_some_and(|it| it.has_connected());
        if !has_begun && (is_the_servers || self.is_guest()) {
            return Err(failure);
        }
        self.events.notify_trouble(failure);
        Ok(())
    }
}
