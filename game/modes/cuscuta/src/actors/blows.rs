//! A blow, what it does to a body besides hurting it, and what an attack covers.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::{Threat, ThreatShape};
use tandem_core::{PlayerId, Ticks};

use super::Player;
use crate::items::{MUTATIONS, Mutation};

/// How long something that was hit shows white.
const FLASH: Ticks = Ticks(6);

/// What a hit does to a body besides hurting it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Recoil {
    /// How much hit-stop is left.
    stop: Ticks,
    /// How far it has still to be knocked.
    knock: Vector,
    flash_until: Ticks,
}

impl Recoil {
    pub(crate) fn stop_for(&mut self, ticks: Ticks) {
        self.stop = self.stop.max(ticks);
    }

    pub(crate) fn knock(&mut self, direction: Angle, distance: Distance) {
        self.knock = Vector::polar(direction, distance);
    }

    pub(crate) fn flash(&mut self, now: Ticks) {
        self.flash_until = now + FLASH;
    }

    pub(crate) fn is_flashing(&self, now: Ticks) -> bool {
        now < self.flash_until
    }

    /// Spends a tick of hit-stop, if any is left.
    pub(crate) fn is_stopped_this_tick(&mut self) -> bool {
        let was_stopped = self.stop > Ticks::ZERO;
        if was_stopped {
            self.stop = self.stop.since(Ticks(1));
        }
        was_stopped
    }

    /// Spends a quarter of the knock that is left, so that it starts hard and dies away.
    pub(crate) fn next_knock(&mut self) -> Vector {
        if self.knock == Vector::ZERO {
            return Vector::ZERO;
        }
        let step = self.knock / 4;
        self.knock -= step;
        step
    }
}

/// A player's hit.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Blow {
    pub(crate) by: PlayerId,
    pub(crate) points: u16,
    pub(crate) direction: Angle,
    pub(crate) knock: Distance,
    pub(crate) stop: Ticks,
    pub(crate) kind: BlowKind,
    /// How long it dazes.
    pub(crate) daze: Ticks,
    /// Whether it ignores a shield and, as a shot, flies on through a body.
    pub(crate) pierces: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum BlowKind {
    Loud,
    /// It kills the unaware silently.
    Silent,
    /// Fire or a blast. Its kills are loud, but it does not tell where the player is.
    Area,
    /// The dungeon's own doing, which moves nobody's bar.
    Stray,
}

impl Blow {
    /// One that no weapon deals, and so has no weight behind it.
    pub(crate) fn indirect(by: PlayerId, points: u16, kind: BlowKind) -> Self {
        let (direction, knock, stop) = (Angle::default(), Distance::ZERO, Ticks::ZERO);
        Self { by, points, direction, knock, stop, kind, daze: Ticks::ZERO, pierces: true }
    }

    /// Whether a player dealt it in person.
    pub(crate) fn is_direct(&self) -> bool {
        matches!(self.kind, BlowKind::Loud | BlowKind::Silent)
    }

    /// Its points against something that may be off its guard.
    pub(crate) fn points_from(&self, striker: &Player, is_off_guard: bool) -> u16 {
        let is_ambush = is_off_guard && self.is_direct() && striker.has(Mutation::Ambusher);
        self.points.saturating_mul(if is_ambush { MUTATIONS.ambusher_times } else { 1 })
    }
}

/// Whether an attack comes within `margin` of `point`.
pub(crate) fn covers(threat: &Threat, point: Vector, margin: Distance) -> bool {
    let offset = point - threat.position;
    match threat.shape {
        ThreatShape::Disc { radius } => threat.position.is_within(radius + margin, point),
        ThreatShape::Arc { radius, spread } => {
            let is_ahead = offset.angle().gap_to(threat.facing).0 <= spread.0 / 2;
            threat.position.is_within(if is_ahead { radius + margin } else { margin }, point)
        }
        ThreatShape::Lane { length, width } => {
            let local = Vector::polar(offset.angle() - threat.facing, offset.length());
            (-margin.0..=(length + margin).0).contains(&local.x) && local.y.abs() <= (width / 2 + margin).0
        }
    }
}
