//! What a bot may know: its own player, the map, the HUD, and what is on its screen.
//!
//! The game is a private field here, and nothing below hands it out, so a bot has no way to the rest.

use super::{
    Cuscuta,
    boss::{BossKind, Mood, Move},
    cues::Spot,
    doors::DoorState,
    enemies::{Act, Enemy, Kind, senses::Gaze},
    fixtures::FixtureKind,
    floor::Doorway,
    hud::{MapRoom, RoomMark},
    levels::Level,
    loot::{Item, Terms},
    mutations::Mutation,
    patches::PatchKind,
    player::{Action, Interaction, Player},
    teamwork::Trial,
    terrain::Terrain,
    tuning,
};
use crate::{
    PlayerId, Ticks,
    geometry::{Angle, Distance, TileRect, Vector},
    scene::{Alertness, Percent, SpriteId, Threat, ThreatShape},
};

/// From the middle of the screen to its corner.
const HALF_SCREEN: Vector = Vector { x: Distance::pixels(320).0, y: Distance::pixels(180).0 };
/// How far ahead the eye can tell where a seed or a charge is going.
const FORESIGHT: Ticks = Ticks(70);
/// About how far a lunge or a charge gets in a tick.
const RUSH: Distance = Distance::pixels(5);
/// This near a boss, a ring of seeds has no gaps to stand in.
const THICK_OF_SEEDS: Distance = Distance::tiles(4);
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
    pub(super) patches: Vec<(PatchKind, Vector)>,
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

/// An announced attack, or something on its way down a line.
#[derive(Clone, Debug)]
pub(super) struct Danger {
    pub(super) threat: Threat,
    pub(super) starts_in: Ticks,
    /// How far along its lane it gets in a tick, or zero if it lands all at once.
    pub(super) speed: Distance,
    /// How far it turns after the viewer in a tick, until it starts.
    pub(super) turn: Angle,
    /// The enemy that is winding it up.
    pub(super) attacker: Option<SpriteId>,
}

impl Danger {
    fn fixed(threat: Threat, starts_in: Ticks, speed: Distance) -> Self {
        Self { threat, starts_in, speed, turn: Angle::default(), attacker: None }
    }
}

#[derive(Clone, Debug)]
pub(super) struct BossGlimpse {
    pub(super) kind: BossKind,
    pub(super) facing: Angle,
    /// The objective says so. One with a gaze has to be come at from behind.
    pub(super) can_be_ambushed: bool,
    pub(super) can_be_hit: bool,
    pub(super) is_blinded: bool,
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
    pub(super) half_hearts_missing: u8,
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

    /// The room that the player is in, as the map shows it.
    pub(super) fn room(&self) -> Option<MapRoom> {
        self.game.on_map(self.game.floor.plot_at(self.me().position.tile())?)
    }

    pub(super) fn rooms_grown(&self) -> usize {
        self.game.grown_rooms().count()
    }

    pub(super) fn room_behind(&self, door: Doorway) -> Option<MapRoom> {
        self.game.on_map(self.game.floor.plots.get(door.room.index())?)
    }

    /// Whether the boss's door has been barred behind the players.
    pub(super) fn is_in_arena(&self) -> bool {
        self.game.doors.iter().any(|door| door.state == DoorState::Barred)
    }

    /// Whether a place is in the vault, while its trial has yet to be passed.
    pub(super) fn is_locked_away(&self, place: Vector) -> bool {
        self.game.open_trial().is_some_and(|trial| trial.lock.gate.grown(2).contains(place.tile()))
    }

