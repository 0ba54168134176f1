//! Dealing with what has not seen it: watchers are killed, and brutes are left unless they offer their backs.

use super::skilled::Turn;
use crate::{
    Button, Input, Ticks,
    cuscuta::{enemies::Family, hud::RoomMark, loot::Supply, view::Foe, weapons::Weapon},
    geometry::{Angle, Distance, Vector},
    scene::Alertness,
};

/// A brute's back is worth going for from this near.
const TEMPTATION: Distance = Distance::pixels(44);
/// A brute that faces it from this near is in the way.
const OBSTRUCTION: Distance = Distance::tiles(5);
const BETWEEN_DECOYS: Ticks = Ticks(900);

impl Turn<'_> {
    pub(super) fn take_down(&self) -> Option<Input> {
        self.view.is_prompted_to_take_down().then(|| self.press(self.stand(), Button::Interact))
    }

    pub(super) fn stalk(&mut self) -> Option<Input> {
        let room = self.view.room()?;
        let is_unaware = |foe: &&Foe| foe.alertness != Alertness::Alert && !foe.is_seized;
        let in_room =
            || self.seen.foes.iter().filter(is_unaware).filter(|foe| room.area.contains(foe.position.tile()));
        let obstacle = in_room().find(|foe| {
            !is_watcher(foe) && self.distance_to(foe.position) < OBSTRUCTION && !self.is_behind(foe)
        });
        if let Some(throw) = obstacle.and_then(|&brute| self.distract(brute)) {
            return Some(throw);
        }
        // Plates cannot be held, nor a lost partner brought back, in a room that is still guarded.
        let is_alone = self.seen.partner.is_some_and(|partner| !partner.is_standing);
        let must_clear = room.mark == RoomMark::Teamwork || is_alone;
        let is_prey = |foe: &&Foe| {
            let is_tempting = self.is_behind(foe) && self.distance_to(foe.position) < TEMPTATION;
            (is_watcher(foe) || must_clear || is_tempting) && self.may_stray_to(foe.position)
        };
        let prey = *in_room().filter(is_prey).min_by_key(|foe| self.distance_to(foe.position))?;
        self.creep_up_on(prey)
    }

    pub(super) fn creep_up_on(&mut self, prey: Foe) -> Option<Input> {
        let (stats, gap) = (prey.kind.stats(), self.distance_to(prey.position));
        let (radius, bow) = (stats.radius_pixels.distance(), Weapon::Bow.stats());
        let has_shot = self.can_shoot(Weapon::Bow)
            && stats.health_points <= bow.damage_points
            && gap < bow.reach_pixels.distance() * 2 / 3
            && self.view.terrain().is_clear(self.me.position, prey.position);
        let is_face_to_face =
            gap < Distance::tiles(2) && prey.gaze.falls_on(self.me.position, self.view.terrain());
        if has_shot {
            return Some(self.attack(Weapon::Bow, prey.position, radius)?.with(Button::Crouch, true));
        }
        if is_face_to_face {
            return self.attack(Weapon::Sword, prey.position, radius);
        }
        let back = prey.position
            + Vector::polar(prey.gaze.facing + Angle::degrees(180), radius + Distance::pixels(8));
        let is_open = self.view.terrain().is_in_sight(prey.position, back);
        self.go(if is_open { back } else { prey.position }, 0)
    }

    /// Throws a decoy past a brute, so that it turns its back.
    fn distract(&mut self, brute: Foe) -> Option<Input> {
        let past = self.me.position.angle_to(brute.position) + Angle::degrees(20) + self.mind.slips.aim;
        let beyond = self.distance_to(brute.position) + Distance::tiles(2);
        let is_worthwhile = self.me.belt.count(Supply::Gadgets) > 0
            && brute.alertness == Alertness::Calm
            && self.view.tick() >= self.mind.next_decoy_at
            && self.view.terrain().reach(self.me.position, past, beyond) == beyond;
        is_worthwhile.then(|| {
            self.mind.next_decoy_at = self.view.tick() + BETWEEN_DECOYS;
            self.stand().with_aim(Some(past)).with(Button::Secondary, true)
        })
    }

    fn is_behind(&self, foe: &Foe) -> bool {
        foe.position.angle_to(self.me.position).gap_to(foe.gaze.facing) > Angle::degrees(90)
    }
}

fn is_watcher(foe: &Foe) -> bool {
    foe.kind.stats().family == Family::Watcher
}
