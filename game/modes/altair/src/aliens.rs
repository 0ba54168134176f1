//! The aliens: how they walk, bite and die.

mod leap;
mod shield;
mod shriek;
mod split;

use serde::{Deserialize, Serialize};

use super::{
    Altair,
    events::{CueKind, Event, Source},
    routes::{Field, Heading, Routes},
    tuning::{AlienTuning, tuning},
    waves::Assault,
};
use tandem_core::{
    Ticks,
    geometry::{Distance, Tile, Vector},
    scene::Percent,
};

/// One tile of walking. At this scale a speed in hundredths of a tile a second is exactly a tick's progress.
pub(crate) const STRIDE: i16 = 100 * Ticks::PER_SECOND as i16;

/// The order is that of saved maps, so a new kind goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AlienKind {
    Crawler,
    Skitter,
    Ram,
    Bloat,
    Mite,
    Warden,
    Leaper,
    Matriarch,
}

impl AlienKind {
    pub(crate) const ALL: [Self; 8] = [
        Self::Crawler,
        Self::Skitter,
        Self::Ram,
        Self::Bloat,
        Self::Mite,
        Self::Warden,
        Self::Leaper,
        Self::Matriarch,
    ];

    pub(crate) fn tuning(self) -> &'static AlienTuning {
        &tuning().aliens[self as usize]
    }
}

/// Rises with each alien, so the list of aliens is always sorted by it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct AlienId(pub(crate) u32);

impl AlienId {
    pub(crate) fn take(&mut self) -> Self {
        std::mem::replace(self, Self(self.0 + 1))
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Alien {
    pub(crate) id: AlienId,
    pub(crate) kind: AlienKind,
    /// The tile that it stands on, or will come down on.
    pub(crate) tile: Tile,
    pub(crate) heading: Heading,
    /// How far it is past the middle of its tile, of a [`STRIDE`]. It turns only as this reaches zero.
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

/// An alien that is gone, kept for as long as its going is shown.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Remains {
    pub(crate) alien: Alien,
    pub(crate) since: Ticks,
}

impl Remains {
    pub(crate) const SHOWN: Ticks = Ticks(24);
}

impl Alien {
    pub(crate) fn landing(id: AlienId, wave: &Assault, bounty: u16, tile: Tile, now: Ticks) -> Self {
        Self {
            id,
            kind: wave.alien,
            tile,
            heading: Heading::DOWN,
            offset: -1,
            health: wave.health(),
            full_health: wave.health(),
            wave: wave.number,
            bounty,
            born: now,
            still_ticks: tuning().waves.drop_ticks,
            chilled_ticks: 0,
            flash_ticks: 0,
            leaps_left: wave.alien.tuning().leaps,
            airborne: false,
            detours: 0,
        }
    }

    pub(crate) fn position(&self) -> Vector {
        let (step, along) =
            (self.heading.step(), i32::from(self.offset) * Distance::TILE.0 / i32::from(STRIDE));
        self.tile.centre() + Vector { x: step.x, y: step.y } * along
    }

    pub(crate) fn field<'a>(&self, routes: &'a Routes) -> &'a Field {
        routes.to(self.kind.tuning().target)
    }

    /// How far it has to go, in the units of [`STRIDE`].
    pub(crate) fn way_left(&self, routes: &Routes) -> i32 {
        i32::from(self.field(routes).steps(self.tile).unwrap_or(0)) * i32::from(STRIDE)
            - i32::from(self.offset)
    }

    /// How much of its route, as that runs now, is behind it.
    pub(crate) fn walked(&self, routes: &Routes) -> Percent {
        let route = i32::from(routes.length(self.kind.tuning().target).unwrap_or(0)) * i32::from(STRIDE);
        Percent::of((route - self.way_left(routes)).max(0) as u32, route as u32)
    }

