//! What a bot sees moving: enemies, the boss, its partner, and the attacks that are on their way.

use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::{Alertness, Percent, SpriteId, Threat, ThreatShape};
use tandem_core::{PlayerId, Ticks};

use super::View;
use crate::actors::{Act, Action, BOSS, BossKind, BossState, Enemy, EnemyKind, Family, Gaze, Move, TACTICS};
use crate::cues::Spot;
use crate::hazards::PatchKind;
use crate::items::Mutation;
use crate::layout::Terrain;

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
pub(crate) struct Observation {
    pub(crate) foes: Vec<Foe>,
    /// The eyes of enemies in the dark.
    pub(crate) glints: Vec<Vector>,
    pub(crate) dangers: Vec<Danger>,
    pub(crate) patches: Vec<(PatchKind, Vector)>,
    pub(crate) boss: Option<SeenBoss>,
    pub(crate) partner: Option<Partner>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Foe {
    pub(crate) id: SpriteId,
    pub(crate) kind: EnemyKind,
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

impl Foe {
    pub(crate) fn radius(&self) -> Distance {
        self.kind.stats().radius_pixels.distance()
    }

    pub(crate) fn is_watcher(&self) -> bool {
        self.kind.stats().family == Family::Watcher
    }
}

/// An announced attack, or something on its way down a line.
#[derive(Clone, Debug)]
pub(crate) struct Danger {
    pub(crate) threat: Threat,
    pub(crate) starts_in: Ticks,
    /// How far along its lane it gets in a tick, or zero if it lands all at once.
    pub(crate) speed: Distance,
    /// How far it turns after the viewer in a tick, and for how long it still does.
    pub(crate) turn: Angle,
    pub(crate) turns_for: Ticks,
    /// The enemy that is winding it up.
    pub(crate) attacker: Option<SpriteId>,
}

impl Danger {
    fn fixed(threat: Threat, starts_in: Ticks, speed: Distance) -> Self {
        Self { threat, starts_in, speed, turn: Angle::default(), turns_for: Ticks::ZERO, attacker: None }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct SeenBoss {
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
    pub(crate) fn observe(&self) -> Observation {
        let me = self.me();
        let enemies = self.game.actors.enemies.iter().filter(|enemy| self.is_on_screen(enemy.position));
        let is_disguised = |enemy: &Enemy| {
            enemy.is_lurking()
                && !me.has(Mutation::Antennae)
                && !enemy.position.is_within(THORN_TELL, me.position)
        };
        let (shown, unlit): (Vec<&Enemy>, Vec<&Enemy>) = enemies
            .filter(|enemy| !is_disguised(enemy))
            .partition(|enemy| self.game.sight().is_discernible(enemy, me));
        let gaze = |enemy: &Enemy| match enemy.gaze(true, me.is_shaded) {
            gaze if enemy.has_eyes_open(self.tick()) => gaze,
            gaze => Gaze { reach: Distance::ZERO, ..gaze },
        };
        let foes = shown.into_iter().map(|enemy| Foe {
            id: enemy.id,
            kind: enemy.kind,
            position: enemy.position,
            gaze: gaze(enemy),
            is_dazed: enemy.is_dazed(),
            is_maddened: enemy.is_maddened(self.game.run.tick),
            life: Percent::of(enemy.health.into(), enemy.kind.stats().health_points.into()),
            quarry: enemy.trail().filter(|_| enemy.is_hunting()).map(|trail| trail.quarry),
            alertness: enemy.alertness(),
            is_seized: matches!(enemy.act, Act::Seized(_)),
        });
        let boss = self.game.boss.as_ref().filter(|boss| boss.state != BossState::Dying);
        let boss = boss.filter(|boss| self.is_on_screen(boss.position));
        let boss = boss.map(|boss| SeenBoss {
            position: boss.position,
            kind: boss.kind,
            facing: boss.spot().facing,
            can_be_ambushed: boss.can_be_ambushed(),
            can_be_hit: boss.can_be_hit(),
            is_blinded: boss.state == BossState::Blinded,
            is_awake: boss.is_awake(),
            gaze: boss.gaze(),
            taps: boss.uncut_taps().collect(),
        });
        let partner = self.game.actors.players.partner_of(self.seat).map(|partner| Partner {
            position: partner.position,
            is_standing: partner.is_standing(),
            half_hearts_missing: partner.full_health().saturating_sub(partner.health),
            crawl_left: (partner.action == Action::Down).then(|| partner.crawl_length.since(partner.age)),
            is_crouched: partner.is_crouched() && self.is_on_screen(partner.position),
            ping: partner.ping.map(|(position, _)| position),
        });
        let patches = self.game.hazards.patches.iter().map(|patch| (patch.kind, patch.position));
        Observation {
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
            game.actors.enemies.iter().filter(|enemy| matches!(enemy.act, Act::WindUp(_) | Act::Strike(_)));
        let attacks = attacks.filter_map(move |enemy| {
            let threat = enemy.threat(&game.dungeon.terrain);
            let speed = rush(&threat);
            let Act::WindUp(quarry) = enemy.act else {
                return (speed > Distance::ZERO).then(|| Danger::fixed(threat, Ticks::ZERO, speed));
            };
            let rate = enemy.kind.def().turn_rate().unwrap_or(TACTICS.hunting_turn_degrees_per_second);
            let turn = if quarry == self.seat { rate.per_tick() } else { Angle::default() };
            let starts_in = enemy.wind_up.since(enemy.age);
            let turns_for = enemy.aiming_length().since(enemy.age);
            Some(Danger { threat, starts_in, speed, turn, turns_for, attacker: Some(enemy.id) })
        });
        let charger = game.boss.as_ref().filter(|boss| boss.kind == BossKind::Nepenthes);
        let eruptions = game.hazards.eruptions.iter().filter_map(move |eruption| {
            let threat = eruption.threat()?;
            let speed = charger.map_or(Distance::ZERO, |_| rush(&threat));
            Some(Danger::fixed(threat, eruption.lands_in, speed))
        });
        let line = |spot: Spot, speed: Distance, width| {
            let length = game.dungeon.terrain.reach(spot.position, spot.facing, speed * FORESIGHT.0 as i32);
            Danger::fixed(spot.threat(ThreatShape::Lane { length, width }), Ticks::ZERO, speed)
        };
        let charge = charger.filter(|boss| boss.state == BossState::Strike(Move::Charge));
        let charge = charge.map(move |boss| line(boss.spot(), RUSH, BOSS.radius_pixels.distance() * 2));
        // A boss that winds up and shows no shape is about to scatter seeds.
        let scatterer = game.boss.as_ref().filter(|boss| boss.state == BossState::WindUp(Move::Seeds));
        let ring = scatterer.map(|boss| {
            let threat =
                boss.spot().turned(Angle::default()).threat(ThreatShape::Disc { radius: THICK_OF_SEEDS });
            Danger::fixed(threat, boss.state_length().unwrap_or_default().since(boss.age), RUSH / 2)
        });
        let seeds = game.hazards.missiles.iter().filter(|missile| missile.is_seed());
        let seeds = seeds.map(move |seed| line(seed.spot(), seed.speed, Terrain::CLEARANCE * 2));
        let all = attacks.chain(eruptions).chain(charge).chain(ring).chain(seeds);
        all.filter(|danger| self.is_on_screen(danger.threat.position))
    }
}
