//! Shows the players, and whatever they or their enemies have sent through the air.

use super::Stage;
use crate::{
    cues::{Part, Spot},
    enemies::Enemy,
    gadgets::Gadget,
    light::Glow,
    missiles::{Payload, Round},
    player::{Action, Gait, Player},
    tuning,
    weapons::Weapon,
};
use tandem_core::{
    PlayerId, Ticks,
    geometry::Distance,
    scene::{Gauge, Percent, Sprite},
};

const MISSILE_LIFT: Distance = Distance::pixels(6);

impl Stage<'_> {
    pub(super) fn show_actors(&mut self) {
        let game = self.game;
        for player in game.players.iter() {
            self.show_player(player);
            self.show_ghost(player.seat);
        }
        for missile in &game.missiles {
            let look = match missile.payload {
                Payload::Shot(Round::Arrow, _) => "cuscuta/arrow",
                Payload::Shot(Round::Bullet, _) => "cuscuta/bullet",
                Payload::Shot(Round::Dart, _) => "cuscuta/dart",
                Payload::Shot(Round::Pellet, _) => "cuscuta/pellet",
                Payload::Seed { .. } => "cuscuta/seed",
            };
            self.add(Sprite { lift: MISSILE_LIFT, ..self.sprite(missile.spot(), look, "fly") });
        }
        for thrown in &game.thrown {
            let pose = match thrown.gadget {
                _ if !thrown.has_landed() => "fly",
                Gadget::Mine => "armed",
                Gadget::Flare => "burn",
                _ => "ring",
            };
            self.add(Sprite {
                lift: thrown.lift(),
                ..self.sprite(thrown.spot(), thrown.gadget.look(), pose)
            });
        }
    }

    fn show_player(&mut self, player: &Player) {
        let look = if player.seat == PlayerId::One { "cuscuta/player_one" } else { "cuscuta/player_two" };
        let (pose, pose_age, pose_length) = pose_of(player);
        let holding = match player.action {
            Action::Attack { weapon, .. } => Some(weapon),
            Action::Takedown { .. } | Action::Ambush => Some(Weapon::Knife),
            Action::Down | Action::Lost | Action::Hide => None,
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
        self.shine(Glow {
            look: "player",
            position: player.position,
            radius: tuning().light.night_sight_tiles.distance(),
        });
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
        (Action::Takedown { .. } | Action::Ambush, ..) => "takedown",
        (Action::Drink, ..) => "drink",
        (Action::Throw, ..) => "throw",
        (Action::Work(_), ..) => "revive",
        (Action::Hurt, ..) => "hurt",
        (Action::Free, Gait::Crouch, true) => "sneak",
        (Action::Free, Gait::Crouch, false) | (Action::Hide, ..) => "crouch",
        (Action::Free, Gait::Walk, true) => "walk",
        (Action::Free, Gait::Sprint, true) => "sprint",
        (Action::Free, _, false) => "idle",
    };
    (pose, player.age, player.action.length())
}
