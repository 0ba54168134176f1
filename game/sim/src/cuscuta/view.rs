//! What a bot may know: its own player, the map, the HUD, and what is on its screen.
//!
//! The game is a private field here, and nothing below hands it out, so a bot has no way to the rest.

#![allow(dead_code, reason = "the bots do not use all that the screen shows yet")]

use super::{
    Cuscuta,
    boss::{BossKind, Mood},
    doors::DoorState,
    enemies::{Act, Enemy, Kind, senses::Gaze},
    fixtures::FixtureKind,
    floor::Doorway,
    hud::{MapRoom, RoomMark},
    levels::Level,
    loot::{Item, Terms},
    mutations::Mutation,
    patches::PatchKind,
    player::{Action, Interaction, Player, Task},
    teamwork::Trial,
    terrain::Terrain,
};
use crate::{
    PlayerId, Ticks,
    geometry::{Angle, Distance, Tile, TileRect, Vector},
    scene::{Alertness, Percent, SpriteId, Threat, ThreatShape},
};

/// From the middle of the screen to its corner.
const HALF_SCREEN: Vector = Vector { x: Distance::pixels(320).0, y: Distance::pixels(180).0 };
/// How far ahead of a seed the eye can tell where it is going.
const SEED_FORESIGHT: Ticks = Ticks(45);
/// From this near, a Thorn can be told from growth.
const THORN_TELL: Distance = Distance::pixels(56);

pub(crate) struct View<'a> {
    game: &'a Cuscuta,
    seat: PlayerId,
}

/// What moves on the screen, at one tick.
#[derive(Clone, Debug, Default)]
pub(super) struct Glimpse {
    pub(super) foes: Vec<Foe>,
    /// The eyes of enemies in the dark.
    pub(super) glints: Vec<Vector>,
    pub(super) dangers: Vec<Danger>,
    pub(super) boss: Option<BossGlimpse>,
    pub(super) partner: Option<Partner>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Foe {
    pub(super) id: SpriteId,
    pub(super) kind: Kind,
    pub(super) position: Vector,
    /// Its cone as it is drawn for someone crouching where the player is. It has no reach while none is drawn.
    pub(super) gaze: Gaze,
    pub(super) alertness: Alertness,
    pub(super) is_seized: bool,
    pub(super) is_dazed: bool,
    pub(super) is_maddened: bool,
    pub(super) life: Percent,
    /// Whom it is visibly after.
    pub(super) quarry: Option<PlayerId>,
}

/// An announced attack, or the line of a seed.
#[derive(Clone, Debug)]
pub(super) struct Danger {
    pub(super) threat: Threat,
    pub(super) lands_in: Ticks,
}

#[derive(Clone, Debug)]
pub(super) struct BossGlimpse {
    pub(super) kind: BossKind,
    pub(super) facing: Angle,
    /// The objective says so. One with a gaze has to be come at from behind.
    pub(super) can_be_ambushed: bool,
    pub(super) can_be_hit: bool,
    pub(super) is_blinded: bool,
    pub(super) is_stunned: bool,
    pub(super) position: Vector,
    pub(super) is_awake: bool,
    pub(super) gaze: Option<Gaze>,
    /// Its vines lead to them, even to those off the screen.
    pub(super) taps: Vec<Vector>,
}

/// What is left to do in the teamwork room.
#[derive(Clone, Debug)]
pub(super) enum Chore {
    Plates([Vector; 2]),
    /// The lever is in the vault, whose gate is open only while the plate is stood on.
    Winch {
        plate: Vector,
        lever: Vector,
        gate: Vector,
    },
    /// The Aegis is among the foes.
    Bait,
    /// The knots that are not burnt yet. The tiles round each are free floor.
    Arc(Vec<Vector>),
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

    pub(super) fn level(&self) -> Level {
        self.game.floor.level
    }

    /// What the prompt says that Interact would do.
    pub(super) fn interaction(&self) -> Option<Interaction> {
        self.game.interaction(self.seat)
    }

    /// The item that the prompt offers.
    pub(super) fn prompted_item(&self) -> Option<Item> {
        let Interaction::Choose(index) = self.interaction()? else { return None };
        Some(self.game.pickups[index].item)
    }

    pub(super) fn is_hidden(&self) -> bool {
        self.game.is_hidden(self.me())
    }

    pub(super) fn is_alarmed(&self) -> bool {
        self.game.is_alarmed()
    }

    /// Whether the hunter is about, or about to come up.
    pub(super) fn is_hunter_about(&self) -> bool {
        self.game.pacing.den.is_some() || self.game.enemies.iter().any(|enemy| enemy.kind == Kind::Dogbane)
    }

    pub(super) fn is_in_shadow(&self, point: Vector) -> bool {
        self.game.is_in_shadow(point)
    }

    /// Whether there is acid on a tile, spilt or in a channel.
    pub(super) fn is_harmful(&self, tile: Tile) -> bool {
        self.game.acid_at(tile.centre()).is_some()
    }

    /// The objective points to them from anywhere in the arena.
    pub(super) fn stairs(&self) -> Option<Vector> {
        self.game.stairs().map(|stairs| stairs.position)
    }

