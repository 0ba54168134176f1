//! What a bot may know: its own player, the map, the HUD, and what is on its screen.
//!
//! The game is a private field here, and nothing below hands it out, so a bot has no way to the rest.

use super::{
    Cuscuta,
    boss::Mood,
    doors::DoorState,
    enemies::{Act, Kind, senses::Gaze},
    floor::Doorway,
    hud::{MapRoom, RoomMark},
    loot::Item,
    player::{Action, Player, Task},
    terrain::Terrain,
};
use crate::{
    PlayerId, Ticks,
    geometry::{Distance, TileRect, Vector},
    scene::{Alertness, Percent, SpriteId, Threat, ThreatShape},
};

/// From the middle of the screen to its corner.
const HALF_SCREEN: Vector = Vector { x: Distance::pixels(320).0, y: Distance::pixels(180).0 };
/// How far ahead of a seed the eye can tell where it is going.
const SEED_FORESIGHT: Ticks = Ticks(45);

pub(crate) struct View<'a> {
    game: &'a Cuscuta,
    seat: PlayerId,
}

/// What moves on the screen, at one tick.
#[derive(Clone, Debug, Default)]
pub(super) struct Glimpse {
    pub(super) foes: Vec<Foe>,
    pub(super) dangers: Vec<Danger>,
    pub(super) boss: Option<BossGlimpse>,
    pub(super) partner: Option<Partner>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Foe {
    pub(super) id: SpriteId,
    pub(super) kind: Kind,
    pub(super) position: Vector,
    /// Its cone as it is drawn for someone crouching.
    pub(super) gaze: Gaze,
    pub(super) alertness: Alertness,
    pub(super) is_seized: bool,
}

/// An announced attack, or the line of a seed.
#[derive(Clone, Debug)]
pub(super) struct Danger {
    pub(super) threat: Threat,
    pub(super) lands_in: Ticks,
}

#[derive(Clone, Debug)]
pub(super) struct BossGlimpse {
    pub(super) position: Vector,
    pub(super) is_awake: bool,
    pub(super) gaze: Option<Gaze>,
    /// Its vines lead to them, even to those off the screen.
    pub(super) taps: Vec<Vector>,
}

/// The HUD and the map show this much of the partner wherever they are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Partner {
    pub(super) position: Vector,
    pub(super) is_standing: bool,
    /// How long is left to revive them, while they are down.
    pub(super) crawl_left: Option<Ticks>,
    pub(super) is_crouched: bool,
    pub(super) ping: Option<Vector>,
}

impl<'a> View<'a> {
    pub(super) fn new(game: &'a Cuscuta, seat: PlayerId) -> Self {
        Self { game, seat }
    }

    pub(super) fn tick(&self) -> Ticks {
        self.game.tick
    }

