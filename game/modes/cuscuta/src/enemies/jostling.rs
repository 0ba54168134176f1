//! How enemies keep out of each other's way.

use super::{Act, Enemy};
use crate::Cuscuta;
use tandem_core::geometry::{Angle, Distance, Vector};

/// How fast two enemies that overlap part.
const SHOULDER: Distance = Distance(96);
/// Lets two that meet head on pass each other.
const SLANT: Angle = Angle::degrees(30);

/// The width of a lane, in the units of a [`Vector`]. No enemy is as wide, so each is in at most two.
const LANE: i32 = Distance::pixels(24).0;
/// After this many the lanes repeat, which only brings a few more pairs to be compared.
const LANES: usize = 64;

/// For each lane along one axis, which of 64 enemies reach into it.
type Lanes = [u64; LANES];

/// How each enemy is pushed by those that it overlaps.
///
/// Each is compared only with the earlier ones that share both a column and a row with it.
pub(super) fn shoves(enemies: &[Enemy]) -> Vec<Vector> {
    let bodies: Vec<_> = enemies.iter().map(|enemy| (enemy.position, enemy.radius())).collect();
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

impl Cuscuta {
    /// Carries an enemy with its knock and, if it is walking, eases it out of others.
    pub(super) fn jostle(&self, enemy: &mut Enemy, shove: Vector) {
        let mut push = enemy.recoil.next_knock();
        if enemy.act == Act::Moving {
            push += shove + self.boss.as_ref().map_or(Vector::ZERO, |boss| boss.push_on(enemy.position));
        }
        if push != Vector::ZERO {
            enemy.shift(push, &self.terrain);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Start, enemies::Kind};
    use tandem_core::{Party, Rulebook, Rules};

    #[test]
    fn no_enemy_is_as_wide_as_a_lane() {
        assert!(Kind::ALL.iter().all(|kind| 2 * kind.stats().radius_pixels.distance().0 < LANE));
    }

    #[test]
    fn the_lanes_find_what_comparing_every_pair_does() {
        let mut game = Cuscuta::new(&Start::new(1, 1, Party::Pair));
        game.swarm_with(200);
        (0..150).for_each(|_| Rules::step(&mut game, Default::default()));
        let mut expected = vec![Vector::ZERO; game.enemies.len()];
        for (index, one) in game.enemies.iter().enumerate() {
            for (earlier, other) in game.enemies[..index].iter().enumerate() {
                if one.position.is_within(one.radius() + other.radius(), other.position) {
                    let shove = Vector::polar(other.position.angle_to(one.position) + SLANT, SHOULDER);
                    expected[index] += shove;
                    expected[earlier] -= shove;
                }
            }
        }
        assert!(expected.iter().filter(|&&shove| shove != Vector::ZERO).count() > 50);
        assert_eq!(shoves(&game.enemies), expected);
    }
}
