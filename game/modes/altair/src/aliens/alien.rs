//! One alien: where it is, and how it walks.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;
use tandem_core::geometry::{Distance, Tile, Vector};
use tandem_core::scene::Percent;

use super::AlienKind;
use crate::cues::{CueKind, Cues, Source};
use crate::hull::{AlienId, DistanceField, Heading, Routes};
use crate::towers::HITS;

/// One tile of walking. At this scale a speed in hundredths of a tile a second is exactly a tick's progress.
pub(crate) const TILE_UNITS: i16 = 100 * Ticks::PER_SECOND as i16;
const FLASH_TICKS: u8 = 4;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Alien {
    pub(crate) id: AlienId,
    pub(crate) kind: AlienKind,
    /// The tile that it stands on, or will come down on.
    pub(crate) tile: Tile,
    pub(crate) heading: Heading,
    /// How far it is past the middle of its tile, in [`TILE_UNITS`]. It turns only as this reaches zero.
    pub(crate) offset: i16,
    pub(crate) health: u32,
    pub(crate) full_health: u32,
    pub(crate) wave: u16,
    pub(crate) bounty: u16,
    pub(crate) born: Ticks,
    pub(crate) still_ticks: u16,
    pub(crate) chilled_ticks: u16,
    pub(crate) flash_ticks: u8,
    pub(crate) leaps_left: u8,
    pub(crate) airborne: bool,
    /// How many of the free detours have been used while it was on the hull.
    pub(crate) detours: u8,
}

impl Alien {
    pub(crate) fn position(&self) -> Vector {
        let (step, along) =
            (self.heading.step(), i32::from(self.offset) * Distance::TILE.0 / i32::from(TILE_UNITS));
        self.tile.centre() + Vector { x: step.x, y: step.y } * along
    }

    pub(crate) fn field<'a>(&self, routes: &'a Routes) -> &'a DistanceField {
        routes.to(self.kind.tuning().target)
    }

    /// How far it has to go, in [`TILE_UNITS`].
    pub(crate) fn way_left(&self, routes: &Routes) -> i32 {
        i32::from(self.field(routes).steps(self.tile).unwrap_or(0)) * i32::from(TILE_UNITS)
            - i32::from(self.offset)
    }

    /// How much of its route, as that runs now, is behind it.
    pub(crate) fn walked(&self, routes: &Routes) -> Percent {
        let route = i32::from(routes.length(self.kind.tuning().target).unwrap_or(0)) * i32::from(TILE_UNITS);
        Percent::of((route - self.way_left(routes)).max(0) as u32, route as u32)
    }

    /// Turns round between two tiles if the way ahead is no longer a shortest one.
    pub(crate) fn reroute(&mut self, routes: &Routes) {
        let (field, back) = (self.field(routes), self.heading.reversed());
        if self.offset >= 0 && !field.leads_on(self.tile, self.heading) {
            (self.heading, self.offset) = (back, (-self.offset).min(-1));
        } else if self.offset < 0 && !self.airborne && field.leads_on(self.tile, back) {
            (self.heading, self.offset) = (back, self.offset.saturating_neg().min(TILE_UNITS / 2 - 1));
        }
    }

    /// Takes health, and gives how much there was to take.
    pub(crate) fn hurt(&mut self, damage: u32) -> u32 {
        let lost = damage.min(self.health);
        self.health -= lost;
        self.flash_ticks = FLASH_TICKS;
        lost
    }

    pub(crate) fn permille_of_health(&self, permille: u16) -> u32 {
        (u64::from(self.full_health) * u64::from(permille) / 1000) as u32
    }

    pub(crate) fn cue(&self, kind: CueKind, cues: &mut Cues) {
        cues.around(kind, Source::Alien(self.id), self.position(), Distance::ZERO);
    }

    fn speed(&self, pace_percent: u32) -> i16 {
        let full =
            (i32::from(self.kind.tuning().speed_centitiles_per_second) * pace_percent as i32 / 100) as i16;
        match (self.still_ticks, self.chilled_ticks) {
            (0, 0) => full,
            (0, _) => (i32::from(full) * i32::from(HITS.chilled_speed_percent) / 100) as i16,
            _ => 0,
        }
    }

    /// Goes on for a tick, at this share of its own speed.
    pub(crate) fn walk(&mut self, routes: &Routes, pace_percent: u32) -> Movement {
        let before = self.offset;
        self.offset = before.saturating_add(self.speed(pace_percent));
        self.still_ticks = self.still_ticks.saturating_sub(1);
        self.chilled_ticks = self.chilled_ticks.saturating_sub(1);
        self.flash_ticks = self.flash_ticks.saturating_sub(1);
        if self.offset >= TILE_UNITS / 2 {
            self.tile += self.heading.step();
            self.offset -= TILE_UNITS;
        } else if before < 0 && self.offset >= 0 {
            self.airborne = false;
            if self.leap(routes) {
                return Movement::Leapt;
            }
            let Some(heading) = self.field(routes).way_on(self.tile) else { return Movement::Arrived };
            self.heading = heading;
        }
        Movement::Walked
    }
}

/// What came of one tick's walking.
pub(crate) enum Movement {
    Walked,
    Leapt,
    Arrived,
}
