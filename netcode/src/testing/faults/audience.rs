//! The spectators of a seed: honest and hostile, on bad lines, and with faults of their own.

use std::time::Duration;

use super::checked::Checked;
use super::fault::draw_seconds;
use super::promise::{Log, Promise, require};
use crate::link::Gallery;
use crate::spectating::mischief::{MISCHIEF, Mischief};
use crate::testing::{Network, STRANGER, TICK, credentials};
use crate::{Invitation, Shown, Simulation, Spectator, SpectatorPhase, TICKS_PER_SECOND, Ticket, WatchEnd};

const SECONDS_A_FAULT: u32 = 16;
/// How soon somebody who is turned away at the door tries again.
const RETRY_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
enum Fault {
    Cut,
    Freeze,
    /// The program is started again.
    Reload,
}

struct Viewer<S: Simulation> {
    machine: usize,
    /// The spectators', or the players'.
    invitation: Invitation,
    mischief: Option<Mischief>,
    spectator: Option<Spectator<Checked<S>>>,
    opens_at: Option<Duration>,
    cut_until: Option<Duration>,
    frozen_until: Duration,
    /// Whether this program has been shown a game.
    was_in: bool,
    /// The checksum of the last that it has been shown.
    result: Option<u64>,
}

pub(super) struct Audience<S: Simulation> {
    network: Network,
    viewers: Vec<Viewer<S>>,
    rng: fastrand::Rng,
    /// Whether the faults are over. The lines stay bad.
    pub(super) is_spared: bool,
    pub(super) host_has_left: bool,
}

impl<S: Simulation> Audience<S> {
    pub(super) fn new(network: &Network, count: usize, host: &Ticket, mut rng: fastrand::Rng) -> Self {
        network.world().galleries.rng = rng.fork();
        let room = credentials("", Some(*host)).invitation;
        let viewers = Vec::from_iter((0..count).map(|number| {
            let machine = STRANGER + 1 + number;
            network.worsen_spectators_line(machine, Duration::from_millis(rng.u64(..300)), rng.f64() * 0.15);
            let code = if rng.u8(..4) == 0 { room.code } else { Gallery::of(host).code };
            // The first is always honest, and of the others one in three is not.
            let mischief =
                MISCHIEF.get(usize::from(rng.u8(..3 * MISCHIEF.len() as u8))).filter(|_| number > 0);
            Viewer {
                machine,
                invitation: Invitation { code, ..room.clone() },
                mischief: mischief.copied(),
                spectator: None,
                opens_at: Some(Duration::from_secs(1 << rng.u8(..6)) - Duration::from_secs(1)),
                cut_until: None,
                frozen_until: Duration::ZERO,
                was_in: false,
                result: None,
            }
        }));
        Self { network: network.clone(), viewers, rng, is_spared: false, host_has_left: false }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.viewers.is_empty()
    }

    /// An honest spectator who has yet to be shown the result with this checksum.
    pub(super) fn straggler(&self, result: u64) -> Option<(usize, Option<SpectatorPhase>)> {
        let number = self.viewers.iter().position(|it| it.mischief.is_none() && it.result != Some(result))?;
        Some((number, self.viewers[number].spectator.as_ref().map(Spectator::phase)))
    }

    /// Returns how many ticks the honest ones have been shown.
    pub(super) fn frame(&mut self, now: Duration, log: &mut Log) -> u32 {
        let mut ticks = 0;
        for (number, viewer) in self.viewers.iter_mut().enumerate() {
            if !self.is_spared && self.rng.u32(..SECONDS_A_FAULT * TICKS_PER_SECOND) == 0 {
                let fault = [Fault::Cut, Fault::Freeze, Fault::Reload][usize::from(self.rng.u8(..3))];
                let time = Duration::from_secs(draw_seconds(&mut self.rng).into());
                log.note(now, format_args!("spectator {number}: {fault:?} for {time:?}"));
                viewer.begin(fault, now + time, &self.network);
            }
            if viewer.cut_until.take_if(|until| self.is_spared || now >= *until).is_some() {
                self.network.set_cut(viewer.machine, false);
            }
            if viewer.opens_at.take_if(|due| now >= *due).is_some() {
                viewer.open(&self.network);
            }
            if self.is_spared || now >= viewer.frozen_until {
                ticks += viewer.frame(now) * u32::from(viewer.mischief.is_none());
            }
            if let Some(SpectatorPhase::Ended(end)) = viewer.spectator.as_ref().map(Spectator::phase) {
                let is_fair = end == WatchEnd::Full || (end == WatchEnd::HostLeft && self.host_has_left);
                require(
                    is_fair || !viewer.was_in || viewer.mischief.is_some(),
                    Promise::SpectatorsSeeTheEnd,
                    || format!("spectator {number} is lost to {end:?}"),
                );
                (viewer.spectator, viewer.opens_at) = (None, Some(now + RETRY_TIME));
            }
        }
        ticks
    }
}

impl<S: Simulation> Viewer<S> {
    fn begin(&mut self, fault: Fault, until: Duration, network: &Network) {
        match fault {
            Fault::Cut => {
                network.set_cut(self.machine, true);
                self.cut_until = Some(until);
            }
            Fault::Freeze => self.frozen_until = until,
            Fault::Reload => self.opens_at = self.opens_at.or(Some(Duration::ZERO)),
        }
    }

    fn open(&mut self, network: &Network) {
        let honest = network.link_to_either(self.machine);
        let link = match self.mischief {
            Some(mischief) => mischief.on(honest, self.machine as u64),
            None => honest.into(),
        };
        self.spectator = Some(Spectator::new(link, self.invitation.clone(), "Di"));
        (self.was_in, self.result, self.frozen_until) = Default::default();
    }

    /// Returns how many ticks it has shown.
    fn frame(&mut self, now: Duration) -> u32 {
        let (Some(spectator), mut ticks) = (&mut self.spectator, 0) else { return 0 };
        spectator.poll(now);
        spectator.play(TICK, &mut |shown, game| match shown {
            Shown::Started => self.was_in = true,
            Shown::Stepped => ticks += 1,
            Shown::Finished => self.result = Some(Checked::<S>::checksum(game)),
        });
        ticks
    }
}
