//! Fighting what has seen it: which enemy first, with what, and from which side.

use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::{Input, Ticks};

use super::{Decision, Foe, Style, aside, moving};
use crate::actors::{Action, EnemyKind, Gait};
use crate::items::{Mutation, Supply, Weapon};
use crate::scene::hud::RoomMark;

/// Hunters further off are left to come.
const ENGAGEMENT: Distance = Distance::tiles(12);
/// The same, while there is a boss to attend to.
const INTRUSION: Distance = Distance::tiles(7);
/// Nearer than this it would rather use a blade than draw.
const TOO_CLOSE_TO_DRAW: Distance = Distance::tiles(3);
/// Bullets that it keeps back for the boss, except from what will not stagger.
const BULLETS_SAVED: u8 = 4;
/// A shield covers this much to each side of where its bearer faces.
const SHIELD: Angle = Angle::degrees(105);
/// How far off it keeps an Aegis whose attention it holds.
const BAITING: Distance = Distance::pixels(58);

impl Decision<'_> {
    pub(super) fn fight(&mut self) -> Option<Input> {
        let mark = self.view.room().map(|room| room.mark);
        if self.style == Style::Runner && !matches!(mark, Some(RoomMark::Boss | RoomMark::Teamwork)) {
            return None;
        }
        let range = if self.seen.boss.is_some() { INTRUSION } else { ENGAGEMENT };
        let has_partner = self.companion().is_some();
        // What is slow can wait, and what brings more cannot.
        let urgency = |foe: &&Foe| {
            self.distance_to(foe.position)
                * match foe.kind {
                    EnemyKind::Aegis => 12,
                    _ if self.style == Style::Novice => 3,
                    EnemyKind::Hulk | EnemyKind::Bulwark => 6,
                    EnemyKind::Crier | EnemyKind::Mender | EnemyKind::Lash => 2,
                    _ => 3,
                }
        };
        let is_fair_game = |foe: &&Foe| {
            self.is_near(range, foe.position)
                && (has_partner || foe.kind != EnemyKind::Aegis)
                && !self.must_leave(foe)
        };
        let foe = self.hunters().filter(is_fair_game).min_by_key(urgency)?;
        self.turn_the_odds(foe).or_else(|| self.engage(foe))
    }

    pub(super) fn engage(&mut self, foe: &Foe) -> Option<Input> {
        let radius = foe.radius();
        if foe.is_dazed && !foe.is_watcher() && !self.is_near(radius + Distance::pixels(14), foe.position) {
            return self.hurry(foe.position, 0);
        }
        if foe.kind == EnemyKind::Aegis && foe.quarry.is_none_or(|quarry| quarry == self.me.seat) {
            return self.bait(foe);
        }
        let weapon = self.weapon_against(foe);
        if weapon == Weapon::Blowpipe {
            return Some(self.shoot_once(weapon, foe));
        }
        let side = foe.gaze.facing.gap_to(foe.position.angle_to(self.me.position));
        if self.is_shielded_from(foe, weapon) && side < SHIELD {
            return self.flank(foe);
        }
        let reach = weapon.stats().reach_pixels.distance() + radius;
        let is_light = |weapon| matches!(weapon, Weapon::Sword | Weapon::Pike | Weapon::Knife);
        let is_cutting = matches!(self.me.action, Action::Attack { weapon, .. } if is_light(weapon));
        if is_cutting
            && self.me.age <= weapon.stats().wind_up_ticks + Ticks(2)
            && self.is_near(reach, foe.position)
            && !foe.kind.is_steadfast()
        {
            self.memory.staggered = Some((foe.id, self.now));
        }
        self.attack(weapon, foe.position, radius)
    }

    fn weapon_against(&self, foe: &Foe) -> Weapon {
        let (is_brute, is_far) = (!foe.is_watcher(), !self.is_near(TOO_CLOSE_TO_DRAW, foe.position));
        let has_shot = |weapon: Weapon| {
            self.can_use(weapon)
                && self.is_near(weapon.stats().reach_pixels.distance() * 3 / 4, foe.position)
                && self.terrain.is_clear(self.me.position, foe.position)
                && !self.is_shielded_from(foe, weapon)
        };
        let may_spend =
            is_brute && (foe.kind.is_steadfast() || self.me.belt.count(Supply::Bullets) > BULLETS_SAVED);
        let is_tough = matches!(foe.kind, EnemyKind::Bulwark | EnemyKind::Hulk);
        let choices = [
            (Weapon::Blowpipe, is_brute && !foe.is_dazed && has_shot(Weapon::Blowpipe)),
            (Weapon::Maul, is_tough && self.can_use(Weapon::Maul)),
            (Weapon::Scattergun, may_spend && has_shot(Weapon::Scattergun)),
            (Weapon::Gun, may_spend && has_shot(Weapon::Gun)),
            (Weapon::Bow, is_far && has_shot(Weapon::Bow)),
        ];
        choices.into_iter().find(|choice| choice.1).map_or(self.best_blade(), |choice| choice.0)
    }

    fn is_shielded_from(&self, foe: &Foe, weapon: Weapon) -> bool {
        let pierces =
            weapon == Weapon::Maul || (weapon.def().ammunition().is_some() && self.me.has(Mutation::Bodkin));
        foe.kind == EnemyKind::Aegis || (foe.kind == EnemyKind::Bulwark && !foe.is_dazed && !pierces)
    }

    /// Circles close round a shield, faster than it can turn.
    fn flank(&mut self, foe: &Foe) -> Option<Input> {
        let (side, back) = (foe.position.angle_to(self.me.position), foe.gaze.facing + Angle::degrees(180));
        let orbit = foe.radius() + Distance::pixels(20);
        let round = side.turned_towards(back, Angle::degrees(55));
        let ways = [round, side + side - round].map(|angle| foe.position + Vector::polar(angle, orbit));
        if !self.is_near(orbit * 2, foe.position) {
            return self.hurry(foe.position, 0);
        }
        match ways.into_iter().find(|&point| self.is_walkable(point)) {
            Some(point) => Some(moving(Some(self.towards(point)), Gait::Sprint)),
            // With its back to a wall it has to be drawn out.
            None => Some(moving(Some(side), Gait::Walk)),
        }
    }

    /// Stays in an Aegis's sight and out of its reach, on the side away from the partner.
    pub(super) fn bait(&mut self, aegis: &Foe) -> Option<Input> {
        let (side, terrain) = (aegis.position.angle_to(self.me.position), self.terrain);
        if aegis.quarry.is_none() || !terrain.is_in_sight(aegis.position, self.me.position) {
            return self.hurry(aegis.position, 0);
        }
        let away = self.seen.partner.map_or(side, |partner| partner.position.angle_to(aegis.position));
        let wanted = side.turned_towards(away, Angle::degrees(30));
        let mut spots =
            aside(wanted, [0, 40, -40, 80, -80]).map(|way| aegis.position + Vector::polar(way, BAITING));
        let spot = spots.find(|&spot| self.is_walkable(spot) && terrain.is_in_sight(aegis.position, spot));
        let heading =
            spot.filter(|&spot| !self.is_near(Distance::pixels(8), spot)).map(|spot| self.towards(spot));
        Some(moving(heading, Gait::Walk))
    }
}
