//! When a bot uses its potions, its serum and its gadgets.

use tandem_core::geometry::{Angle, Distance};
use tandem_core::scene::Alertness;
use tandem_core::{Button, Input, Ticks};

use super::{Decision, Foe, Style, aside};
use crate::actors::{Action, EnemyKind};
use crate::items::{GADGETS, Gadget, Supply};

const BETWEEN_THROWS: Ticks = Ticks(300);
/// It saves a potion until it is down to this.
const LOW_HALF_HEARTS: u8 = 5;
const ONE_HEART: u8 = 2;
/// A fight is worth a gadget from this many watchers, and the serum from twice as many. A brute counts for two.
const BAD_ODDS: usize = 4;
const THROW: Distance = Distance::tiles(6);

impl Decision<'_> {
    pub(super) fn drink(&self) -> Option<Input> {
        let (health, full) = (self.me.health, self.me.full_health());
        let wastes_little = health + GADGETS.potion_half_hearts <= full || health <= full / 2;
        let has_plenty = !self.me.belt.has_room_for(Supply::Potions) && !self.is_saving();
        let is_time = match self.style {
            Style::Novice => health <= ONE_HEART,
            _ => wastes_little && (health <= LOW_HALF_HEARTS || has_plenty),
        };
        (is_time && self.me.belt.has(Supply::Potions) && self.me.action != Action::Drink)
            .then(|| self.press(self.stand().with_heading(self.memory.held.heading()), Button::Heal))
    }

    pub(super) fn take_serum(&self) -> Option<Input> {
        let is_of_use = !self.me.is_buffed(self.now) && !self.is_saving() && self.me.action != Action::Drink;
        (is_of_use && self.me.belt.has(Supply::Serums)).then(|| self.press(Input::default(), Button::Boost))
    }

    /// Spends something on a fight that is going to be hard.
    pub(super) fn turn_the_odds(&mut self, foe: &Foe) -> Option<Input> {
        let awake = self.hunters().filter(|foe| !foe.is_dazed && foe.kind != EnemyKind::Aegis);
        let odds: usize = awake.map(|foe| if foe.is_watcher() { 1 } else { 2 }).sum();
        let range = match self.me.belt.gadget {
            Gadget::Mine => THROW / 2,
            Gadget::Flare | Gadget::Firebomb | Gadget::Pheromone => THROW,
            Gadget::Decoy | Gadget::SmokeBomb => Distance::ZERO,
        };
        let has_throw =
            self.is_near(range, foe.position) && self.terrain.is_in_sight(self.me.position, foe.position);
        let throw = (odds >= BAD_ODDS && has_throw).then(|| self.throw(self.towards(foe.position)));
        throw.flatten().or_else(|| self.take_serum().filter(|_| odds >= 2 * BAD_ODDS))
    }

    /// Throws a decoy past a guard, so that it turns its back, or blinds it with smoke.
    pub(super) fn distract(&mut self, guard: &Foe) -> Option<Input> {
        let (towards, beyond) =
            (self.towards(guard.position), self.distance_to(guard.position) + Distance::TILE);
        let is_clear = |&past: &Angle| self.terrain.reach(self.me.position, past, beyond) == beyond;
        match self.me.belt.gadget {
            Gadget::Decoy if guard.alertness == Alertness::Calm => {
                self.throw(aside(towards, [25, -25, 45, -45]).find(is_clear)?)
            }
            Gadget::SmokeBomb => self.throw(towards),
            Gadget::Flare | Gadget::Pheromone if self.is_near(THROW, guard.position) => self.throw(towards),
            _ => None,
        }
    }

    pub(super) fn throw(&mut self, direction: Angle) -> Option<Input> {
        let may = self.style != Style::Novice
            && !self.is_saving()
            && self.me.belt.has(Supply::Gadgets)
            && self.now >= self.memory.next_throw_at
            && self.me.action == Action::Free;
        may.then(|| {
            self.memory.next_throw_at = self.now + BETWEEN_THROWS;
            let aim = direction + Angle::degrees(self.errors.aim_degrees);
            self.stand().with_aim(Some(aim)).with(Button::Secondary, true)
        })
    }
}
