//! How enemies keep out of each other's way.

use tandem_core::geometry::{Angle, Distance, Vector};

use super::{Act, Enemy, Mind};
use crate::{actors::Boss, layout::Terrain};

/// How fast two enemies that overlap part.
pub(crate) const SHOULDER: Distance = Distance(192);
/// Even the thinnest keeps this much room round it, since it is drawn wider than it can be hit.
const ELBOW: Distance = Distance::pixels(8);
/// Lets two that meet head on pass each other.
pub(crate) const SLANT: Angle = Angle::degrees(30);
/// The width of a lane, in the units of a [`Vector`]. No enemy is as wide, so each is in at most two.
pub(crate) const LANE: i32 = Distance::pixels(24).0;
/// After this many the lanes repeat, which only brings a few more pairs to be compared.
const LANES: usize = 64;

/// For each lane along one axis, which of 64 enemies reach into it.
type Lanes = [u64; LANES];

/// How each enemy is pushed by those that it overlaps.
///
/// Each is compared only with the earlier ones that share both a column and a row with it.
pub(crate) fn shoves(enemies: &[Enemy]) -> Vec<Vector> {
    let bodies: Vec<_> = enemies.iter().map(|enemy| (enemy.position, enemy.elbow_room())).collect();
    let mut groups: Vec<[Lanes; 2]> = vec![[[0; LANES]; 2]; bodies.len().div_ceil(64)];
    let mut shoves = vec![Vector::ZERO; bodies.len()];
    for (index, &(position, radius)) in bodies.iter().enumerate() {
        let lane = |edge: i32| (edge.cast_unsigned() / LANE.cast_unsigned()) as usize % LANES;
        let [left, right] = [lane(position.x - radius.0), lane(position.x + radius.0)];
        let [top, bottom] = [lane(position.y - radius.0), lane(position.y + radius.0)];
        for (group, [columns, rows]) in groups[..=index / 64].iter().enumerate() {
            let mut near = (columns[left] | columns[right]) & (rows[top] | rows[bottom]);
            while near != 0 {
                let other = group * 64 + near.trailing_zeros() as usize;
                near &= near - 1;
                let (other_position, other_radius) = bodies[other];
                if position.is_within(radius + other_radius, other_position) {
                    let shove = Vector::polar(other_position.angle_to(position) + SLANT, SHOULDER);
                    shoves[index] += shove;
                    shoves[other] -= shove;
                }
            }
        }
        let ([columns, rows], bit) = (&mut groups[index / 64], 1 << (index % 64));
        [left, right].into_iter().for_each(|lane| columns[lane] |= bit);
        [top, bottom].into_iter().for_each(|lane| rows[lane] |= bit);
    }
    shoves
}

impl Enemy {
    pub(crate) fn elbow_room(&self) -> Distance {
        self.radius().max(ELBOW)
    }

    /// Carries an enemy with its knock, and eases it out of others unless it is at its post or has shown an attack.
    pub(crate) fn jostle(&mut self, terrain: &Terrain, boss: Option<&Boss>, shove: Vector) {
        let mut push = self.recoil.next_knock();
        let is_milling = matches!(self.act, Act::Standing | Act::Recover) && self.mind != Mind::Calm;
        if self.act == Act::Moving || is_milling {
            push += shove + boss.map_or(Vector::ZERO, |boss| boss.push_on(self.position));
        }
        if push != Vector::ZERO {
            self.shift(push, terrain);
        }
    }
}
