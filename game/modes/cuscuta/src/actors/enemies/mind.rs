//! What an enemy believes, and what it is able to notice.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::{Alertness, Percent};
use tandem_core::{PlayerId, Ticks};

use super::{Act, Enemy, Physique, SENSES};
use crate::actors::{Gaze, Players};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mind {
    /// Patrolling, or going back to its beat.
    Calm,
    /// Looking into a noise, a glimpse or a body.
    Curious { place: Vector, since: Ticks },
    /// After a player: at them while it sees them, and otherwise on its way to where they last were.
    Hunting { trail: Trail, calls_at: Option<Ticks> },
    /// Casting about where the trail ended.
    Searching { trail: Trail, place: Vector },
}

/// The last that is known of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Trail {
    pub(crate) quarry: PlayerId,
    pub(crate) position: Vector,
    pub(crate) at: Ticks,
}

pub(crate) fn trail_of(now: Ticks, players: &Players, quarry: PlayerId) -> Trail {
    Trail { quarry, position: players[quarry].position, at: now }
}

impl Enemy {
    pub(crate) fn trail(&self) -> Option<Trail> {
        match self.mind {
            Mind::Hunting { trail, .. } | Mind::Searching { trail, .. } => Some(trail),
            Mind::Calm | Mind::Curious { .. } => None,
        }
    }

    pub(crate) fn is_hunting(&self) -> bool {
        matches!(self.mind, Mind::Hunting { .. })
    }

    /// Whether it can be taken by surprise.
    pub(crate) fn is_unaware(&self) -> bool {
        self.health > 0
            && (self.is_dazed() || (!self.is_hunting() && self.kind.def().can_be_surprised()))
            && !matches!(self.act, Act::Seized(_))
    }

    pub(crate) fn alertness(&self) -> Alertness {
        match self.mind {
            Mind::Hunting { .. } => Alertness::Alert,
            Mind::Calm if self.suspicion == 0 => Alertness::Calm,
            _ => Alertness::Suspicious,
        }
    }

    pub(crate) fn resolve(&mut self, mind: Mind) {
        (self.mind, self.route) = (mind, None);
    }

    /// Sends it to look at a place, unless it is after someone. Says whether that is news to it.
    pub(crate) fn wonder_about(&mut self, place: Vector, now: Ticks) -> bool {
        let was_calm = self.mind == Mind::Calm;
        match self.mind {
            Mind::Hunting { .. } => {}
            Mind::Calm => self.resolve(Mind::Curious { place, since: now }),
            Mind::Searching { trail, .. } => self.resolve(Mind::Searching { trail, place }),
            // It is startled once, however long the noise goes on.
            Mind::Curious { since, .. } => {
                self.resolve(Mind::Curious { place, since: since.max(now.since(SENSES.startle_ticks)) });
            }
        }
        was_calm
    }

    /// Where it would see someone who is crouched or not, and in shadow or not.
    pub(crate) fn gaze(&self, at_crouched: bool, at_shaded: bool) -> Gaze {
        self.gaze_with(self.kind.physique(), at_crouched, at_shaded)
    }

    #[inline(always)]
    pub(crate) fn gaze_with(&self, physique: &Physique, at_crouched: bool, at_shaded: bool) -> Gaze {
        let by_light = match (self.is_hunting(), at_crouched) {
            (true, _) => &physique.hunting_sight,
            (false, true) if self.is_lurking() => &[Distance::ZERO; 2],
            (false, true) => &physique.sight_of_crouched,
            (false, false) => &physique.sight,
        };
        let (reach, spread) = (by_light[usize::from(at_shaded)], physique.sight_spread);
        Gaze { position: self.position, facing: self.facing, reach, spread }
    }

    pub(crate) fn suspicion(&self) -> Percent {
        Percent::of(self.suspicion.into(), SENSES.suspicion_ticks.into())
    }

    pub(crate) fn has_eyes_open(&self, now: Ticks) -> bool {
        self.act != Act::Hatching && self.has_wits(now)
    }

    /// Whether a noise or a call can reach it.
    pub(crate) fn has_wits(&self, now: Ticks) -> bool {
        self.health > 0 && !matches!(self.act, Act::Seized(_) | Act::Dazed(_)) && !self.is_maddened(now)
    }
}
