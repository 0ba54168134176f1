//! What can go wrong for the players, and how each fault begins and ends.

use super::checked::Checked;
use super::run::Run;
use crate::testing::server::Server;
use crate::testing::{HOST, STRANGER};
use crate::{Role, Simulation, Tick, Ticket};

/// The third desync would end the match.
const MAX_CORRUPTIONS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    Cut(Role),
    /// What they send unreliably is lost.
    Mute(Role),
    Freeze(Role),
    Crash(Role),
    NewAddress(Role),
    /// In their next epoch.
    Desync(Role),
    ServerDown,
    /// No new connection opens by it.
    WebRtcBlocked,
    UdpBlocked,
    TunnelsBlocked,
    SnapshotsBlocked,
    Stranger,
    /// A goodbye, and later a return with the same ticket.
    StepOut(Role),
    CallOff,
    NewPresence(Role),
}

/// How long a fault lasts.
pub(super) fn draw_seconds(rng: &mut fastrand::Rng) -> u32 {
    [1, 2, 4, 8, 25][usize::from(rng.u8(..5))]
}

impl Fault {
    pub(super) fn draw(rng: &mut fastrand::Rng) -> Self {
        use Fault::*;
        let role = if rng.bool() { Role::Host } else { Role::Guest };
        // It ends the match, so it is rarer than the rest.
        if rng.u8(..50) == 0 {
            return CallOff;
        }
        let of_a_player = [Cut, Cut, Mute, Freeze, Crash, Crash, StepOut, NewAddress, Desync, NewPresence];
        let of_the_network =
            [ServerDown, WebRtcBlocked, UdpBlocked, UdpBlocked, TunnelsBlocked, SnapshotsBlocked, Stranger];
        let all = [&of_a_player.map(|fault| fault(role))[..], &of_the_network].concat();
        all[usize::from(rng.u8(..all.len() as u8))]
    }

    fn is_momentary(self) -> bool {
        matches!(self, Self::NewAddress(_) | Self::Desync(_) | Self::CallOff | Self::NewPresence(_))
    }
}

impl<S: Simulation> Run<'_, S> {
    /// Begins a fault that lasts until that second, unless no promise would cover it.
    pub(super) fn strike(&mut self, fault: Fault, until: u32) {
        if self.is_fair(fault) {
            self.note(format_args!("{fault:?} at {:?}", self.phases()));
            self.begin(fault);
            self.summary.faults += 1;
            self.faults.extend((!fault.is_momentary()).then_some((fault, until)));
        }
    }

    /// Ends the faults that are over at that second.
    pub(super) fn heal(&mut self, second: u32) {
        for (fault, _) in Vec::from_iter(self.faults.extract_if(.., |(_, until)| *until <= second)) {
            self.note(format_args!("{fault:?} ends"));
            self.end(fault);
        }
    }

    pub(super) fn is_dead(&self, machine: usize) -> bool {
        let kills = |fault| matches!(fault, Fault::Crash(it) | Fault::StepOut(it) if it.seat() == machine);
        self.faults.iter().any(|&(fault, _)| kills(fault))
    }

    fn is_fair(&self, fault: Fault) -> bool {
        match fault {
            Fault::StepOut(Role::Host) if !self.guest_waits => false,
            // The game lives in memory, so one of the two has to keep it. A result that both have seen is history.
            Fault::Crash(role) | Fault::StepOut(role) => {
                let (ours, theirs) = (role.seat(), 1 - role.seat());
                let other_has_game = !self.is_dead(theirs) && self.players[theirs].game().is_some();
                !self.is_dead(ours) && other_has_game && self.players[ours].result().is_none()
            }
            Fault::Desync(_) => self.corruptions < MAX_CORRUPTIONS,
            // Once the match is over the seat is anybody's.
            Fault::Stranger => self.players[HOST].result().is_none(),
            _ => true,
        }
    }

    fn begin(&mut self, fault: Fault) {
        let network = &self.network;
        match fault {
            Fault::Cut(role) => network.set_cut(role.seat(), true),
            Fault::Mute(role) => network.world().is_muted[role.seat()] = true,
            Fault::Freeze(role) => self.is_frozen[role.seat()] = true,
            Fault::Crash(role) => {
                network.kill(role.seat());
                (self.players[role.seat()].broadcaster, self.is_frozen[role.seat()]) = (None, true);
            }
            Fault::StepOut(role) => {
                let player = &mut self.players[role.seat()];
                player.broadcaster.iter_mut().for_each(|broadcaster| broadcaster.leave(&player.lifecycle));
                player.lifecycle.step_out();
                self.audience.host_has_left |= role == Role::Host;
            }
            Fault::CallOff => self.players[HOST].lifecycle.call_off(),
            Fault::NewPresence(role) => {
                self.presences[role.seat()] += 1;
                self.players[role.seat()].lifecycle.set_presence(&self.presences[role.seat()]);
            }
            Fault::NewAddress(role) => network.world().change_address(role.seat()),
            Fault::Desync(role) => {
                let player = &mut self.players[role.seat()];
                let tick = player.game().map_or(0, |it| S::tick(&it.state.game).0) + self.rng.u32(1..600);
                player.lifecycle.corrupt(Checked::corruption(Tick(tick)));
                self.corruptions += 1;
            }
            Fault::ServerDown => network.world().replace_server(None),
            Fault::WebRtcBlocked => network.world().blocks_webrtc = true,
            Fault::UdpBlocked => network.set_udp(false),
            Fault::TunnelsBlocked => network.world().blocks_tunnels = true,
            Fault::SnapshotsBlocked => network.world().max_fragments = 2,
            Fault::Stranger => self.stranger = Some(self.launch(STRANGER, Ticket::random())),
        }
    }

    pub(super) fn end(&mut self, fault: Fault) {
        let network = &self.network;
        match fault {
            Fault::Cut(role) => network.set_cut(role.seat(), false),
            Fault::Mute(role) => network.world().is_muted[role.seat()] = false,
            Fault::Freeze(role) => self.is_frozen[role.seat()] = self.is_dead(role.seat()),
            Fault::Crash(role) | Fault::StepOut(role) => self.restart(role.seat()),
            Fault::ServerDown => {
                let server = if self.is_stock { Server::stock() } else { Server::default() };
                network.world().replace_server(Some(server));
            }
            Fault::WebRtcBlocked | Fault::UdpBlocked => network.set_udp(self.has_udp),
            Fault::TunnelsBlocked => network.world().blocks_tunnels = false,
            Fault::SnapshotsBlocked => network.world().unblock_messages(),
            Fault::Stranger => self.stranger = None,
            Fault::NewAddress(_) | Fault::Desync(_) | Fault::CallOff | Fault::NewPresence(_) => {}
        }
    }
}