    /// Turns round between two tiles if the way ahead is no longer a shortest one.
    pub(crate) fn reroute(&mut self, routes: &Routes) {
        let (field, back) = (self.field(routes), self.heading.reversed());
        if self.offset >= 0 && !field.leads_on(self.tile, self.heading) {
            (self.heading, self.offset) = (back, (-self.offset).min(-1));
        } else if self.offset < 0 && !self.airborne && field.leads_on(self.tile, back) {
            (self.heading, self.offset) = (back, self.offset.saturating_neg().min(STRIDE / 2 - 1));
        }
    }

    fn speed(&self) -> i16 {
        let full = self.kind.tuning().speed_centitiles_per_second;
        match (self.still_ticks, self.chilled_ticks) {
            (0, 0) => full,
            (0, _) => full * tuning().hits.chilled_speed_percent / 100,
            _ => 0,
        }
    }

    fn walk(&mut self, routes: &Routes) -> Stride {
        let before = self.offset;
        self.offset = before.saturating_add(self.speed());
        self.still_ticks = self.still_ticks.saturating_sub(1);
        self.chilled_ticks = self.chilled_ticks.saturating_sub(1);
        self.flash_ticks = self.flash_ticks.saturating_sub(1);
        if self.offset >= STRIDE / 2 {
            self.tile += self.heading.step();
            self.offset -= STRIDE;
        } else if before < 0 && self.offset >= 0 {
            self.airborne = false;
            if self.leap(routes) {
                return Stride::Leapt;
            }
            let Some(heading) = self.field(routes).way_on(self.tile) else { return Stride::Arrived };
            self.heading = heading;
        }
        Stride::Walked
    }
}

enum Stride {
    Walked,
    Leapt,
    Arrived,
}

impl Altair {
    pub(crate) fn index_of(&self, id: AlienId) -> Option<usize> {
        self.aliens.binary_search_by_key(&id, |alien| alien.id).ok()
    }

    pub(crate) fn move_aliens(&mut self) {
        let mut aliens = std::mem::take(&mut self.aliens);
        aliens.retain_mut(|alien| {
            let stride = alien.walk(&self.routes);
            match stride {
                Stride::Walked => self.shriek(alien),
                Stride::Leapt => self.cue(CueKind::AlienLeap, Source::Alien(alien.id), alien.position()),
                Stride::Arrived => self.bite(alien),
            }
            !matches!(stride, Stride::Arrived)
        });
        self.aliens = aliens;
    }

    fn bite(&mut self, alien: &Alien) {
        let AlienTuning { target: spot, bite_life, .. } = *alien.kind.tuning();
        // No weak spot falls in the tutorial.
        let life = self.life[spot.index()].saturating_sub(bite_life).max(self.tutorial.is_some().into());
        self.life[spot.index()] = life;
        self.record.note_leak(alien);
        self.remains.push(Remains { alien: *alien, since: self.now });
        let cue = if life == 0 { CueKind::SpotWrecked } else { CueKind::SpotBitten };
        self.cue_at(cue, Source::Alien(alien.id), alien.tile);
        self.events.push(Event::SpotBitten { spot, alien: alien.kind, life });
    }

    pub(crate) fn clear_away_the_dead(&mut self) {
        self.remains.retain(|remains| self.now.since(remains.since) < Remains::SHOWN);
        for alien in self.aliens.extract_if(.., |alien| alien.health == 0).collect::<Vec<_>>() {
            let kind = alien.kind.tuning();
            let route = u32::from(self.routes.length(kind.target).unwrap_or(0));
            let left = u32::from(alien.field(&self.routes).steps(alien.tile).unwrap_or(0));
            self.scrap += u32::from(alien.bounty);
            self.record.note_kill(&alien, Percent::of(route.saturating_sub(left), route));
            self.remains.push(Remains { alien, since: self.now });
            let cue = if kind.boss { CueKind::BossDied } else { CueKind::AlienDied };
            self.cue(cue, Source::Alien(alien.id), alien.position());
            self.split(&alien);
        }
    }
}
