//! The arena: a boss's opening for those who sneak, and the fight for everyone.

use tandem_core::geometry::{Angle, Distance, Tile, TileRect, Vector};
use tandem_core::{Button, Input, Ticks};

use super::{Care, Decision, Style, aside, crouching, moving, view::SeenBoss};
use crate::actors::{Action, BOSS, BossKind, Gait, Task};
use crate::control::Interaction;
use crate::items::{Gadget, Weapon};
use crate::layout::Cell;

/// How long it tries for an opening before it settles for a fight.
const SNEAKING: Ticks = Ticks(2_700);
/// It creeps to this near the middle of a boss that it means to ambush.
const STANDING_OFF: Distance = Distance::pixels(30);
/// It keeps still for the Corolla to close again this far from it, and for at most this long.
const OUT_OF_HARM: Distance = Distance::tiles(7);
const LULLING: Ticks = Ticks(720);

#[derive(Debug, Default)]
pub(super) struct BossFight {
    /// When the boss was last seen awake, or first seen at all.
    awake_at: Option<Ticks>,
    /// When it first ambushed the boss in this phase, and when last.
    ambushes: Option<[Ticks; 2]>,
}

impl Decision<'_> {
    pub(super) fn face_boss(&mut self) -> Option<Input> {
        let boss = self.seen.boss.as_ref().filter(|_| self.view.is_in_arena())?;
        let boss_fight = &mut self.memory.boss_fight;
        let awake_at =
            *boss_fight.awake_at.insert(boss_fight.awake_at.filter(|_| !boss.is_awake).unwrap_or(self.now));
        if boss.is_blinded {
            boss_fight.ambushes = None;
        } else if self.me.action == Action::Ambush {
            boss_fight.ambushes = Some([boss_fight.ambushes.map_or(self.now, |[first, _]| first), self.now]);
        }
        if let Some(hush) = self.lull(boss) {
            return Some(hush);
        }
        let knows_opening = self.style != Style::Novice && self.is_sneaking();
        if knows_opening && !boss.is_awake && self.now.since(awake_at) < SNEAKING {
            let opening =
                if boss.kind == BossKind::Haustorium { self.cut_taps(boss) } else { self.ambush(boss) };
            if opening.is_some() {
                return opening;
            }
        }
        if self.is_keeping_cover() {
            // It leaves the first blow to its partner. A leader stands up, so that two bots do not both wait.
            return if self.is_leading() { Some(Input::default()) } else { self.follow() };
        }
        if !boss.can_be_hit {
            return Some(self.stand());
        }
        let (radius, towards) = (BOSS.radius_pixels.distance(), self.towards(boss.position));
        let is_close = self.is_near(radius + Distance::tiles(2), boss.position);
        let mine = (is_close && self.me.belt.gadget == Gadget::Mine).then(|| self.throw(towards)).flatten();
        let choices = [Weapon::Gun, Weapon::Scattergun, Weapon::Bow].into_iter();
        let weapon = { choices }.find(|&weapon| self.can_use(weapon) && (weapon != Weapon::Bow || !is_close));
        let weapon = weapon.unwrap_or(self.best_blade());
        let serum = || self.take_serum().filter(|_| is_close || weapon == Weapon::Gun);
        mine.or_else(serum).or_else(|| self.attack(weapon, boss.position, radius))
    }

    fn cut_taps(&mut self, boss: &SeenBoss) -> Option<Input> {
        let partner = self.companion().map(|partner| partner.position);
        let is_theirs = |tap| partner.is_some_and(|partner| partner.distance_to(tap) < self.distance_to(tap));
        let is_watched = |tap| boss.gaze.is_some_and(|gaze| gaze.falls_on(tap, self.terrain));
        let rank = |&tap: &Vector| (is_watched(tap), is_theirs(tap), self.distance_to(tap));
        let tap = boss.taps.iter().copied().min_by_key(rank)?;
        let is_eye_near = boss.gaze.is_some_and(|gaze| {
            gaze.position.angle_to(self.me.position).gap_to(gaze.facing) < gaze.spread + gaze.spread
        });
        let is_cutting = matches!(self.me.action, Action::Work(Task::Cut(_)));
        if let Some(growth) = self.nearest_growth().filter(|_| is_eye_near && !is_cutting) {
            let is_there = self.is_near(Distance::pixels(6), growth);
            return if is_there { Some(crouching()) } else { self.hurry(growth, 0) };
        }
        if is_cutting || matches!(self.view.interaction(), Some(Interaction::Work(Task::Cut(_)))) {
            return Some(crouching().with(Button::Interact, true));
        }
        Some(moving(Some(self.heading_for(tap, 0, Care::Sneaking)?), Gait::Sprint))
    }

    /// Creeps up behind it, and while it is blinded gets into place for that.
    fn ambush(&mut self, boss: &SeenBoss) -> Option<Input> {
        if !boss.can_be_ambushed && !boss.is_blinded {
            return None;
        }
        if self.view.interaction() == Some(Interaction::Ambush) {
            return Some(self.press(crouching(), Button::Interact));
        }
        let behind = boss.facing + Angle::degrees(180);
        let side =
            if boss.kind == BossKind::Corolla { boss.position.angle_to(self.me.position) } else { behind };
        let spot = boss.position + Vector::polar(side, STANDING_OFF);
        if self.is_near(Distance::pixels(4), spot) {
            return Some(crouching());
        }
        let is_out_of_earshot =
            boss.kind == BossKind::Nepenthes && !self.is_near(Distance::tiles(4), boss.position);
        let heading =
            self.heading_for(spot, u32::from(self.terrain.is_solid(spot.tile())), Care::Sneaking)?;
        Some(moving(Some(heading), if is_out_of_earshot { Gait::Walk } else { Gait::Crouch }))
    }

    /// Having plucked the Corolla once, creeps off and lets it close, so as to pluck it again.
    fn lull(&mut self, boss: &SeenBoss) -> Option<Input> {
        let [first, last] =
            self.memory.boss_fight.ambushes.filter(|_| boss.kind == BossKind::Corolla && boss.is_awake)?;
        if last.since(first) > Ticks(2 * BOSS.ambush_ticks.0) || self.now.since(first) > LULLING {
            return None;
        }
        let away = boss.position.angle_to(self.me.position);
        let way = aside(away, [40, -40, 0, 80, -80])
            .find(|&way| self.is_walkable(self.me.position + Vector::polar(way, Distance::TILE)));
        Some(moving(way.filter(|_| self.is_near(OUT_OF_HARM, boss.position)), Gait::Crouch))
    }

    fn nearest_growth(&self) -> Option<Vector> {
        let here = self.me.position.tile();
        let near = TileRect::around(here, 5).tiles();
        near.filter(|&tile| self.terrain.at(tile) == Cell::Growth)
            .map(Tile::centre)
            .min_by_key(|&point| self.distance_to(point))
    }
}
