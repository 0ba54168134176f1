//! How enemies keep out of each other's way.

use tandem_core::geometry::{Angle, Distance, Vector};

use super::physique::PHYSIQUES;
use super::{Act, Enemy, Mind};
use crate::{actors::Boss, layout::Terrain};

/// How fast two enemies that overlap part.
pub(crate) const SHOULDER: Distance = Distance(192);
/// Lets two that meet head on pass each other.
pub(crate) const SLANT: Angle = Angle::degrees(30);
/// The width of a lane, in the units of a [`Vector`]. No enemy is as wide, so each is in at most two.
pub(crate) const LANE: i32 = Distance::pixels(24).0;
/// After this many the lanes repeat, which only brings a few more pairs to be compared.
const LANES: usize = 64;

/// As many enemies as a word has bits.
const GROUP: usize = u64::BITS as usize;

/// The room that an enemy takes up.
struct Body {
    position: Vector,
    radius: Distance,
    /// The lanes of its left and right edges.
    columns: [u8; 2],
    /// Those of its top and bottom.
    rows: [u8; 2],
    shove: Vector,
}

/// Two bodies that overlap, by their places.
struct Pair {
    earlier: u32,
    later: u32,
    /// From the earlier to the later.
    direction: Angle,
}

impl Body {
    fn new(position: Vector, radius: Distance) -> Self {
        let lane = |edge: i32| (edge.cast_unsigned() / LANE.cast_unsigned()) as u8;
        let lanes = |middle: i32| [lane(middle - radius.0), lane(middle + radius.0)];
        Self { position, radius, columns: lanes(position.x), rows: lanes(position.y), shove: Vector::ZERO }
    }
}

/// For each lane along one axis, which of a group reach into it.
struct Lanes([u64; LANES]);

impl Lanes {
    fn enter(&mut self, lanes: [u8; 2], member: usize) {
        lanes.into_iter().for_each(|lane| self.0[usize::from(lane) % LANES] |= 1 << member);
    }

    fn members(&self, [one, other]: [u8; 2]) -> u64 {
        self.0[usize::from(one) % LANES] | self.0[usize::from(other) % LANES]
    }
}

/// How each enemy is pushed by those that it overlaps.
#[inline(never)]
pub(crate) fn shoves(enemies: &[Enemy]) -> Vec<Vector> {
    let physiques = &*PHYSIQUES;
    let body = |enemy: &Enemy| Body::new(enemy.position, physiques[enemy.kind as usize].elbow_room);
    let mut bodies: Vec<_> = enemies.iter().map(body).collect();
    let mut pairs = overlaps(&bodies);
    // Short loops let the processor work on several pairs at once.
    for pair in &mut pairs {
        pair.direction =
            bodies[pair.earlier as usize].position.angle_to(bodies[pair.later as usize].position);
    }
    for Pair { earlier, later, direction } in pairs {
        let shove = Vector::polar(direction + SLANT, SHOULDER);
        bodies[later as usize].shove += shove;
        bodies[earlier as usize].shove -= shove;
    }
    bodies.into_iter().map(|body| body.shove).collect()
}

/// The pairs, with no direction yet. Each body is compared only with the earlier ones that share both a column and a
/// row with it.
#[inline(never)]
fn overlaps(bodies: &[Body]) -> Vec<Pair> {
    let mut pairs = Vec::with_capacity(bodies.len());
    for first in (0..bodies.len()).step_by(GROUP) {
        let (mut columns, mut rows) = (Lanes([0; LANES]), Lanes([0; LANES]));
        let onwards = &bodies[first..];
        for (place, body) in onwards.iter().enumerate() {
            let mut near = columns.members(body.columns) & rows.members(body.rows);
            while near != 0 {
                let member = near.trailing_zeros() as usize;
                near &= near - 1;
                let other = &onwards[member];
                // Taking a pair back costs less than a branch that cannot be foreseen.
                let is_overlap = body.position.is_within(body.radius + other.radius, other.position);
                let kept = pairs.len() + usize::from(is_overlap);
                let [earlier, later] = [member, place].map(|place| (first + place) as u32);
                pairs.push(Pair { earlier, later, direction: Angle::default() });
                pairs.truncate(kept);
            }
            if place < GROUP {
                columns.enter(body.columns, place);
                rows.enter(body.rows, place);
            }
        }
    }
    pairs
}

impl Enemy {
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