    /// The fixtures of a kind on the screen that are whole, and for a fountain not yet drunk from.
    pub(super) fn fixtures(&self, kind: FixtureKind) -> impl Iterator<Item = Vector> {
        let usable = self.game.fixtures.iter().filter(move |fixture| {
            fixture.kind == kind
                && self.is_on_screen(fixture.position)
                && fixture.is_intact(self.game.tick)
                && !fixture.drunk_by[self.seat.index()]
        });
        usable.map(|fixture| fixture.position)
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
        closed.filter_map(|door| Some((door.way, self.room_behind(door.way)?.mark)))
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

    /// Whether the hunter is about, or about to come up.
    pub(super) fn is_hunter_about(&self) -> bool {
        self.game.pacing.den.is_some() || self.game.enemies.iter().any(|enemy| enemy.kind == Kind::Dogbane)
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
            is_awake: boss.is_awake(),
            gaze: boss.gaze(),
            taps: boss.uncut_taps().collect(),
        });
        let partner = self.game.players.partner_of(self.seat).map(|partner| Partner {
            position: partner.position,
            is_standing: partner.is_standing(),
            half_hearts_missing: partner.full_health().saturating_sub(partner.health),
            crawl_left: Action::Down
                .length()
                .filter(|_| partner.action == Action::Down)
                .map(|crawl| crawl.since(partner.age)),
            is_crouched: partner.is_crouched() && self.is_on_screen(partner.position),
            ping: partner.ping.map(|(position, _)| position),
        });
        let patches = self.game.patches.iter().map(|patch| (patch.kind, patch.position));
        Glimpse {
            foes: foes.collect(),
            glints: unlit.iter().map(|enemy| enemy.position).collect(),
            dangers: self.dangers().collect(),
            patches: patches.filter(|patch| self.is_on_screen(patch.1)).collect(),
            boss,
            partner,
        }
    }

    fn dangers(&self) -> impl Iterator<Item = Danger> {
        let game = self.game;
        let rush = |threat: &Threat| {
            if matches!(threat.shape, ThreatShape::Lane { .. }) { RUSH } else { Distance::ZERO }
        };
        let attacks =
            game.enemies.iter().filter(|enemy| matches!(enemy.act, Act::WindUp(_) | Act::Strike(_)));
        let attacks = attacks.filter_map(move |enemy| {
            let threat = enemy.threat(&game.terrain);
            let (speed, wind_up) = (rush(&threat), enemy.kind.stats().attack.wind_up_ticks);
            let Act::WindUp(quarry) = enemy.act else {
                return (speed > Distance::ZERO).then(|| Danger::fixed(threat, Ticks::ZERO, speed));
            };
            let rate = enemy
                .kind
                .character()
                .turn_rate()
                .unwrap_or(tuning().tactics.hunting_turn_degrees_per_second);
            let turn = if quarry == self.seat { rate.per_tick() } else { Angle::default() };
            Some(Danger {
                threat,
                starts_in: wind_up.since(enemy.age),
                speed,
                turn,
                attacker: Some(enemy.id),
            })
        });
        let charger = game.boss.as_ref().filter(|boss| boss.kind == BossKind::Nepenthes);
        let eruptions = game.eruptions.iter().filter_map(move |eruption| {
            let threat = eruption.threat()?;
            let speed = charger.map_or(Distance::ZERO, |_| rush(&threat));
            Some(Danger::fixed(threat, eruption.lands_in, speed))
        });
        let line = |spot: Spot, speed: Distance, width| {
            let length = game.terrain.reach(spot.position, spot.facing, speed * FORESIGHT.0 as i32);
            let shape = ThreatShape::Lane { length, width };
            Danger::fixed(
                Threat { position: spot.position, facing: spot.facing, shape, progress: Percent(100) },
                Ticks::ZERO,
                speed,
            )
        };
        let charge = charger.filter(|boss| boss.mood == Mood::Strike(Move::Charge));
        let charge =
            charge.map(move |boss| line(boss.spot(), RUSH, tuning().boss.radius_pixels.distance() * 2));
        // A boss that winds up and shows no shape is about to scatter seeds.
        let ring =
            game.boss.as_ref().filter(|boss| matches!(boss.mood, Mood::WindUp(Move::Seeds))).map(|boss| {
                let shape = ThreatShape::Disc { radius: THICK_OF_SEEDS };
                let threat = Threat {
                    position: boss.position,
                    facing: Angle::default(),
                    shape,
                    progress: Percent(100),
                };
                let starts_in = boss.mood_length().unwrap_or_default().since(boss.age);
                Danger::fixed(threat, starts_in, RUSH / 2)
            });
        let seeds = game.missiles.iter().filter(|missile| missile.is_seed());
        let seeds = seeds.map(move |seed| line(seed.spot(), seed.speed, Terrain::CLEARANCE * 2));
        attacks
            .chain(eruptions)
            .chain(charge)
            .chain(ring)
            .chain(seeds)
            .filter(|danger| self.is_on_screen(danger.threat.position))
    }

    fn is_on_screen(&self, position: Vector) -> bool {
        let offset = position - self.me().position;
        offset.x.abs() <= HALF_SCREEN.x && offset.y.abs() <= HALF_SCREEN.y
    }
}
