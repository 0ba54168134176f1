//! What a bot sees moving: enemies, the boss, its partner, and the attacks that are on their way.

use super::View;
use crate::{
    boss::{BossKind, Mood, Move},
    cues::Spot,
    enemies::{Act, Enemy, Kind, senses::Gaze},
    mutations::Mutation,
    patches::PatchKind,
    player::Action,
    terrain::Terrain,
    tuning,
};
use tandem_core::{
    PlayerId, Ticks,
    geometry::{Angle, Distance, Vector},
    scene::{Alertness, Percent, SpriteId, Threat, ThreatShape},
};

/// How far ahead the eye can tell where a seed or a charge is going.
const FORESIGHT: Ticks = Ticks(70);
/// About how far a lunge or a charge gets in a tick.
const RUSH: Distance = Distance::pixels(5);
/// This near a boss, a ring of seeds has no gaps to stand in.
const THICK_OF_SEEDS: Distance = Distance::tiles(4);
/// From this near, a Thorn can be told from growth.
const THORN_TELL: Distance = Distance::pixels(56);

/// What moves on the screen, at one tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Glimpse {
    pub(crate) foes: Vec<Foe>,
    /// The eyes of enemies in the dark.
    pub(crate) glints: Vec<Vector>,
    pub(crate) dangers: Vec<Danger>,
    pub(crate) patches: Vec<(PatchKind, Vector)>,
    pub(crate) boss: Option<BossGlimpse>,
    pub(crate) partner: Option<Partner>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Foe {
    pub(crate) id: SpriteId,
    pub(crate) kind: Kind,
    pub(crate) position: Vector,
    /// Its cone as it is drawn for someone crouching where the player is. It has no reach while none is drawn.
    pub(crate) gaze: Gaze,
    pub(crate) alertness: Alertness,
    pub(crate) is_seized: bool,
    pub(crate) is_dazed: bool,
    pub(crate) is_maddened: bool,
    pub(crate) life: Percent,
    /// Whom it is visibly after.
    pub(crate) quarry: Option<PlayerId>,
}

/// An announced attack, or something on its way down a line.
#[derive(Clone, Debug)]
pub(crate) struct Danger {
    pub(crate) threat: Threat,
    pub(crate) starts_in: Ticks,
    /// How far along its lane it gets in a tick, or zero if it lands all at once.
    pub(crate) speed: Distance,
    /// How far it turns after the viewer in a tick, until it starts.
    pub(crate) turn: Angle,
    /// The enemy that is winding it up.
    pub(crate) attacker: Option<SpriteId>,
}

impl Danger {
    fn fixed(threat: Threat, starts_in: Ticks, speed: Distance) -> Self {
        Self { threat, starts_in, speed, turn: Angle::default(), attacker: None }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct BossGlimpse {
    pub(crate) kind: BossKind,
    pub(crate) facing: Angle,
    /// The objective says so. One with a gaze has to be come at from behind.
    pub(crate) can_be_ambushed: bool,
    pub(crate) can_be_hit: bool,
    pub(crate) is_blinded: bool,
    pub(crate) position: Vector,
    pub(crate) is_awake: bool,
    pub(crate) gaze: Option<Gaze>,
    /// Its vines lead to them, even to those off the screen.
    pub(crate) taps: Vec<Vector>,
}

/// The HUD and the map show this much of the partner wherever they are.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Partner {
    pub(crate) position: Vector,
    pub(crate) is_standing: bool,
    /// How long is left to revive them, while they are down.
    pub(crate) crawl_left: Option<Ticks>,
    pub(crate) half_hearts_missing: u8,
    pub(crate) is_crouched: bool,
    pub(crate) ping: Option<Vector>,
}

impl View<'_> {
    pub(crate) fn glimpse(&self) -> Glimpse {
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
}
