//! The aliens of a saved game.

use serde::{Deserialize, Serialize, Serializer};
use tandem_core::Ticks;

use super::{LONGEST_EFFECT, SavedTile};
use crate::Altair;
use crate::aliens::{Alien, AlienKind, MOST_ALIENS, MOST_HEALTH, TILE_UNITS};
use crate::hull::Heading;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(super) struct SavedAlien {
    kind: AlienKind,
    tile: SavedTile,
    /// In quarter turns clockwise from the right.
    heading: u8,
    /// How far it is past the middle of its tile, in 6,000ths of one.
    offset: i16,
    health: u32,
    full_health: u32,
    wave: u16,
    bounty: u16,
    age_ticks: u32,
    still_ticks: u16,
    chilled_ticks: u16,
    leaps_left: u8,
    airborne: bool,
    /// The free detours that it has seen.
    detours: u8,
}

/// It is written as a row without names, since with them the fullest hull would not fit in a checkpoint.
/// So a new field goes at the end.
impl Serialize for SavedAlien {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[rustfmt::skip]
        let row = (
            self.kind, self.tile, self.heading, self.offset, self.health, self.full_health, self.wave, self.bounty,
            self.age_ticks, self.still_ticks, self.chilled_ticks, self.leaps_left, self.airborne, self.detours,
        );
        row.serialize(serializer)
    }
}

impl SavedAlien {
    pub(super) fn of(alien: &Alien, now: Ticks) -> Self {
        Self {
            kind: alien.kind,
            tile: alien.tile.into(),
            heading: alien.heading.quarter_turns(),
            offset: alien.offset,
            health: alien.health,
            full_health: alien.full_health,
            wave: alien.wave,
            bounty: alien.bounty,
            age_ticks: now.since(alien.born).0,
            still_ticks: alien.still_ticks,
            chilled_ticks: alien.chilled_ticks,
            leaps_left: alien.leaps_left,
            airborne: alien.airborne,
            detours: alien.detours,
        }
    }
}

/// How many aliens one of this kind can turn into.
fn brood(kind: AlienKind) -> usize {
    kind.tuning().split.as_ref().map_or(1, |split| usize::from(split.count) * brood(split.into))
}

/// They are numbered in order from 0, which is how a saved tower names its target.
pub(super) fn restore(game: &mut Altair, saved: &[SavedAlien]) {
    let mut room = MOST_ALIENS * AlienKind::ALL.into_iter().map(brood).max().unwrap_or(1);
    for &alien in saved {
        let Some(left) = room.checked_sub(brood(alien.kind)) else { break };
        room = left;
        restore_alien(game, alien);
    }
}

fn restore_alien(game: &mut Altair, saved: SavedAlien) {
    let full_health = saved.full_health.clamp(1, MOST_HEALTH - 1);
    let furthest_back = if saved.airborne { -2 * TILE_UNITS } else { -TILE_UNITS / 2 };
    let mut alien = Alien {
        id: game.aliens.next_id,
        kind: saved.kind,
        tile: saved.tile.into(),
        heading: Heading::turned(saved.heading),
        offset: saved.offset.clamp(furthest_back, TILE_UNITS / 2 - 1),
        health: saved.health.clamp(1, full_health),
        full_health,
        wave: saved.wave.min(game.record.wave()),
        bounty: saved.bounty,
        born: game.now.since(Ticks(saved.age_ticks)),
        still_ticks: saved.still_ticks.min(LONGEST_EFFECT),
        chilled_ticks: saved.chilled_ticks.min(LONGEST_EFFECT),
        flash_ticks: 0,
        leaps_left: saved.leaps_left,
        airborne: saved.airborne,
        detours: saved.detours,
    };
    alien.leaps_left = alien.leaps_left.min(alien.most_leaps(game.ship.difficulty));
    if alien.field(&game.ship.routes).steps(alien.tile).is_none() {
        // Today's hull has no way on from there, so it starts again.
        (alien.tile, alien.heading, alien.offset) = (game.ship.routes.landing, Heading::DOWN, -1);
    } else if alien.offset >= 0 {
        // It has chosen its next tile, which today may be a wall.
        alien.reroute(&game.ship.routes);
    }
    game.aliens.spawn(alien);
}
