//! How enemies fight: taking turns, winding up, striking and recovering.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::{Act, Enemy, Footwork, mind::Trail};
use crate::{
    Cuscuta,
    blows::Culprit,
    cues::{CueKind, Spot},
    player::Action,
    tuning,
    tuning::{Degrees, DegreesPerSecond, Pixels, Tiles},
};
use tandem_core::{
    PlayerId, Ticks,
    geometry::{Angle, Vector},
    scene::ThreatShape,
};

/// A blow at a slice of the ground ahead.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Swipe {
    reach_pixels: Pixels,
    spread_degrees: Degrees,
}

impl Swipe {
    pub(super) fn arc(&self, enemy: &Enemy) -> (Vector, ThreatShape) {
        (
            enemy.position,
            ThreatShape::Arc { radius: self.reach_pixels.distance(), spread: self.spread_degrees.angle() },
        )
    }
}

/// How nearly an enemy has to face its quarry before it winds up.
const SQUARED_UP: Angle = Angle::degrees(25);

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    most_attackers: u8,
    pub(crate) touch_half_hearts: u8,
    pub(super) hatch_ticks: Ticks,
    pub(crate) dying_ticks: Ticks,
    pub(super) search_tiles: i32,
    pub(super) search_move_every_ticks: Ticks,
    pub(super) search_speed_percent: i32,
    aiming_percent: u32,
    pub(crate) hunting_turn_degrees_per_second: DegreesPerSecond,
    pub(super) calm_turn_degrees_per_second: DegreesPerSecond,
    pub(super) madness_ticks: Ticks,
    pub(super) madness_tiles: Tiles,
    pub(super) madness_points: u16,
    pub(super) madness_every_ticks: Ticks,
    pub(crate) awake_tiles: [i32; 2],
}

impl Cuscuta {
    pub(super) fn act(&mut self, enemy: &mut Enemy) {
        let attack = &enemy.kind.stats().attack;
        if enemy.act_length().is_some_and(|length| enemy.age >= length) {
            enemy.begin(match enemy.act {
                Act::WindUp(quarry) => Act::Strike(quarry),
                Act::Strike(_) => Act::Recover,
                _ => Act::Standing,
            });
        }
        match enemy.act {
            Act::Standing | Act::Moving | Act::Working => self.follow_mind(enemy),
            Act::WindUp(_)
                if enemy.age.0 < attack.wind_up_ticks.0 * tuning().tactics.aiming_percent / 100 =>
            {
                enemy.turn_to(
                    enemy.position.angle_to(enemy.trail().map_or(enemy.mark, |trail| trail.position)),
                );
            }
            Act::Strike(_) => enemy.kind.character().strike(enemy, self),
            Act::Recover => enemy.rested_at = self.tick + attack.cooldown_ticks,
            Act::Seized(by) if !self.party.seats().contains(&by) => enemy.begin(Act::Staggered),
            Act::Seized(by) if !matches!(self.players[by].action, Action::Takedown { .. }) => {
                enemy.begin(Act::Staggered);
                self.alarm(enemy, by);
            }
            Act::WindUp(_) | Act::Hatching | Act::Staggered | Act::Dazed(_) | Act::Seized(_) => {}
        }
        self.touch_players(enemy);
    }

    /// Attacks a quarry that is in sight if it can, and otherwise gets ready to.
    pub(super) fn engage(&mut self, enemy: &mut Enemy, trail: Trail) {
        let stats = enemy.kind.stats();
        let (from, line) = (enemy.position, OnceCell::new());
        let (gap, towards) = (from.distance_to(trail.position), || from.angle_to(trail.position));
        let has_line = |game: &Self| *line.get_or_init(|| game.terrain.is_clear(from, trail.position));
        if gap <= stats.attack.range_pixels.distance()
            && self.may_attack(enemy, trail.quarry)
            && enemy.facing.gap_to(towards()) <= SQUARED_UP
            && has_line(self)
            && self.wind_up_at(enemy, trail)
        {
            return;
        }
        let speed = stats.hunt_pixels_per_second.per_tick();
        let sideways = Angle::degrees(if enemy.id.0.is_multiple_of(2) { 90 } else { -90 });
        match enemy.kind.character().footwork(gap) {
            Footwork::Hold if has_line(self) => enemy.begin(Act::Standing),
            Footwork::Circle if has_line(self) => self.step(enemy, towards() + sideways, speed / 2),
            Footwork::Retreat => self.step(enemy, towards() + Angle::degrees(180), speed * 2 / 3),
            _ => {
                self.walk_to(enemy, trail.position, speed);
                return;
            }
        }
        enemy.turn_to(towards());
    }

    /// Starts an attack on the end of a trail, if it is rested and it is its turn. Says whether it did.
    pub(super) fn wind_up_at(&mut self, enemy: &mut Enemy, trail: Trail) -> bool {
        let may = self.may_attack(enemy, trail.quarry);
        if may {
            enemy.mark = trail.position;
            enemy.begin(Act::WindUp(trail.quarry));
            self.cue(CueKind::WindUp, enemy.spot());
        }
        may
    }

    /// Lands the attack that an enemy has shown, and returns where.
    pub(super) fn land_attack(&mut self, enemy: &Enemy, cue: CueKind) -> Spot {
        let threat = enemy.threat(&self.terrain);
        let (ThreatShape::Disc { radius }
        | ThreatShape::Arc { radius, .. }
        | ThreatShape::Lane { length: radius, .. }) = threat.shape;
        let spot = Spot { position: threat.position, ..enemy.spot() };
        self.cue_reaching(cue, spot, radius);
        self.land(&threat, enemy.kind.stats().attack.half_hearts, Culprit::Enemy(enemy.kind));
        spot
    }

    /// Whether it is rested, and few enough others are attacking. The boss, while it is awake, is always one.
    fn may_attack(&self, enemy: &Enemy, quarry: PlayerId) -> bool {
        let attackers = self.attackers.iter().filter(|&&index| self.enemies[index].victim() == Some(quarry));
        let bosses = self.boss.iter().filter(|boss| boss.is_awake());
        self.tick >= enemy.rested_at
            && attackers.count() + bosses.count() < tuning().tactics.most_attackers.into()
    }

    /// Touching an alert enemy hurts, and bumping into any other alerts it.
    fn touch_players(&mut self, enemy: &mut Enemy) {
        if !matches!(enemy.act, Act::Standing | Act::Moving | Act::WindUp(_)) || enemy.is_maddened(self.tick)
        {
            return;
        }
        let reach = enemy.radius() + tuning().player.radius_pixels.distance() / 2;
        for &seat in self.party.seats() {
            let player = &self.players[seat];
            if !enemy.position.is_within(reach, player.position)
                || !player.is_standing()
                || player.is_in_locker()
                || self.is_sheltered(seat)
            {
                continue;
            }
            if enemy.is_hunting() {
                let away = enemy.position.angle_to(player.position);
                self.hurt_player(seat, tuning().tactics.touch_half_hearts, away, Culprit::Enemy(enemy.kind));
            } else {
                self.alarm(enemy, seat);
                enemy.begin(Act::Recover);
            }
        }
    }
}
