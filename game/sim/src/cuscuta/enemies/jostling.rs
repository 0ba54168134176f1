//! How enemies keep out of each other's way.

use super::{Act, Enemy};
use crate::{
    cuscuta::Cuscuta,
    geometry::{Angle, Distance, Vector},
};

/// How fast two enemies that overlap part.
const SHOULDER: Distance = Distance(96);
/// No two enemies further apart than this overlap.
const PERSONAL_SPACE: Distance = Distance::pixels(24);
/// Lets two that meet head on pass each other.
const SLANT: Angle = Angle::degrees(30);

/// How each enemy is pushed by those that it overlaps.
///
/// They are swept from left to right, so that each is compared with the few beside it and not with all.
pub(super) fn shoves(enemies: &[Enemy]) -> Vec<Vector> {
    let body = |(index, enemy): (usize, &Enemy)| (enemy.position.x, index);
    let mut bodies: Vec<_> = enemies.iter().enumerate().map(body).collect();
    bodies.sort_unstable();
    let bodies: Vec<_> = bodies
        .into_iter()
        .map(|(_, index)| (enemies[index].position, enemies[index].radius(), index))
        .collect();
    let mut shoves = vec![Vector::ZERO; enemies.len()];
    for (rank, &(position, radius, index)) in bodies.iter().enumerate() {
        let (right, rows) =
            (position.x + PERSONAL_SPACE.0, position.y - PERSONAL_SPACE.0..=position.y + PERSONAL_SPACE.0);
        for &(other_position, other_radius, other) in
            bodies[rank + 1..].iter().take_while(|other| other.0.x <= right)
        {
            if rows.contains(&other_position.y) && position.is_within(radius + other_radius, other_position) {
                let shove = Vector::polar(position.angle_to(other_position) + SLANT, SHOULDER);
                shoves[other] += shove;
                shoves[index] -= shove;
            }
        }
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
