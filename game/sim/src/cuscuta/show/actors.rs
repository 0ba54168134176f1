//! Shows what moves: players, enemies, the boss and whatever is in the air.

use super::Stage;
use crate::{
    PlayerId, Ticks,
    cuscuta::{
        boss::{Boss, Mood},
        cues::{Part, Spot},
        enemies::{Act, Enemy, Mind, senses::Gaze},
        missiles::Payload,
        player::{Action, Gait, Player},
        tuning,
        weapons::Weapon,
    },
    geometry::{Angle, Distance},
    scene::{Alertness, Beam, Cone, Gauge, Percent, Sprite, SpriteId},
};

/// The angle between a cone's rays.
const RAY_STEP: Angle = Angle::degrees(3);
const MISSILE_LIFT: Distance = Distance::pixels(6);

impl Stage<'_> {
    pub(super) fn show_actors(&mut self) {
        let game = self.game;
        for player in game.players.iter() {
            self.show_player(player);
            self.show_ghost(player.seat);
        }
        let victim = game.takedown_victim(self.viewer.seat);
        for (index, enemy) in game.enemies.iter().enumerate() {
            if self.is_near(enemy.position) {
                self.show_enemy(enemy, victim == Some(index));
            }
        }
        if let Some(boss) = game.boss.as_ref().filter(|boss| self.is_near(boss.position)) {
            self.show_boss(boss);
        }
        for missile in &game.missiles {
            let look = match missile.payload {
                Payload::Arrow(_) => "cuscuta/arrow",
                Payload::Bullet(_) => "cuscuta/bullet",
                Payload::Seed { .. } => "cuscuta/seed",
            };
            self.add(Sprite { lift: MISSILE_LIFT, ..self.sprite(missile.spot(), look, "fly") });
        }
        for decoy in &game.decoys {
            let pose = if decoy.has_landed() { "ring" } else { "fly" };
            self.add(Sprite { lift: decoy.lift(), ..self.sprite(decoy.spot(), "cuscuta/decoy", pose) });
        }
    }

    fn show_player(&mut self, player: &Player) {
        let look = if player.seat == PlayerId::One { "cuscuta/player_one" } else { "cuscuta/player_two" };
        let (pose, pose_age, pose_length) = pose_of(player);
        let holding = match player.action {
            Action::Attack { weapon, .. } => Some(weapon),
            Action::Takedown { .. } => Some(Weapon::Knife),
            Action::Down | Action::Lost => None,
            _ => Some(player.belt.wielded()),
        };
        let work = match player.action {
            Action::Work(_) => pose_length.map(|length| (player.age, length)),
            Action::Down if player.revival > Ticks::ZERO => {
                Some((player.revival, tuning().rescue.revive_ticks))
            }
            _ => None,
        };
        // Both players are always in the scene, so that a screen that they share can frame them.
        self.scene.sprites.push(Sprite {
            pose_age,
            pose_length,
            holding: holding.map(|weapon| weapon.arm().look().into()),
            flashing: player.recoil.is_flashing(self.game.tick),
            faded: self.game.is_hidden(player) || player.action == Action::Lost,
            badge: (player.action == Action::Down).then_some("badge/help".into()),
            gauge: work.map(|(done, length)| Gauge::Progress(Percent::of(done.0, length.0))),
            ..self.sprite(player.spot(), look, pose)
        });
        self.light("player", player.position, 6);
        if let Some((position, _)) = player.ping {
            let id = Part::Ping.born(player.seat.into(), Ticks::ZERO, (position.x ^ position.y) as usize);
            self.add(self.sprite(Spot::at(id, position), "cuscuta/ping", "idle"));
        }
    }

    /// Where the enemies think a player is, once they have all lost sight of them.
    fn show_ghost(&mut self, seat: PlayerId) {
        let trails = self.game.enemies.iter().filter_map(Enemy::trail).filter(|trail| trail.quarry == seat);
        if let Some(trail) = trails.max_by_key(|trail| trail.at)
            && self.game.tick.since(trail.at) > tuning().senses.tracking_ticks
            && self.game.players[seat].is_standing()
        {
            let spot = Spot::at(Part::Ghost.born(seat.into(), trail.at, 0), trail.position);
            self.add(Sprite {
                faded: true,
                ..self.sprite_since(spot, "cuscuta/ghost", "idle", trail.at, None)
            });
        }
    }

    fn show_enemy(&mut self, enemy: &Enemy, can_be_taken_down: bool) {
        let pose = match enemy.act {
            Act::Hatching => "hatch",
            Act::Standing => "idle",
            Act::Moving => "move",
            Act::WindUp(_) => "wind_up",
            Act::Strike(_) => "strike",
            Act::Recover => "recover",
            Act::Staggered | Act::Seized(_) => "hurt",
        };
        let badge = match (enemy.mind, enemy.alertness()) {
            _ if can_be_taken_down => Some("badge/takedown"),
            (Mind::Searching { .. }, _) => Some("badge/searching"),
            (_, Alertness::Alert) => Some("badge/alert"),
            (_, Alertness::Suspicious) => Some("badge/suspicious"),
            (_, Alertness::Calm) => None,
        };
        let (suspicion, full_health) = (enemy.suspicion(), enemy.kind.stats().health_points);
        let doubt = (enemy.is_unaware() && suspicion > Percent(0)).then_some(Gauge::Suspicion(suspicion));
        let life = (enemy.health < full_health)
            .then(|| Gauge::Health(Percent::of(enemy.health.into(), full_health.into())));
        self.add(Sprite {
            pose_age: enemy.age,
            pose_length: enemy.act_length(),
            flashing: enemy.recoil.is_flashing(self.game.tick),
            badge: badge.map(Into::into),
            gauge: doubt.or(life),
            ..self.sprite(enemy.spot(), enemy.kind.character().billing().look, pose)
        });
        if enemy.has_eyes_open() {
            self.show_cone(enemy.id, enemy.gaze(self.viewer.is_crouched()), enemy.alertness(), suspicion);
        }
        if matches!(enemy.act, Act::WindUp(_)) {
            self.scene.threats.push(enemy.threat(&self.game.terrain));
        }
    }

    fn show_boss(&mut self, boss: &Boss) {
        let dying = tuning().boss.dying_ticks;
        let (pose, pose_length) = match boss.mood {
            Mood::Dormant => ("dormant", None),
            Mood::Roaring => ("idle", None),
            Mood::WindUp(_) => ("wind_up", boss.mood_length()),
            Mood::Strike => ("strike", boss.mood_length()),
            Mood::Recover => ("recover", boss.mood_length()),
            Mood::Blinded => ("blinded", None),
            Mood::Dying if boss.age < dying => ("die", Some(dying)),
            Mood::Dying => ("dead", None),
        };
        let is_suspicious = boss.suspicion() > Percent(0) && boss.mood == Mood::Dormant;
        self.add(Sprite {
            pose_age: boss.age,
            pose_length,
            flashing: boss.recoil.is_flashing(self.game.tick),
            gauge: is_suspicious.then_some(Gauge::Suspicion(boss.suspicion())),
            ..self.sprite(boss.spot(), Boss::LOOK, pose)
        });
        self.light("glow", boss.position, 8);
        if let Some(gaze) = boss.gaze() {
            let alertness = if is_suspicious { Alertness::Suspicious } else { Alertness::Calm };
            self.show_cone(boss.spot().id, gaze, alertness, boss.suspicion());
        }
        self.scene.threats.extend(boss.hazards.iter().map(|hazard| hazard.threat()));
        for (index, tap) in boss.taps.iter().enumerate() {
            let is_cut = tap.is_cut || boss.health == 0;
            let spot = Spot::at(Part::Tap.of(boss.room, index), tap.position);
            self.add(self.sprite(spot, "cuscuta/tap", if is_cut { "cut" } else { "idle" }));
            if !is_cut {
                self.scene.beams.push(Beam {
                    look: "cuscuta/vine".into(),
                    from: boss.position,
                    to: tap.position,
                });
                self.light("glow", tap.position, 3);
            }
        }
    }

    fn show_cone(&mut self, source: SpriteId, gaze: Gaze, alertness: Alertness, suspicion: Percent) {
        let (spread, steps) = (u32::from(gaze.spread.0), u32::from(gaze.spread.0.div_ceil(RAY_STEP.0)));
        let direction = |step| gaze.facing - Angle(gaze.spread.0 / 2) + Angle((spread * step / steps) as u16);
        let rays =
            (0..=steps).map(|step| self.game.terrain.reach(gaze.position, direction(step), gaze.reach));
        self.scene.cones.push(Cone {
            source,
            spread: gaze.spread,
            rays: rays.collect(),
            alertness,
            suspicion,
        });
    }
}

