//! Handling a weapon: taking it up, getting within its reach, and aiming it as well as a person would.

use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::{Button, Input, Ticks};

use super::{Decision, Foe, GLANCE};
use crate::{actors::Action, items::Weapon};

/// How long it takes to see what a shot has done.
const FOLLOW_THROUGH: Ticks = Ticks(42);
const TOUCHING: Distance = Distance::pixels(6);

impl Decision<'_> {
    /// Whether it carries a weapon, and whatever that shoots.
    pub(super) fn can_use(&self, weapon: Weapon) -> bool {
        let belt = &self.me.belt;
        belt.slot_of(weapon).is_some()
            && weapon.def().ammunition().is_none_or(|supply| belt.has(supply) && !self.is_saving())
    }

    /// What it falls back on. Someone who has swapped every blade away is left with what still shoots.
    pub(super) fn best_blade(&self) -> Weapon {
        use Weapon::{Bow, Gun, Knife, Maul, Pike, Scattergun, Sword};
        let blades = [Sword, Pike, Maul, Knife, Bow, Gun, Scattergun];
        blades.into_iter().find(|&weapon| self.can_use(weapon)).unwrap_or(self.me.belt.wielded())
    }

    pub(super) fn wield(&self, input: Input, weapon: Weapon) -> Input {
        let slot = self.me.belt.slot_of(weapon).filter(|_| self.me.belt.wielded() != weapon);
        input.with_slot(slot.filter(|_| self.memory.held.slot() != slot))
    }

    /// Gets within a weapon's reach of something and uses it.
    pub(super) fn attack(&mut self, weapon: Weapon, target: Vector, radius: Distance) -> Option<Input> {
        let (gap, reach) = (self.distance_to(target) - radius, weapon.stats().reach_pixels.distance());
        let is_blade = weapon.def().ammunition().is_none();
        // A pillar can hide the middle of a boss that it is already touching, and it could come no nearer.
        let has_line = if radius > Distance::TILE && gap <= TOUCHING {
            true
        } else if is_blade {
            self.terrain.is_in_sight(self.me.position, target)
        } else {
            self.terrain.is_clear(self.me.position, target)
        };
        if gap > reach.percent(90) || !has_line {
            // Stopping short of something big is no good with a pillar in between.
            let slack = if has_line {
                radius.0 / Distance::pixels(10).0
            } else {
                self.terrain.is_solid(target.tile()).into()
            };
            let approach = self.hurry(target, slack as u32)?;
            return Some(self.wield(approach, weapon));
        }
        let towards = self.towards(target);
        let heading = match gap {
            _ if gap < (reach / 2).min(Distance::tiles(3)) => Some(towards + Angle::degrees(180)),
            _ if is_blade && gap > reach * 3 / 4 => Some(towards),
            _ => None,
        };
        Some(self.use_on(weapon, target, self.errors.aim_degrees).with_heading(heading))
    }

    /// Shoots, and waits to see whether that was enough. It takes more care over what is not after it.
    pub(super) fn shoot_once(&mut self, weapon: Weapon, foe: &Foe) -> Input {
        if self.memory.shot.is_some_and(|(id, at)| id == foe.id && self.now.since(at) < FOLLOW_THROUGH) {
            return Input::default();
        }
        if self.is_ready_to_release(weapon) {
            self.memory.shot = Some((foe.id, self.now));
        }
        self.use_on(weapon, foe.position, self.errors.aim_degrees / if foe.quarry.is_some() { 1 } else { 2 })
    }

    /// A drawn weapon is let go once it is ready, and every other repeats while it is held.
    fn use_on(&self, weapon: Weapon, target: Vector, error_degrees: i32) -> Input {
        // What it is drawing may be a weapon that it has since thought better of.
        let holds =
            !self.me.belt.weapons().any(|held| held.def().is_drawn() && self.is_ready_to_release(held));
        let aim = self.towards(target) + Angle::degrees(error_degrees);
        self.wield(Input::default().with_aim(Some(aim)).with(Button::Primary, holds), weapon)
    }

    fn is_ready_to_release(&self, weapon: Weapon) -> bool {
        let wind_up = weapon.stats().wind_up_ticks;
        matches!(self.me.action, Action::Attack { weapon: used, .. } if used == weapon)
            && (wind_up.since(GLANCE)..=wind_up).contains(&self.me.age)
    }
}
