//! Players' shots and enemies' seeds in flight.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta,
    blows::{Blow, Culprit, Manner, covers},
    cues::{CueKind, Part, Spot},
    loot::{Item, Pickup, Terms},
    mutations::Mutation,
    tuning,
    tuning::PixelsPerSecond,
};
use tandem_core::{
    PlayerId,
    geometry::{Angle, Distance, Vector},
    scene::{SpriteId, Threat},
};

/// The longest hop between two tests for a hit: less than any body's radius.
const HOP: Distance = Distance::pixels(4);
/// Players' shots count as this thick, and enemies' as having no width.
const GENEROSITY: Distance = Distance::pixels(3);
/// How far a seed that is sent back flies.
const RETURN_RANGE: Distance = Distance::tiles(14);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Round {
    Arrow,
    Bullet,
    Dart,
    Pellet,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Payload {
    Shot(Round, Blow),
    Seed { half_hearts: u8, by: Culprit },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Missile {
    id: SpriteId,
    pub(crate) payload: Payload,
    pub(crate) position: Vector,
    pub(crate) direction: Angle,
    pub(crate) speed: Distance,
    range_left: Distance,
    /// How much further it has to go to be out of the body that it is passing through.
    buried: Distance,
}

impl Missile {
    pub(crate) fn spot(&self) -> Spot {
        Spot { id: self.id, position: self.position, facing: self.direction }
    }

    pub(crate) fn is_seed(&self) -> bool {
        matches!(self.payload, Payload::Seed { .. })
    }
}

impl Cuscuta {
    pub(crate) fn launch(&mut self, payload: Payload, from: Spot, speed: PixelsPerSecond, range: Distance) {
        self.missiles.push(Missile {
            id: Part::Missile.born(from.id, self.tick, from.facing.0.into()),
            payload,
            position: from.position,
            direction: from.facing,
            speed: speed.per_tick(),
            range_left: range,
            buried: Distance::ZERO,
        });
    }

    /// Launches a player's shot the way that its blow points.
    pub(crate) fn shoot(&mut self, round: Round, blow: Blow, speed: PixelsPerSecond, range: Distance) {
        let (shooter, fork) = (&self.players[blow.by], tuning().mutations.split_shot_degrees.angle());
        let (from, is_split) = (shooter.spot(), shooter.has(Mutation::SplitShot));
        let blow = Blow { pierces: shooter.has(Mutation::Bodkin), ..blow };
        let shard = |direction| (Round::Pellet, Blow { direction, points: blow.points.div_ceil(2), ..blow });
        let shots = [(round, blow), shard(blow.direction - fork), shard(blow.direction + fork)];
        for (round, blow) in shots.into_iter().take(if is_split { 3 } else { 1 }) {
            self.launch(Payload::Shot(round, blow), Spot { facing: blow.direction, ..from }, speed, range);
        }
    }

    pub(crate) fn fly_missiles(&mut self) {
        let mut missiles = std::mem::take(&mut self.missiles);
        missiles.retain_mut(|missile| {
            let hops = 1 + missile.speed.0 / HOP.0;
            let is_flying = (0..hops).all(|_| self.hop(missile, missile.speed / hops));
            if let (false, Payload::Shot(Round::Arrow, blow)) = (is_flying, missile.payload) {
                self.leave(Pickup::left(missile.spot(), Item::SpentArrow, Terms::Left(1), blow.by));
            }
            is_flying
        });
        self.missiles = missiles;
    }

    /// Moves a missile a little, and says whether it flies on.
    fn hop(&mut self, missile: &mut Missile, length: Distance) -> bool {
        let next = missile.position + Vector::polar(missile.direction, length);
        if !self.terrain.is_in_sight(missile.position, next) {
            self.cue(CueKind::Ricochet, missile.spot());
            if let Payload::Shot(Round::Arrow, _) = missile.payload {
                self.make_noise(missile.spot(), tuning().noise.arrow_on_wall_tiles.distance());
            }
            return false;
        }
        missile.position = next;
        missile.range_left -= length;
        let has_hit = match missile.payload {
            Payload::Shot(..) if missile.buried > Distance::ZERO => {
                missile.buried -= length;
                false
            }
            Payload::Shot(_, blow) => {
                self.strike_fixtures(blow.by, next, GENEROSITY, |_| true);
                let hit = self
                    .targets()
                    .find(|&(_, position, radius)| next.is_within(radius + GENEROSITY, position));
                if let Some((target, _, radius)) = hit {
                    self.strike(target, blow);
                    missile.buried = (radius + GENEROSITY) * 2;
                }
                hit.is_some() && !blow.pierces
            }
            Payload::Seed { half_hearts, by } => self.party.seats().iter().any(|&seat| {
                next.is_within(tuning().player.radius_pixels.distance(), self.players[seat].position)
                    && self.hurt_player(seat, half_hearts, missile.direction, by)
            }),
        };
        !has_hit && missile.range_left > Distance::ZERO
    }

    /// Cuts the seeds in an arc from the air, or with Mirror Bark sends them back.
    pub(crate) fn parry_seeds(&mut self, arc: &Threat, by: PlayerId) {
        let is_parried = |missile: &mut Missile| missile.is_seed() && covers(arc, missile.position, HOP);
        for seed in self.missiles.extract_if(.., is_parried).collect::<Vec<_>>() {
            self.cue(CueKind::Ricochet, seed.spot());
            if self.players[by].has(Mutation::MirrorBark) {
                let direction = seed.direction + Angle::degrees(180);
                let blow = Blow::indirect(by, tuning().mutations.mirror_bark_points, Manner::Loud);
                let payload = Payload::Shot(Round::Pellet, Blow { direction, pierces: false, ..blow });
                self.missiles.push(Missile { payload, direction, range_left: RETURN_RANGE, ..seed });
            }
        }
    }
}
