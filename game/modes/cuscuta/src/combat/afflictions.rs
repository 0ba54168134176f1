//! What can be done to an enemy short of killing it: dazing it, setting it alight, and turning it on its kin.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::{PlayerId, Ticks};

use crate::actors::{Act, Enemy, Mind, TACTICS};
use crate::cues::CueKind;
use crate::hazards::PATCHES;
use crate::journal::Journal;

/// A daze that it is in already is lengthened, and never cut short.
pub(crate) fn daze(journal: &mut Journal, enemy: &mut Enemy, length: Ticks) {
    match enemy.act {
        _ if !enemy.is_susceptible() => {}
        Act::Dazed(before) => enemy.act = Act::Dazed(before.max(enemy.age + length)),
        _ => {
            enemy.begin(Act::Dazed(length));
            journal.cue(CueKind::Dazed, enemy.spot());
        }
    }
}

pub(super) fn ignite(now: Ticks, enemy: &mut Enemy, by: PlayerId) {
    if enemy.is_susceptible() {
        enemy.burning = Some((by, now + PATCHES.burn_ticks));
    }
}

pub(super) fn madden_near(now: Ticks, enemies: &mut [Enemy], place: Vector, reach: Distance, by: PlayerId) {
    let near =
        enemies.iter_mut().filter(|enemy| enemy.is_susceptible() && enemy.position.is_within(reach, place));
    if let Some(enemy) = near.min_by_key(|enemy| enemy.position.distance_to(place)) {
        enemy.madness = Some((by, now + TACTICS.madness_ticks));
        enemy.resolve(Mind::Calm);
        enemy.suspicion = 0;
    }
}
