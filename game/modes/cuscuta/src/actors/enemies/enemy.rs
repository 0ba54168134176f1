//! An enemy's body, what it is doing, and the corpse that it leaves.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Distance, Tile, Vector};
use tandem_core::scene::{Percent, SpriteId, Threat};
use tandem_core::{PlayerId, Ticks};

use super::{EnemyKind, Mind, TACTICS};
use crate::actors::Blow;
use crate::actors::blows::Recoil;
use crate::cues::Spot;
use crate::layout::{RoomId, Terrain};

/// An enemy as the room places it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Guard {
    pub(crate) kind: EnemyKind,
    /// Where it starts, and the other end of the straight line that it patrols.
    pub(crate) beat: [Tile; 2],
    pub(crate) facing: Angle,
}

/// What an enemy's body is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Act {
    Hatching,
    Standing,
    Moving,
    WindUp(PlayerId),
    Strike(PlayerId),
    Recover,
    Staggered,
    /// Asleep or stunned for this long, and open to a takedown from any side.
    Dazed(Ticks),
    /// At its own trade, such as ringing a bell.
    Working,
    /// In the grip of a takedown.
    Seized(PlayerId),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Enemy {
    pub(crate) id: SpriteId,
    pub(crate) kind: EnemyKind,
    pub(crate) home: RoomId,
    pub(crate) position: Vector,
    pub(crate) facing: Angle,
    pub(crate) health: u16,
    pub(crate) act: Act,
    /// How long the act has lasted, not counting hit-stop.
    pub(crate) age: Ticks,
    pub(crate) mind: Mind,
    /// For how many ticks it has had someone in sight, less those since.
    pub(crate) suspicion: u8,
    /// The end of its beat that it is making for, and the other.
    pub(crate) beat: [Tile; 2],
    /// The point that it is walking straight at, and when it will think again.
    pub(crate) route: Option<(Vector, Ticks)>,
    /// How long its attack in hand is announced for.
    pub(crate) wind_up: Ticks,
    /// When it can next attack.
    pub(crate) rested_at: Ticks,
    /// The place that its attack or its work is aimed at.
    pub(crate) mark: Vector,
    /// Whether it has seen a body, after which it notices twice as fast.
    pub(crate) is_wary: bool,
    /// Who set it alight, and until when it burns.
    pub(crate) burning: Option<(PlayerId, Ticks)>,
    /// Who turned it on its kin, and until when.
    pub(crate) madness: Option<(PlayerId, Ticks)>,
    pub(crate) recoil: Recoil,
}

impl Enemy {
    pub(crate) fn hatched(id: SpriteId, home: RoomId, Guard { kind, beat, facing }: Guard) -> Self {
        Self {
            id,
            kind,
            home,
            position: beat[0].centre(),
            facing,
            health: kind.stats().health_points,
            act: Act::Hatching,
            age: Ticks::ZERO,
            mind: Mind::Calm,
            suspicion: 0,
            beat: [beat[1], beat[0]],
            route: None,
            wind_up: kind.stats().attack.wind_up_ticks,
            rested_at: Ticks::ZERO,
            mark: beat[0].centre(),
            is_wary: false,
            burning: None,
            madness: None,
            recoil: Recoil::default(),
        }
    }

    pub(crate) fn regrown_at_post(self) -> Self {
        Self { position: self.beat[0].centre(), act: Act::Hatching, age: Ticks::ZERO, route: None, ..self }
    }

    pub(crate) fn spot(&self) -> Spot {
        Spot { id: self.id, position: self.position, facing: self.facing }
    }

    pub(crate) fn radius(&self) -> Distance {
        self.kind.physique().radius
    }

    /// Whether its body is free to do what its mind wants.
    pub(crate) fn is_free(&self) -> bool {
        matches!(self.act, Act::Standing | Act::Moving | Act::Working)
    }

