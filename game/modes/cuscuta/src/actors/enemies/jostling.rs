//! How enemies keep out of each other's way.

use tandem_core::geometry::{Angle, Distance, Vector};

use super::overlaps::{Body, overlaps};
use super::physique::PHYSIQUES;
use super::{Act, Enemy, Mind};
use crate::{actors::Bulk, layout::Terrain};

/// How fast two enemies that overlap part.
pub(crate) const SHOULDER: Distance = Distance(192);
/// Lets two that meet head on pass each other.
pub(crate) const SLANT: Angle = Angle::degrees(30);

/// How each enemy is pushed by those that it overlaps.
#[inline(never)]
pub(crate) fn shoves(enemies: &[Enemy]) -> Vec<Vector> {
    let physiques = &*PHYSIQUES;
    let body = |enemy: &Enemy| Body::new(enemy.position, physiques[enemy.kind as usize].elbow_room);
    let bodies: Vec<_> = enemies.iter().map(body).collect();
    let pairs = overlaps(&bodies);
    // Short loops let the processor work on several pairs at once.
    let direction =
        |&[earlier, later]: &[usize; 2]| bodies[earlier].position.angle_to(bodies[later].position);
    let directions: Vec<_> = pairs.iter().map(direction).collect();
    let mut shoves = vec![Vector::ZERO; bodies.len()];
    for ([earlier, later], direction) in pairs.into_iter().zip(directions) {
        let shove = Vector::polar(direction + SLANT, SHOULDER);
        shoves[later] += shove;
        shoves[earlier] -= shove;
    }
    shoves
}

impl Enemy {
    /// Carries an enemy with its knock, and eases it out of others unless it is at its post or has shown an attack.
    #[inline(always)]
    pub(crate) fn jostle(&mut self, terrain: &Terrain, boss: Option<&Bulk>, shove: Vector) {
        let mut push = self.recoil.next_knock();
        let is_milling = matches!(self.act, Act::Standing | Act::Recover) && self.mind != Mind::Calm;
        if self.act == Act::Moving || is_milling {
            push += shove;
            if let Some(away) = boss.and_then(|boss| boss.push_on(self.position)) {
                push += away;
            }
        }
        if push.x | push.y != 0 {
            self.shift(push, terrain);
        }
    }
}
