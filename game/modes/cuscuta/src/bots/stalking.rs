//! Killing what has not seen it.

use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::{Button, Input, Ticks};

use super::{Decision, Foe, Style, crouching};
use crate::actors::{Action, EnemyKind};
use crate::control::Interaction;
use crate::items::Weapon;
use crate::scene::hud::RoomMark;

/// A back is worth going for from this near.
const TEMPTATION: Distance = Distance::pixels(44);
/// Something asleep is worth going for from this near.
const EASY_PICKING: Distance = Distance::tiles(8);
/// After this long it gives up creeping, and goes straight in.
const PERSISTENCE: Ticks = Ticks(900);
/// `skilled` leaves a room alone that has this many brutes, and hardly more watchers.
const TOO_MANY_BRUTES: usize = 2;

impl Decision<'_> {
    pub(super) fn take_down(&self) -> Option<Input> {
        if matches!(self.me.action, Action::Takedown { .. }) {
            return Some(crouching());
        }
        let is_prompted =
            self.style != Style::Runner && matches!(self.view.interaction(), Some(Interaction::Takedown(_)));
        // The prompt is taken only for something that it has had time to see.
        let is_expected = |foe: &Foe| {
            (foe.quarry.is_none() || foe.is_dazed) && self.is_near(Distance::tiles(4), foe.position)
        };
        let is_pressed = self.hunters().any(|foe| !foe.is_dazed && self.is_near(TEMPTATION, foe.position));
        let is_left =
            self.seen.foes.iter().any(|foe| self.must_leave(foe) && self.is_near(TEMPTATION, foe.position));
        (is_prompted
            && !is_left
            && self.seen.foes.iter().any(is_expected)
            && (!is_pressed || self.me.is_in_locker()))
        .then(|| self.press(crouching(), Button::Interact))
    }

    pub(super) fn stalk(&mut self) -> Option<Input> {
        let room = self.view.room().filter(|_| !self.is_dawdling())?;
        let is_inside = |place: Vector| room.area.grown(1).contains(place.tile());
        let in_room = self.guards().filter(|foe| is_inside(foe.position) && foe.kind != EnemyKind::Aegis);
        let brutes = in_room.clone().filter(|foe| !foe.is_watcher()).count();
        // It remembers, since brutes that walk off its screen are still there.
        if brutes >= TOO_MANY_BRUTES && in_room.clone().count() <= 2 * brutes + 1 {
            self.memory.den = Some(room.area);
        }
        // A trial cannot be passed in a room that is still guarded.
        let is_trial = room.mark == RoomMark::Teamwork;
        let must_clear = is_trial || self.style == Style::Fighter;
        let hunts_watchers = self.style == Style::Skilled
            && self.memory.den != Some(room.area)
            && (self.is_leading() || !self.is_keeping_cover());
        let is_settled = |foe: &Foe| self.memory.prey.is_some_and(|(id, _)| id == foe.id);
        let is_prey = |foe: &&Foe| {
            let is_tempting = match foe.is_dazed {
                true => self.is_near(EASY_PICKING, foe.position),
                false => self.is_near(TEMPTATION, foe.position) && self.is_behind(foe),
            };
            (must_clear
                || self.style == Style::Novice
                || (hunts_watchers && foe.is_watcher())
                || (is_tempting && self.style.is_stealthy()))
                && !self.must_leave(foe)
                && (is_trial
                    || is_settled(foe)
                    || (self.may_stray_to(foe.position) && !self.is_partners_prey(foe)))
        };
        let distance = |foe: &&Foe| self.distance_to(foe.position) * if is_settled(foe) { 2 } else { 3 };
        if let Some(prey) = in_room.filter(is_prey).min_by_key(distance) {
            return self.set_about(prey);
        }
        let is_worth_a_look = |&glint: &Vector| must_clear && is_inside(glint) && self.may_stray_to(glint);
        let glints = self.seen.glints.iter().copied().filter(is_worth_a_look);
        self.go(glints.min_by_key(|&glint| self.distance_to(glint))?, 0)
    }

    /// Kills an enemy that has not noticed: quietly if it is sneaking, and if that takes too long, anyhow.
    pub(super) fn set_about(&mut self, prey: &Foe) -> Option<Input> {
        let settled = self.memory.prey.filter(|&(id, _)| id == prey.id);
        let (_, since) = *self.memory.prey.insert(settled.unwrap_or((prey.id, self.now)));
        let is_face_to_face = self.is_near(Distance::tiles(2), prey.position)
            && prey.gaze.falls_on(self.me.position, self.terrain);
        if !self.is_sneaking()
            || ((is_face_to_face || self.now.since(since) > PERSISTENCE) && !self.is_keeping_cover())
        {
            return self.engage(prey);
        }
        if !prey.is_dazed
            && !self.is_behind(prey)
            && let Some(shot) = self.snipe(prey)
        {
            return Some(shot);
        }
        let radius = prey.radius();
        let side = if prey.is_dazed {
            prey.position.angle_to(self.me.position)
        } else {
            prey.gaze.facing + Angle::degrees(180)
        };
        let back = prey.position + Vector::polar(side, radius + Distance::pixels(8));
        let is_open = self.terrain.is_in_sight(prey.position, back);
        self.sneak_to(if is_open { back } else { prey.position }, 0)
    }

    /// Shoots an enemy silently, if one arrow would kill it or a dart would put it to sleep.
    pub(super) fn snipe(&mut self, prey: &Foe) -> Option<Input> {
        let is_frail = prey.kind.stats().health_points * u16::from(prey.life.0) / 100
            <= self.me.empower(Weapon::Bow.stats().damage_points, self.now);
        let is_apt = |&weapon: &Weapon| {
            self.can_use(weapon)
                && (weapon == Weapon::Blowpipe || is_frail)
                && self.is_near(weapon.stats().reach_pixels.distance() * 2 / 3, prey.position)
                && self.terrain.is_clear(self.me.position, prey.position)
        };
        let is_worth_it = !prey.is_dazed && prey.kind != EnemyKind::Aegis && !self.must_leave(prey);
        let weapon = [Weapon::Bow, Weapon::Blowpipe].into_iter().find(is_apt).filter(|_| is_worth_it)?;
        Some(self.shoot_once(weapon, prey).with(Button::Crouch, true))
    }

    fn is_behind(&self, foe: &Foe) -> bool {
        foe.position.angle_to(self.me.position).gap_to(foe.gaze.facing) > Angle::degrees(90)
    }
}
