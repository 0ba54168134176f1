//! Shows the players, and whatever they or their enemies have sent through the air.

use tandem_core::geometry::Distance;
use tandem_core::scene::{Gauge, Light, Name, Percent, Sprite};
use tandem_core::{PlayerId, Ticks};

use super::SceneBuilder;
use super::costumes::{dye_of, look_of};
use crate::actors::{Action, Enemy, Gait, Player, RESCUE, SENSES};
use crate::cues::{Part, Spot};
use crate::hazards::Payload;
use crate::items::{Gadget, Round, Weapon};
use crate::stealth::{LIGHT, is_hidden};

const MISSILE_LIFT: Distance = Distance::pixels(6);

impl SceneBuilder<'_> {
    pub(super) fn add_players_and_missiles(&mut self) {
        let game = self.game;
        for player in game.actors.players.iter() {
            self.add_player(player);
            self.add_ghost(player.seat);
        }
        if game.actors.players.is_covered(PlayerId::One) {
            let [one, two] = PlayerId::BOTH.map(|seat| game.actors.players[seat].position);
            self.beam("cuscuta/covering", one, two);
        }
        for missile in &game.hazards.missiles {
            let look = match missile.payload {
                Payload::Shot(Round::Arrow, _) => "cuscuta/arrow",
                Payload::Shot(Round::Bullet, _) => "cuscuta/bullet",
                Payload::Shot(Round::Dart, _) => "cuscuta/dart",
                Payload::Shot(Round::Pellet, _) => "cuscuta/pellet",
                Payload::Seed { .. } => "cuscuta/seed",
            };
            self.add(Sprite { lift: MISSILE_LIFT, ..self.sprite(missile.spot(), look, "fly") });
        }
        for thrown in &game.hazards.thrown {
            let pose = match thrown.gadget {
                _ if !thrown.has_landed() => "fly",
                Gadget::Mine => "armed",
                Gadget::Flare => "burn",
                _ => "ring",
            };
            let sprite = self.sprite(thrown.spot(), thrown.gadget.look(), pose);
            self.add(Sprite { lift: thrown.lift(), ..sprite });
        }
    }

    fn add_player(&mut self, player: &Player) {
        let (pose, pose_age, pose_length) = pose_of(player);
        let holding = match player.action {
            Action::Attack { weapon, .. } => Some(weapon),
            Action::Takedown { .. } | Action::Ambush => Some(Weapon::Knife),
            Action::Down | Action::Lost | Action::Hide => None,
            _ => Some(player.belt.wielded()),
        };
        let work = match player.action {
            Action::Work(_) => pose_length.map(|length| (player.age, length)),
            Action::Down if player.revival > Ticks::ZERO => Some((player.revival, RESCUE.revive_ticks)),
            _ => None,
        };
        // Both players are always in the scene, so that a screen that they share can frame them.
        self.scene.sprites.push(Sprite {
            pose_age,
            pose_length,
            holding: holding.map(|weapon| weapon.look().into()),
            flashing: player.recoil.is_flashing(self.now),
            faded: is_hidden(self.now, &self.game.dungeon.terrain, player) || player.action == Action::Lost,
            badge: (player.action == Action::Down).then_some("badge/help".into()),
            gauge: work.map(|(done, length)| Gauge::Progress(Percent::of(done.0, length.0))),
            dye: Some(dye_of(player)),
            auras: self.auras_of(player),
            ..self.sprite(player.spot(), look_of(player), pose)
        });
        self.shine(Light::new("player", player.position, LIGHT.night_sight_tiles.distance()));
        if let Some((position, _)) = player.ping {
            let id = Part::Ping.born(player.seat.into(), Ticks::ZERO, (position.x ^ position.y) as usize);
            let ping = self.sprite(Spot::at(id, position), "cuscuta/ping", "idle");
            self.add(Sprite { dye: Some(dye_of(player)), ..ping });
        }
    }

    fn auras_of(&self, player: &Player) -> Vec<Name> {
        let auras = [
            (self.now < player.shrouded_until, "cuscuta/shrouded"),
            (self.game.actors.players.is_covered(player.seat), "cuscuta/covered"),
            (player.shield > 0, "cuscuta/shielded"),
            (player.shield > 1, "cuscuta/shielded_again"),
        ];
        auras.into_iter().filter(|aura| aura.0 && player.is_standing()).map(|aura| aura.1.into()).collect()
    }

    /// Where the enemies think a player is, once they have all lost sight of them.
    fn add_ghost(&mut self, seat: PlayerId) {
        let trails =
            self.game.actors.enemies.iter().filter_map(Enemy::trail).filter(|trail| trail.quarry == seat);
        if let Some(trail) = trails.max_by_key(|trail| trail.at)
            && self.now.since(trail.at) > SENSES.tracking_ticks
            && self.game.actors.players[seat].is_standing()
        {
            let spot = Spot::at(Part::Ghost.born(seat.into(), trail.at, 0), trail.position);
            let ghost = self.timed(self.sprite(spot, "cuscuta/ghost", "idle"), trail.at, None);
            self.add(Sprite { faded: true, dye: Some(dye_of(&self.game.actors.players[seat])), ..ghost });
        }
    }
}

/// A player's pose, how far into it they are, and how long it takes.
fn pose_of(player: &Player) -> (&'static str, Ticks, Option<Ticks>) {
    let pose = match (player.action, player.gait, player.is_moving) {
        (Action::Attack { weapon, .. }, ..) if weapon.def().is_drawn() => {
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
        (Action::Free, Gait::Crouch, false) => "crouch",
        (Action::Hide, ..) => "hide",
        (Action::Free, Gait::Walk, true) => "walk",
        (Action::Free, Gait::Sprint, true) => "sprint",
        (Action::Free, _, false) => "idle",
    };
    (pose, player.age, player.action_length())
}
