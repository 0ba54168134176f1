//! Moments to be seen and heard once: a shot, a hit, a noise.

use serde::{Deserialize, Serialize};

use super::{Name, SpriteId};
use crate::geometry::{Angle, Distance, Vector};
use crate::{PlayerId, Ticks};

/// Something that happened. Its `tick`, `kind` and `source` are the same however often a rollback replays it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cue<Kind = Name> {
    /// When it happened.
    pub tick: Ticks,
    /// What happened, such as `gunshot`.
    pub kind: Kind,
    /// Who or what it happened to.
    pub source: SpriteId,
    /// Where it happened.
    pub position: Vector,
    /// Which way it went.
    pub direction: Angle,
    /// How far it reached.
    pub radius: Distance,
}

impl Cue {
    /// How long a cue stays in the scenes. That is longer than any rollback, so a cue that a correction
    /// puts into the past is still shown.
    pub const LIFETIME: Ticks = Ticks(20);
}

/// Makes a mode's `CueKind` from each variant and the name that the art and the sound answer to.
#[macro_export]
macro_rules! cue_kinds {
    ($($kind:ident $name:literal)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub(crate) enum CueKind { $($kind),+ }

        impl From<CueKind> for $crate::scene::Name {
            fn from(kind: CueKind) -> Self {
                Self::Borrowed(match kind { $(CueKind::$kind => $name),+ })
            }
        }
    };
}

/// A mode's recent cues. It keeps them under an enum of its own, which costs a snapshot less than names.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CueLog<Kind>(Vec<Cue<Kind>>);

impl<Kind> Default for CueLog<Kind> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Kind: Copy + Into<Name>> CueLog<Kind> {
    /// Adds one.
    pub fn push(&mut self, cue: Cue<Kind>) {
        self.0.push(cue);
    }

    /// Drops those that have had their [lifetime](Cue::LIFETIME).
    pub fn forget_old(&mut self, now: Ticks) {
        self.0.retain(|cue| now.since(cue.tick) < Cue::LIFETIME);
    }

    /// The players' ids go by seat, and their cues go with them.
    pub fn swap_seats(&mut self) {
        for cue in &mut self.0 {
            let seat = PlayerId::BOTH.into_iter().find(|&seat| cue.source == seat.into());
            cue.source = seat.map_or(cue.source, |seat| seat.partner().into());
        }
    }

    /// As a scene has them.
    pub fn named(&self) -> impl Iterator<Item = Cue> {
        self.0.iter().map(|&Cue { tick, kind, source, position, direction, radius }| Cue {
            tick,
            kind: kind.into(),
            source,
            position,
            direction,
            radius,
        })
    }
}