/// A player's pose, how far into it they are, and how long it takes.
fn pose_of(player: &Player) -> (&'static str, Ticks, Option<Ticks>) {
    let pose = match (player.action, player.gait, player.is_moving) {
        (Action::Attack { weapon, .. }, ..) if weapon.arm().is_drawn() => {
            let (draw, total) = (weapon.stats().wind_up_ticks, weapon.stats().total_ticks);
            return if player.age < draw {
                ("aim", player.age, Some(draw))
            } else {
                ("attack", player.age.since(draw), Some(total.since(draw)))
            };
        }
        (Action::Down | Action::Lost, ..) => return ("down", player.age, None),
        (Action::Attack { .. }, ..) => "attack",
        (Action::Roll, ..) => "roll",
        (Action::Takedown { .. }, ..) => "takedown",
        (Action::Drink, ..) => "drink",
        (Action::Throw, ..) => "throw",
        (Action::Work(_), ..) => "revive",
        (Action::Hurt, ..) => "hurt",
        (Action::Free, Gait::Crouch, true) => "sneak",
        (Action::Free, Gait::Crouch, false) => "crouch",
        (Action::Free, Gait::Walk, true) => "walk",
        (Action::Free, Gait::Sprint, true) => "sprint",
        (Action::Free, _, false) => "idle",
    };
    (pose, player.age, player.action.length())
}