    /// The teamwork room's trial, while it is still to be done and its gate is on the screen.
    pub(super) fn chore(&self) -> Option<Chore> {
        let trial = self.game.open_trial().filter(|trial| self.is_on_screen(trial.gate().position))?;
        let [first, second] = [0, 1].map(|index| trial.part(index).position);
        Some(match trial.lock.trial {
            Trial::Plates => Chore::Plates([first, second]),
            Trial::Winch => Chore::Winch { plate: first, lever: second, gate: trial.gate().position },
            Trial::Bait => Chore::Bait,
            Trial::Arc => {
                let unburnt = trial.parts().enumerate().filter(|&(index, _)| !trial.is_burnt(index));
                Chore::Arc(unburnt.map(|(_, knot)| knot.position).collect())
            }
        })
    }

    /// The fixtures on the screen that are whole, and for a fountain not yet drunk from.
    pub(super) fn fixtures(&self) -> impl Iterator<Item = (FixtureKind, Vector)> {
        let usable = self.game.fixtures.iter().filter(|fixture| {
            self.is_on_screen(fixture.position)
                && fixture.is_intact(self.game.tick)
                && !fixture.drunk_by[self.seat.index()]
        });
        usable.map(|fixture| (fixture.kind, fixture.position))
    }

    /// [`PatchKind::radius`] says how far each reaches.
    pub(super) fn patches(&self) -> impl Iterator<Item = (PatchKind, Vector)> {
        self.game
            .patches
            .iter()
            .map(|patch| (patch.kind, patch.position))
            .filter(|patch| self.is_on_screen(patch.1))
    }

    pub(super) fn bodies(&self) -> impl Iterator<Item = Vector> {
        self.game.remains.iter().map(|body| body.position).filter(|&body| self.is_on_screen(body))
    }

    pub(super) fn swelling_pods(&self) -> impl Iterator<Item = Vector> {
        self.game
            .pods
            .iter()
            .filter(|pod| pod.is_swelling() && self.is_on_screen(pod.position))
            .map(|pod| pod.position)
    }

    /// What is on the screen for this player to take. Walking over it takes what [`Player::wants`], and Interact
    /// what it [`Player::could_choose`].
    pub(super) fn loot(&self) -> impl Iterator<Item = (Item, Terms, Vector)> {
        let own = self
            .game
            .pickups
            .iter()
            .filter(|pickup| pickup.is_for(self.seat) && self.is_on_screen(pickup.position));
        own.map(|pickup| (pickup.item, pickup.terms, pickup.position))
    }

    pub(super) fn glimpse(&self) -> Glimpse {
        let me = self.me();
        let enemies = self.game.enemies.iter().filter(|enemy| self.is_on_screen(enemy.position));
        let is_disguised = |enemy: &Enemy| {
            enemy.is_lurking()
                && !me.has(Mutation::Antennae)
                && !enemy.position.is_within(THORN_TELL, me.position)
        };
        let (shown, unlit): (Vec<&Enemy>, Vec<&Enemy>) = enemies
            .filter(|enemy| !is_disguised(enemy))
            .partition(|enemy| self.game.is_discernible(enemy, me));
        let gaze = |enemy: &Enemy| enemy.gaze(true, me.is_shaded);
        let foes = shown.into_iter().map(|enemy| Foe {
            id: enemy.id,
            kind: enemy.kind,
            position: enemy.position,
            gaze: Gaze {
                reach: if enemy.has_eyes_open(self.game.tick) { gaze(enemy).reach } else { Distance::ZERO },
                ..gaze(enemy)
            },
            is_dazed: enemy.is_dazed(),
            is_maddened: enemy.is_maddened(self.game.tick),
            life: Percent::of(enemy.health.into(), enemy.kind.stats().health_points.into()),
            quarry: enemy.trail().filter(|_| enemy.is_hunting()).map(|trail| trail.quarry),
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
            kind: boss.kind,
            facing: boss.spot().facing,
            can_be_ambushed: boss.can_be_ambushed(),
            can_be_hit: boss.can_be_hit(),
            is_blinded: boss.mood == Mood::Blinded,
            is_stunned: boss.mood == Mood::Stunned,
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
        Glimpse {
            foes: foes.collect(),
            glints: unlit.iter().map(|enemy| enemy.position).collect(),
            dangers: self.dangers().collect(),
            boss,
            partner,
        }
    }

    fn dangers(&self) -> impl Iterator<Item = Danger> {
        let game = self.game;
        let wind_ups =
            game.enemies.iter().filter(|enemy| matches!(enemy.act, Act::WindUp(_))).map(|enemy| Danger {
                threat: enemy.threat(&game.terrain),
                lands_in: enemy.kind.stats().attack.wind_up_ticks.since(enemy.age),
            });
        let hazards = game
            .eruptions
            .iter()
            .filter_map(|eruption| Some(Danger { threat: eruption.threat()?, lands_in: eruption.lands_in }));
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
                lands_in: Ticks(
                    (seed.position.distance_to(self.me().position).0 / seed.speed.0.max(1)) as u32,
                ),
            }
        });
        wind_ups.chain(hazards).chain(seeds).filter(|danger| self.is_on_screen(danger.threat.position))
    }

    fn is_on_screen(&self, position: Vector) -> bool {
        let offset = position - self.me().position;
        offset.x.abs() <= HALF_SCREEN.x && offset.y.abs() <= HALF_SCREEN.y
    }
}