    /// How long its act takes, unless something else has to end it.
    #[inline(always)]
    pub(crate) fn act_length(&self) -> Option<Ticks> {
        let stats = || self.kind.stats();
        match self.act {
            Act::Standing | Act::Moving | Act::Working | Act::Seized(_) => None,
            Act::Dazed(length) => Some(length),
            Act::Hatching => Some(TACTICS.hatch_ticks),
            Act::WindUp(_) => Some(self.wind_up),
            Act::Strike(_) => Some(stats().attack.strike_ticks),
            Act::Recover => Some(stats().attack.recover_ticks),
            Act::Staggered => Some(stats().stagger_ticks),
        }
    }

    /// For how long a wind-up turns after its target. What a difficulty adds comes after, as time to step aside.
    pub(crate) fn aiming_length(&self) -> Ticks {
        Ticks(self.kind.stats().attack.wind_up_ticks.0 * TACTICS.aiming_percent / 100)
    }

    /// Where its attack would land, and how far the wind-up has come.
    pub(crate) fn threat(&self, terrain: &Terrain) -> Threat {
        let (position, shape) = self.kind.def().threat(self, terrain);
        let progress = Percent::of(self.age.0, self.wind_up.0);
        Threat { position, facing: self.facing, shape, progress }
    }

    pub(crate) fn is_lurking(&self) -> bool {
        self.mind == Mind::Calm
            && matches!(self.act, Act::Hatching | Act::Standing)
            && self.kind.def().lurks()
    }

    pub(crate) fn swap_seats(&mut self) {
        if let Act::WindUp(seat) | Act::Strike(seat) | Act::Seized(seat) = &mut self.act {
            seat.swap();
        }
        if let Mind::Hunting { trail, .. } | Mind::Searching { trail, .. } = &mut self.mind {
            trail.quarry.swap();
        }
        self.burning.iter_mut().chain(&mut self.madness).for_each(|(by, _)| by.swap());
    }

    /// Whom it is winding up or striking at.
    pub(crate) fn victim(&self) -> Option<PlayerId> {
        if let Act::WindUp(seat) | Act::Strike(seat) = self.act { Some(seat) } else { None }
    }

    pub(crate) fn begin(&mut self, act: Act) {
        if self.act != act {
            (self.act, self.age) = (act, Ticks::ZERO);
        }
    }

    /// Whether this is its turn at something done every `period` ticks. Turns are spread over the enemies.
    pub(crate) fn has_turn(&self, now: Ticks, period: u32) -> bool {
        now.0.wrapping_add(self.id.0).is_multiple_of(period)
    }

    pub(crate) fn is_dazed(&self) -> bool {
        matches!(self.act, Act::Dazed(_))
    }

    pub(crate) fn burnt_by(&self, now: Ticks) -> Option<PlayerId> {
        self.burning.filter(|&(_, until)| now < until).map(|(by, _)| by)
    }

    pub(crate) fn is_maddened(&self, now: Ticks) -> bool {
        self.maddened_by(now).is_some()
    }

    pub(crate) fn maddened_by(&self, now: Ticks) -> Option<PlayerId> {
        self.madness.filter(|&(_, until)| now < until).map(|(by, _)| by)
    }

    /// Whether anything can be done to it but harm.
    pub(crate) fn is_susceptible(&self) -> bool {
        self.health > 0 && !matches!(self.act, Act::Seized(_)) && !self.kind.def().is_unwavering()
    }

    /// Whether a blow comes from within `spread` round where it faces.
    pub(super) fn meets_head_on(&self, blow: &Blow, spread: Angle) -> bool {
        (blow.direction + Angle::degrees(180)).gap_to(self.facing).0 <= spread.0 / 2
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Corpse {
    pub(crate) id: SpriteId,
    pub(crate) kind: EnemyKind,
    pub(crate) position: Vector,
    pub(crate) facing: Angle,
    pub(crate) died_at: Ticks,
    /// Whether the others know of this death: it was loud, or the body has been found.
    pub(crate) is_known: bool,
}

impl Corpse {
    pub(crate) fn spot(&self) -> Spot {
        Spot { id: self.id, position: self.position, facing: self.facing }
    }
}
