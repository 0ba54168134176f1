//! Fighting what has seen it, and the boss.

use super::skilled::Turn;
use crate::{
    Button, Input, Ticks,
    cuscuta::{
        enemies::Family,
        loot::Supply,
        player::{Action, Task},
        terrain::Cell,
        tuning,
        view::Foe,
        weapons::Weapon,
    },
    geometry::{Angle, Distance, Tile, TileRect, Vector},
    scene::Alertness,
};

/// Hunters further off are left to come.
const ENGAGEMENT: Distance = Distance::tiles(9);
/// The same, while there is a boss or a plate to attend to.
const INTRUSION: Distance = Distance::tiles(7);
/// Nearer than this it would rather use the sword than draw.
const TOO_CLOSE_TO_DRAW: Distance = Distance::tiles(3);
/// How long it tries for the boss's taps before it settles for a fight.
const SNEAKING: Ticks = Ticks(3_600);
/// Bullets that it keeps back for the boss, except from what will not stagger.
const BULLETS_SAVED: u8 = 4;

impl Turn<'_> {
    pub(super) fn fight(&mut self) -> Option<Input> {
        let is_busy = self.seen.boss.is_some() || self.view.chore().is_some();
        let range = if is_busy { INTRUSION } else { ENGAGEMENT };
        let hunters = self.seen.foes.iter().filter(|foe| foe.alertness == Alertness::Alert);
        // What is slow can wait.
        let urgency = |foe: &&Foe| self.distance_to(foe.position) * if is_steadfast(foe) { 2 } else { 1 };
        let foe =
            *hunters.filter(|foe| foe.position.is_within(range, self.me.position)).min_by_key(urgency)?;
        let bullets = self.me.belt.count(Supply::Bullets);
        let is_far = self.distance_to(foe.position) > TOO_CLOSE_TO_DRAW;
        let weapon = match foe.kind.stats().family {
            Family::Brute
                if self.can_shoot(Weapon::Gun) && (is_steadfast(&foe) || bullets > BULLETS_SAVED) =>
            {
                Weapon::Gun
            }
            _ if is_far && self.can_shoot(Weapon::Bow) => Weapon::Bow,
            _ => Weapon::Sword,
        };
        self.attack(weapon, foe.position, foe.kind.stats().radius_pixels.distance())
    }

    pub(super) fn face_boss(&mut self) -> Option<Input> {
        let boss =
            self.seen.boss.as_ref().filter(|_| {
                self.view.room().is_some_and(|room| room.area.contains(self.me.position.tile()))
            })?;
        let now = self.view.tick();
        let since = *self
            .mind
            .sneaking_since
            .insert(self.mind.sneaking_since.filter(|_| !boss.is_awake).unwrap_or(now));
        let sneaks = !boss.is_awake && now.since(since) < SNEAKING;
        let is_mine = |tap: Vector| {
            self.seen.partner.is_none_or(|partner| {
                !partner.is_standing || self.distance_to(tap) <= partner.position.distance_to(tap)
            })
        };
        let is_watched = |tap| boss.gaze.is_some_and(|gaze| gaze.falls_on(tap, self.view.terrain()));
        let tap = boss
            .taps
            .iter()
            .copied()
            .min_by_key(|&tap| (is_watched(tap), !is_mine(tap), self.distance_to(tap)));
        let is_eye_near = boss.gaze.is_some_and(|gaze| {
            gaze.position.angle_to(self.me.position).gap_to(gaze.facing) < gaze.spread + gaze.spread
        });
        let is_cutting = matches!(self.me.action, Action::Work(Task::Cut(_)));
        if let Some(growth) = self.nearest_growth().filter(|_| sneaks && is_eye_near && !is_cutting) {
            let is_in_it = self.distance_to(growth) < Distance::pixels(6);
            return if is_in_it {
                Some(Input::default().with(Button::Crouch, true))
            } else {
                self.hurry(growth, 0)
            };
        }
        if is_cutting || (!boss.is_awake && self.view.prompted_task().is_some()) {
            return Some(Input::default().with(Button::Interact, true));
        }
        if let Some(tap) = tap.filter(|_| sneaks) {
            return self.hurry(tap, 0);
        }
        if self.me.belt.count(Supply::Serums) > 0
            && self.view.tick() >= self.me.buffed_until
            && self.me.action != Action::Drink
        {
            return Some(self.press(Input::default(), Button::Boost));
        }
        let weapon = if self.can_shoot(Weapon::Gun) { Weapon::Gun } else { Weapon::Sword };
        self.attack(weapon, boss.position, tuning().boss.radius_pixels.distance())
    }

    fn nearest_growth(&self) -> Option<Vector> {
        let here = self.me.position.tile();
        let growth = TileRect::spanning(here, here)
            .grown(5)
            .tiles()
            .filter(|&tile| self.view.terrain().at(tile) == Cell::Growth);
        growth.map(Tile::centre).min_by_key(|&point| self.distance_to(point))
    }

    pub(super) fn can_shoot(&self, weapon: Weapon) -> bool {
        let belt = &self.me.belt;
        belt.slot_of(weapon).is_some()
            && weapon.arm().ammunition().is_some_and(|supply| belt.count(supply) > 0)
    }

    /// Gets within a weapon's reach of something and uses it.
    pub(super) fn attack(&mut self, weapon: Weapon, target: Vector, radius: Distance) -> Option<Input> {
        let (gap, towards) = (self.distance_to(target) - radius, self.me.position.angle_to(target));
        let (reach, slot) = (weapon.stats().reach_pixels.distance(), self.me.belt.slot_of(weapon));
        if gap > reach.percent(90) || !self.view.terrain().is_clear(self.me.position, target) {
            let slack = (radius.0 / Distance::pixels(7).0) as u32;
            return Some(self.hurry(target, slack)?.with_slot(slot));
        }
        let heading = (gap < Distance::pixels(12)).then_some(towards + Angle::degrees(180));
        // A bow is let go once it is drawn, and every other weapon repeats while it is held.
        let is_drawn = weapon.arm().is_drawn() && matches!(self.me.action, Action::Attack { .. });
        let holds = !is_drawn || self.me.age + Ticks(1) < weapon.stats().wind_up_ticks;
        let aim = Some(towards + self.mind.slips.aim).filter(|_| holds);
        Some(
            Input::default().with_slot(slot).with_heading(heading).with_aim(aim).with(Button::Primary, holds),
        )
    }
}

fn is_steadfast(foe: &Foe) -> bool {
    foe.kind.stats().stagger_ticks == Ticks::ZERO
}
