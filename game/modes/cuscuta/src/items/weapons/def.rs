//! What a weapon's file has to say, and the attacks that it can choose from.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Distance};
use tandem_core::scene::ThreatShape;
use tandem_core::tuning::{Degrees, Pixels, PixelsPerSecond, Tiles};
use tandem_core::{Ticks, tables};

use crate::{cues::CueKind, items::Supply};

tables!(WeaponStats {
    damage_points: u16,
    wind_up_ticks: Ticks,
    total_ticks: Ticks,
    reach_pixels: Pixels,
    /// A weapon that makes none kills the unaware silently.
    noise_tiles: Tiles,
    knock_pixels: Pixels,
    hit_stop_ticks: Ticks,
    move_percent: i32,
});

impl WeaponStats {
    pub(crate) fn is_silent(&self) -> bool {
        self.noise_tiles.distance() == Distance::ZERO
    }

    pub(super) fn arc(&self, spread: Degrees) -> ThreatShape {
        ThreatShape::Arc { radius: self.reach_pixels.distance(), spread: spread.angle() }
    }
}

/// What one weapon does. It is implemented by the tuning of that weapon.
pub(crate) trait WeaponDef {
    /// Its title, and what it does.
    fn text(&self) -> (&'static str, &'static str);

    /// What each attack uses up, if it shoots.
    fn ammunition(&self) -> Option<Supply> {
        None
    }

    /// Whether its wind-up waits for the button to be let go.
    fn is_drawn(&self) -> bool {
        false
    }

    /// What it does as the wind-up starts.
    fn opening(&self) -> Option<Opening> {
        None
    }

    /// What it does as the wind-up ends, after `chain` attacks in a row.
    fn attack(&self, chain: u8) -> Attack;
}

pub(crate) enum Opening {
    /// A cue, and nothing else.
    Cue(CueKind),
    /// A step forward, unless a target is close already within `spread`.
    Lunge { length: Pixels, spread: Degrees },
    /// A takedown in place of the attack, if an enemy is open to one.
    Takedown,
}

pub(crate) enum Attack {
    Shot(Shot),
    Swing(Swing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Round {
    Arrow,
    Bullet,
    Dart,
    Pellet,
}

pub(crate) struct Shot {
    pub(crate) cue: CueKind,
    pub(crate) round: Round,
    pub(crate) speed: PixelsPerSecond,
    pub(crate) count: u16,
    pub(crate) fan: Angle,
    pub(crate) daze: Ticks,
    /// How far it knocks the shooter back.
    pub(crate) recoil: Option<Pixels>,
}

impl Shot {
    pub(super) fn single(cue: CueKind, round: Round, speed: PixelsPerSecond) -> Self {
        Self { cue, round, speed, count: 1, fan: Angle::default(), daze: Ticks::ZERO, recoil: None }
    }
}

pub(crate) struct Swing {
    pub(crate) cue: CueKind,
    pub(crate) shape: ThreatShape,
    pub(crate) daze: Ticks,
    pub(crate) finisher: Option<Finisher>,
    /// From how far off its points are multiplied, and by how much.
    pub(crate) tip: Option<(Pixels, u16)>,
    /// Whether it cuts seeds from the air.
    pub(crate) parries: bool,
    /// Whether it comes down halfway along its reach, through shields and crates.
    pub(crate) smashes: bool,
}

impl Swing {
    pub(super) fn plain(cue: CueKind, shape: ThreatShape) -> Self {
        Self { cue, shape, daze: Ticks::ZERO, finisher: None, tip: None, parries: false, smashes: false }
    }
}

/// What the last swing of a chain adds, beside twice the hit-stop.
#[derive(Clone, Copy)]
pub(crate) struct Finisher {
    pub(crate) extra_points: u16,
    pub(crate) knock_percent: i32,
}
