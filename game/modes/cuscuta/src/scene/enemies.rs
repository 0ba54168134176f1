//! Shows the enemies: their bodies, their signs, their cones and their attacks.

use tandem_core::Ticks;
use tandem_core::geometry::{Angle, Distance};
use tandem_core::scene::{Alertness, Cone, Gauge, Percent, Sprite, SpriteId};

use super::SceneBuilder;
use crate::actors::{Act, Enemy, EnemyKind, Gaze, Mind};
use crate::items::Mutation;

/// The angle between a cone's rays.
const RAY_STEP: Angle = Angle::degrees(3);
/// A hunter this near to a player is in the fray.
const FRAY: Distance = Distance::tiles(6);
const CALL_WARNING: Ticks = Ticks(Ticks::PER_SECOND);

impl SceneBuilder<'_> {
    pub(super) fn add_enemies(&mut self) {
        let (game, victim) = (self.game, self.game.takedown_victim(self.viewer.seat));
        for (index, enemy) in game.actors.enemies.iter().enumerate() {
            if !self.is_near(enemy.position) {
                continue;
            }
            if game.sight().is_discernible(enemy, self.viewer) {
                self.add_enemy(enemy, victim == Some(index));
            } else if !enemy.is_lurking() {
                self.add(self.sprite(enemy.spot(), "cuscuta/eyes", "idle"));
            }
            if matches!(enemy.act, Act::WindUp(_)) {
                self.scene.threats.push(enemy.threat(&game.dungeon.terrain));
            }
        }
    }

    fn add_enemy(&mut self, enemy: &Enemy, can_be_taken_down: bool) {
        let is_disguised = enemy.is_lurking() && !self.viewer.has(Mutation::Antennae);
        let pose = match enemy.act {
            _ if is_disguised => "lurk",
            Act::Hatching => "hatch",
            Act::Standing => "idle",
            Act::Moving => "move",
            Act::WindUp(_) | Act::Working => "wind_up",
            Act::Strike(_) => "strike",
            Act::Recover => "recover",
            Act::Dazed(_) => "dazed",
            Act::Staggered | Act::Seized(_) => "hurt",
        };
        let (suspicion, full_health) = (enemy.suspicion(), enemy.kind.stats().health_points);
        let doubt = (!enemy.is_hunting() && suspicion > Percent(0)).then_some(Gauge::Suspicion(suspicion));
        let life = (enemy.health < full_health)
            .then(|| Gauge::Health(Percent::of(enemy.health.into(), full_health.into())));
        let badge = if can_be_taken_down { Some("badge/takedown") } else { self.badge_of(enemy) };
        self.add(Sprite {
            pose_age: enemy.age,
            pose_length: enemy.act_length().filter(|_| !enemy.is_dazed() && !is_disguised),
            flashing: enemy.recoil.is_flashing(self.now),
            badge: badge.map(Into::into),
            gauge: doubt.or(life),
            ..self.sprite(enemy.spot(), enemy.kind.look(), pose)
        });
        let gaze = enemy.gaze(self.viewer.is_crouched(), self.viewer.is_shaded);
        if enemy.has_eyes_open(self.now) && !is_disguised && gaze.reach > Distance::ZERO {
            self.add_cone(enemy.id, gaze, enemy.alertness(), suspicion);
        }
        if (enemy.kind, enemy.act) == (EnemyKind::Mender, Act::Working) && !enemy.is_maddened(self.now) {
            self.beam("cuscuta/thread", enemy.position, enemy.mark);
        }
    }

    fn badge_of(&self, enemy: &Enemy) -> Option<&'static str> {
        let (game, now) = (self.game, self.now);
        let is_wary = enemy.is_wary || game.director.alarm.is_raised(now);
        let state = match (enemy.mind, enemy.alertness()) {
            (Mind::Searching { .. }, _) => Some("badge/searching"),
            (_, Alertness::Alert) => self.needs_alert_badge(enemy).then_some("badge/alert"),
            (_, Alertness::Suspicious) => Some("badge/suspicious"),
            (_, Alertness::Calm) => (is_wary && !enemy.is_lurking()).then_some("badge/wary"),
        };
        (enemy.is_dazed().then_some("badge/dazed"))
            .or(enemy.is_maddened(now).then_some("badge/maddened"))
            .or_else(|| enemy.kind.def().badge(enemy, now, &game.dungeon.floor, &game.hazards.fixtures))
            .or(enemy.burnt_by(now).map(|_| "badge/burning"))
            .or(state)
    }

    /// One that is in the fray is plainly on the hunt, so it is marked only while killing it would stop its call.
    fn needs_alert_badge(&self, enemy: &Enemy) -> bool {
        let is_calling = matches!(enemy.mind, Mind::Hunting { calls_at: Some(at), .. } if at.since(self.now) <= CALL_WARNING);
        is_calling
            || !self.game.actors.players.iter().any(|player| player.position.is_within(FRAY, enemy.position))
    }

    pub(super) fn add_cone(&mut self, id: SpriteId, gaze: Gaze, alertness: Alertness, suspicion: Percent) {
        let (spread, steps) = (u32::from(gaze.spread.0), u32::from(gaze.spread.0.div_ceil(RAY_STEP.0)));
        let direction =
            |step| gaze.facing - Angle(gaze.spread.0 / 2) + Angle((spread * step / steps.max(1)) as u16);
        let rays = (0..=steps).map(|step| {
            let clear = self.game.dungeon.terrain.reach(gaze.position, direction(step), gaze.reach);
            self.game.hazards.reach_through_smoke(gaze.position, direction(step), clear)
        });
        let rays = rays.collect();
        self.scene.cones.push(Cone { source: id, spread: gaze.spread, rays, alertness, suspicion });
    }
}
