//! The aliens of a saved game.

use serde::{Deserialize, Serialize};

use super::{LONGEST_EFFECT, Place};
use crate::{
    Altair,
    aliens::{Alien, AlienKind, STRIDE},
    routes::Heading,
    soundness::MOST_HEALTH,
    waves::MOST_ALIENS,
};
use tandem_core::Ticks;

/// It is a row without names, since with them the fullest hull would not fit in a checkpoint.
/// So a new value goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SavedAlien(
    AlienKind,
    Place,
    /// Its heading, in quarter turns clockwise from the right.
    u8,
    /// How far it is past the middle of its tile, in 6,000ths of one.
    i16,
    /// Its health.
    u32,
    /// Its full health.
    u32,
    /// Its wave.
    u16,
    /// Its bounty.
    u16,
    /// The ticks since it landed.
    u32,
    /// The ticks for which it still stands.
    u16,
    /// The ticks for which it is still chilled.
    u16,
    /// The leaps that it has left.
    u8,
    /// Whether it is in the air.
    bool,
    /// The free detours that it has seen.
    u8,
);

impl SavedAlien {
    pub(super) fn of(alien: &Alien, now: Ticks) -> Self {
        Self(
            alien.kind,
            alien.tile.into(),
            alien.heading.quarter_turns(),
            alien.offset,
            alien.health,
            alien.full_health,
            alien.wave,
            alien.bounty,
            now.since(alien.born).0,
            alien.still_ticks,
            alien.chilled_ticks,
            alien.leaps_left,
            alien.airborne,
            alien.detours,
        )
    }
}

/// How many aliens one of this kind can turn into.
fn brood(kind: AlienKind) -> usize {
    kind.tuning().split.as_ref().map_or(1, |split| usize::from(split.count) * brood(split.into))
}

impl Altair {
    /// They are numbered in order from 0, which is how a saved tower names its target.
    pub(super) fn restore_aliens(&mut self, saved: &[SavedAlien]) {
        let mut room = MOST_ALIENS * AlienKind::ALL.into_iter().map(brood).max().unwrap_or(1);
        for &alien in saved {
            let Some(left) = room.checked_sub(brood(alien.0)) else { break };
            room = left;
            self.restore_alien(alien);
        }
    }

    fn restore_alien(&mut self, saved: SavedAlien) {
        let SavedAlien(
            kind,
            place,
            heading,
            offset,
            health,
            full_health,
            wave,
            bounty,
            age,
            still_ticks,
            chilled_ticks,
            leaps_left,
            airborne,
            detours,
        ) = saved;
        let full_health = full_health.clamp(1, MOST_HEALTH - 1);
        let furthest_back = if airborne { -2 * STRIDE } else { -STRIDE / 2 };
        let mut alien = Alien {
            id: self.next_alien.take(),
            kind,
            tile: place.into(),
            heading: Heading::turned(heading),
            offset: offset.clamp(furthest_back, STRIDE / 2 - 1),
            health: health.clamp(1, full_health),
            full_health,
            wave: wave.min(self.record.wave()),
            bounty,
            born: self.now.since(Ticks(age)),
            still_ticks: still_ticks.min(LONGEST_EFFECT),
            chilled_ticks: chilled_ticks.min(LONGEST_EFFECT),
            flash_ticks: 0,
            leaps_left: leaps_left.min(kind.tuning().leaps),
            airborne,
            detours,
        };
        if alien.field(&self.routes).steps(alien.tile).is_none() {
            // Today's hull has no way on from there, so it starts again.
            (alien.tile, alien.heading, alien.offset) = (self.routes.landing, Heading::DOWN, -1);
        } else if alien.offset >= 0 {
            // It has chosen its next tile, which today may be a wall.
            alien.reroute(&self.routes);
        }
        self.aliens.push(alien);
    }
}