    pub(super) fn me(&self) -> &'a Player {
        &self.game.players[self.seat]
    }

    /// The ground that has been seen.
    pub(super) fn terrain(&self) -> &'a Terrain {
        &self.game.terrain
    }

    pub(super) fn is_in_start_room(&self) -> bool {
        self.game.is_sheltered(self.seat)
    }

    pub(super) fn is_boss_sealed(&self) -> bool {
        self.game.is_boss_sealed()
    }

    pub(super) fn is_prompted_to_take_down(&self) -> bool {
        self.game.takedown_victim(self.seat).is_some()
    }

    pub(super) fn prompted_task(&self) -> Option<Task> {
        self.game.task_at_hand(self.seat).map(|(task, _)| task)
    }

    /// The room that the player is in, as the map shows it.
    pub(super) fn room(&self) -> Option<MapRoom> {
        self.game.on_map(self.game.floor.plot_at(self.me().position.tile())?)
    }

    /// The room that the map marks so, once it has grown.
    pub(super) fn grown_room_marked(&self, mark: RoomMark) -> Option<TileRect> {
        let grown = self.game.floor.plots.iter().filter(|plot| self.game.grown_room(plot.id).is_some());
        grown.filter_map(|plot| self.game.on_map(plot)).find(|room| room.mark == mark).map(|room| room.area)
    }

    /// The closed doors that have been seen, each with the map's mark for its room.
    pub(super) fn closed_doors(&self) -> impl Iterator<Item = (Doorway, RoomMark)> {
        let closed = self
            .game
            .doors
            .iter()
            .filter(|door| matches!(door.state, DoorState::Closed | DoorState::Opening { .. }));
        closed.filter_map(|door| {
            Some((door.way, self.game.on_map(self.game.floor.plots.get(door.way.room.index())?)?.mark))
        })
    }

    /// The plates that are still to be done, while the wires between them are on the screen.
    pub(super) fn plates(&self) -> Option<[Vector; 2]> {
        let lock =
            self.game.teamwork.filter(|lock| !lock.is_done() && self.is_on_screen(lock.gate().position))?;
        Some(lock.plates().map(|plate| plate.position))
    }

    pub(super) fn loot(&self) -> impl Iterator<Item = (Item, Vector)> {
        let own = self
            .game
            .pickups
            .iter()
            .filter(|pickup| pickup.is_for(self.seat) && self.is_on_screen(pickup.position));
        own.map(|pickup| (pickup.item, pickup.position))
    }

    pub(super) fn glimpse(&self) -> Glimpse {
        let enemies = self.game.enemies.iter().filter(|enemy| self.is_on_screen(enemy.position));
        let foes = enemies.map(|enemy| Foe {
            id: enemy.id,
            kind: enemy.kind,
            position: enemy.position,
            gaze: enemy.gaze(true),
            alertness: enemy.alertness(),
            is_seized: matches!(enemy.act, Act::Seized(_)),
        });
        let boss = self
            .game
            .boss
            .as_ref()
            .filter(|boss| self.is_on_screen(boss.position) && boss.mood != Mood::Dying);
        let boss = boss.map(|boss| BossGlimpse {
            position: boss.position,
            is_awake: boss.is_awake(),
            gaze: boss.gaze(),
            taps: boss.uncut_taps().collect(),
        });
        let partner = self.game.players.partner_of(self.seat).map(|partner| Partner {
            position: partner.position,
            is_standing: partner.is_standing(),
            crawl_left: Action::Down
                .length()
                .filter(|_| partner.action == Action::Down)
                .map(|crawl| crawl.since(partner.age)),
            is_crouched: partner.is_crouched() && self.is_on_screen(partner.position),
            ping: partner.ping.map(|(position, _)| position),
        });
        Glimpse { foes: foes.collect(), dangers: self.dangers().collect(), boss, partner }
    }

    fn dangers(&self) -> impl Iterator<Item = Danger> {
        let game = self.game;
        let wind_ups =
            game.enemies.iter().filter(|enemy| matches!(enemy.act, Act::WindUp(_))).map(|enemy| Danger {
                threat: enemy.threat(&game.terrain),
                lands_in: enemy.kind.stats().attack.wind_up_ticks.since(enemy.age),
            });
        let hazards = game.boss.iter().flat_map(|boss| &boss.hazards);
        let hazards = hazards.map(|hazard| Danger { threat: hazard.threat(), lands_in: hazard.time_left() });
        let seeds = game.missiles.iter().filter(|missile| missile.is_seed()).map(|seed| {
            let length =
                game.terrain.reach(seed.position, seed.direction, seed.speed * SEED_FORESIGHT.0 as i32);
            let shape = ThreatShape::Lane { length, width: Terrain::CLEARANCE * 2 };
            Danger {
                threat: Threat {
                    position: seed.position,
                    facing: seed.direction,
                    shape,
                    progress: Percent(100),
                },
                lands_in: Ticks((seed.position.distance_to(self.me().position).0 / seed.speed.0) as u32),
            }
        });
        wind_ups.chain(hazards).chain(seeds).filter(|danger| self.is_on_screen(danger.threat.position))
    }

    fn is_on_screen(&self, position: Vector) -> bool {
        let offset = position - self.me().position;
        offset.x.abs() <= HALF_SCREEN.x && offset.y.abs() <= HALF_SCREEN.y
    }
}
