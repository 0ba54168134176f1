//! What the challenges give the aliens.

use tandem_core::{Difficulty, Ticks};

use super::{Alien, Aliens, MOST_HEALTH};
use crate::difficulty::{CHALLENGES, Challenge};
use crate::hull::Routes;
use crate::towers::Towers;
use crate::tuning::share;

impl Alien {
    /// As it lands, at this place in its wave, from 0.
    pub(crate) fn hardened(mut self, place: u32, difficulty: Difficulty) -> Self {
        if place == 0 && !self.kind.tuning().boss && Challenge::Vanguard.holds(difficulty) {
            self.full_health =
                share(self.full_health, CHALLENGES.vanguard_health_percent).min(MOST_HEALTH - 1);
            self.health = self.full_health;
        }
        if Challenge::SpringHeels.holds(difficulty) && (place + 1).is_multiple_of(CHALLENGES.springer_every) {
            self.leaps_left += 1;
        }
        self
    }

    /// The most leaps that one of its kind can land with.
    pub(crate) fn most_leaps(&self, difficulty: Difficulty) -> u8 {
        self.kind.tuning().leaps + u8::from(Challenge::SpringHeels.holds(difficulty))
    }

    #[inline]
    pub(crate) fn is_dashing(&self, routes: &Routes, difficulty: Difficulty) -> bool {
        Challenge::LastDash.holds(difficulty)
            && self.field(routes).steps(self.tile).is_some_and(|steps| steps <= CHALLENGES.dash_steps)
    }
}

impl Aliens {
    /// Has those who died on this tick jam the towers round them, and the living heal once a second.
    pub(crate) fn spill_and_regrow(&mut self, towers: &mut Towers, difficulty: Difficulty, now: Ticks) {
        if Challenge::AcidBlood.holds(difficulty) {
            for dead in self.despawned.iter().filter(|gone| gone.since == now && gone.alien.health == 0) {
                let radius = CHALLENGES.acid_radius_centitiles.distance();
                towers.jam(dead.alien.position(), radius, now + CHALLENGES.acid_jam_ticks);
            }
        }
        if Challenge::Regrowth.holds(difficulty) && now.0.is_multiple_of(Ticks::PER_SECOND) {
            for alien in &mut self.living {
                let grown = alien.permille_of_health(CHALLENGES.regrowth_permille_per_second);
                alien.health = alien.health.saturating_add(grown).min(alien.full_health);
            }
        }
    }
}
