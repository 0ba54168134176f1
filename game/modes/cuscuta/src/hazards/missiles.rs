//! Players' shots and enemies' seeds in flight.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;
use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::SpriteId;
use tandem_core::tuning::PixelsPerSecond;

use super::Hazards;
use crate::actors::{Blow, Culprit, Player};
use crate::cues::{Part, Spot};
use crate::items::{MUTATIONS, Mutation, Round, Shot};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Payload {
    Shot(Round, Blow),
    Seed { half_hearts: u8, by: Culprit },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Missile {
    pub(crate) id: SpriteId,
    pub(crate) payload: Payload,
    pub(crate) position: Vector,
    pub(crate) direction: Angle,
    pub(crate) speed: Distance,
    pub(crate) range_left: Distance,
    /// How much further it has to go to be out of the body that it is passing through.
    pub(crate) buried: Distance,
}

impl Missile {
    pub(crate) fn spot(&self) -> Spot {
        Spot { id: self.id, position: self.position, facing: self.direction }
    }

    pub(crate) fn is_seed(&self) -> bool {
        matches!(self.payload, Payload::Seed { .. })
    }
}

impl Hazards {
    pub(crate) fn launch(
        &mut self,
        now: Ticks,
        payload: Payload,
        from: Spot,
        speed: PixelsPerSecond,
        range: Distance,
    ) {
        self.missiles.push(Missile {
            id: Part::Missile.born(from.id, now, from.facing.0.into()),
            payload,
            position: from.position,
            direction: from.facing,
            speed: speed.per_tick(),
            range_left: range,
            buried: Distance::ZERO,
        });
    }

    /// Launches a player's shot the way that its blow points.
    pub(crate) fn shoot(&mut self, now: Ticks, shooter: &Player, shot: &Shot, blow: Blow, range: Distance) {
        let fork = MUTATIONS.split_shot_degrees.angle();
        let (from, is_split) = (shooter.spot(), shooter.has(Mutation::SplitShot));
        let blow = Blow { pierces: shooter.has(Mutation::Bodkin), ..blow };
        let shard = |direction| (Round::Pellet, Blow { direction, points: blow.points.div_ceil(2), ..blow });
        let shots = [(shot.round, blow), shard(blow.direction - fork), shard(blow.direction + fork)];
        for (round, blow) in shots.into_iter().take(if is_split { 3 } else { 1 }) {
            self.launch(now, Payload::Shot(round, blow), from.turned(blow.direction), shot.speed, range);
        }
    }
}
