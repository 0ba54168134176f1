//! What is fixed in a room and can be used, broken or set off: lamps, lockers, bells and each floor's traps.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;
use tandem_core::geometry::{Tile, Vector};
use tandem_core::scene::SpriteId;
use tandem_core::tuning::{Pixels, Tiles};

use crate::{cues::Spot, tuning::table};

table!(FIXTURES: FixturesTuning = fixtures {
    reach_pixels: Pixels,
    radius_pixels: Pixels,
    tripping_pixels: Pixels,
    lamp_noise_tiles: Tiles,
    bell_cut_ticks: Ticks,
    alarm_ticks: Ticks,
    alarm_tiles: Tiles,
    vent_every_ticks: Ticks,
    vent_wind_up_ticks: Ticks,
    vent_pixels: Pixels,
    vent_half_hearts: u8,
    vat_pixels: Pixels,
    vat_points: u16,
    glowcap_ticks: Ticks,
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FixtureKind {
    /// Broken, it leaves shadow.
    Lamp,
    /// Hides a player.
    Locker,
    /// A Crier rings it, once.
    Bell,
    /// Bursts into spores when it is struck or passed upright.
    Puffball,
    /// Erupts on a beat.
    Vent,
    /// Blows up when it is struck, and leaves acid.
    Vat,
    /// Lights up for a while when it is struck or passed upright.
    Glowcap,
    /// Heals each player fully, once.
    Fountain,
}

impl FixtureKind {
    /// Every kind in order, with its look and its sign.
    pub(crate) const ALL: [(Self, &str, char); 8] = [
        (Self::Lamp, "cuscuta/lamp", '!'),
        (Self::Locker, "cuscuta/locker", '['),
        (Self::Bell, "cuscuta/bell", '&'),
        (Self::Puffball, "cuscuta/puffball", ':'),
        (Self::Vent, "cuscuta/vent", '@'),
        (Self::Vat, "cuscuta/vat", '8'),
        (Self::Glowcap, "cuscuta/glowcap", '\''),
        (Self::Fountain, "cuscuta/fountain", '?'),
    ];

    pub(crate) fn look(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// Its sign in a report.
    pub(crate) fn sign(self) -> char {
        Self::ALL[self as usize].2
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Fixture {
    pub(crate) id: SpriteId,
    pub(crate) kind: FixtureKind,
    pub(crate) position: Vector,
    /// When it was last broken, rung or lit.
    pub(crate) set_off_at: Option<Ticks>,
    /// Who has drunk from it.
    pub(crate) drunk_by: [bool; 2],
}

impl Fixture {
    pub(crate) fn new(id: SpriteId, kind: FixtureKind, tile: Tile) -> Self {
        Self { id, kind, position: tile.centre(), set_off_at: None, drunk_by: [false; 2] }
    }

    pub(crate) fn spot(&self) -> Spot {
        Spot::at(self.id, self.position)
    }

    /// Whether it has not been set off. A glowcap is so again once it has dimmed.
    pub(crate) fn is_intact(&self, now: Ticks) -> bool {
        let has_dimmed = |at| self.kind == FixtureKind::Glowcap && now.since(at) >= FIXTURES.glowcap_ticks;
        self.set_off_at.is_none_or(has_dimmed)
    }

    /// Whether a blow would do anything to it.
    pub(crate) fn is_fragile(&self, now: Ticks) -> bool {
        !matches!(self.kind, FixtureKind::Locker | FixtureKind::Vent | FixtureKind::Fountain)
            && self.is_intact(now)
    }
}
