//! Arrows, bullets and seeds in flight.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta,
    blows::{Blow, Culprit, covers},
    cues::{CueKind, Part, Spot},
    loot::Pickup,
    tuning,
    tuning::PixelsPerSecond,
};
use crate::{
    geometry::{Angle, Distance, Vector},
    scene::{SpriteId, Threat},
};

/// The longest hop between two tests for a hit: less than any body's radius.
const HOP: Distance = Distance::pixels(4);
/// Players' shots count as this thick, and enemies' as having no width.
const GENEROSITY: Distance = Distance::pixels(3);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Payload {
    Arrow(Blow),
    Bullet(Blow),
    Seed { half_hearts: u8, by: Culprit },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Missile {
    id: SpriteId,
    pub(super) payload: Payload,
    pub(super) position: Vector,
    pub(super) direction: Angle,
    pub(super) speed: Distance,
    range_left: Distance,
}

impl Missile {
    pub(super) fn spot(&self) -> Spot {
        Spot { id: self.id, position: self.position, facing: self.direction }
    }

    pub(super) fn is_seed(&self) -> bool {
        matches!(self.payload, Payload::Seed { .. })
    }
}

impl Cuscuta {
    pub(super) fn launch(&mut self, payload: Payload, from: Spot, speed: PixelsPerSecond, range: Distance) {
        self.missiles.push(Missile {
            id: Part::Missile.born(from.id, self.tick, from.facing.0.into()),
            payload,
            position: from.position,
            direction: from.facing,
            speed: speed.per_tick(),
            range_left: range,
        });
    }

    pub(super) fn fly_missiles(&mut self) {
        let mut missiles = std::mem::take(&mut self.missiles);
        missiles.retain_mut(|missile| {
            let hops = 1 + missile.speed.0 / HOP.0;
            let is_flying = (0..hops).all(|_| self.hop(missile, missile.speed / hops));
            if let (false, Payload::Arrow(blow)) = (is_flying, missile.payload) {
                self.pickups.edit(|pickups| pickups.push(Pickup::spent_arrow(missile.spot(), blow.by)));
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
            return false;
        }
        missile.position = next;
        missile.range_left -= length;
        let has_hit = match missile.payload {
            Payload::Arrow(blow) | Payload::Bullet(blow) => {
                let hit = self
                    .targets()
                    .find(|&(_, position, radius)| next.is_within(radius + GENEROSITY, position));
                hit.inspect(|&(target, ..)| self.strike(target, blow)).is_some()
            }
            Payload::Seed { half_hearts, by } => self.party.seats().iter().any(|&seat| {
                next.is_within(tuning().player.radius_pixels.distance(), self.players[seat].position)
                    && self.hurt_player(seat, half_hearts, missile.direction, by)
            }),
        };
        !has_hit && missile.range_left > Distance::ZERO
    }

    pub(super) fn parry_seeds(&mut self, arc: &Threat) {
        let is_parried = |missile: &mut Missile| missile.is_seed() && covers(arc, missile.position, HOP);
        for seed in self.missiles.extract_if(.., is_parried).collect::<Vec<_>>() {
            self.cue(CueKind::Ricochet, seed.spot());
        }
    }
}
