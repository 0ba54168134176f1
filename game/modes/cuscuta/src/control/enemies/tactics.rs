//! How a hunter who sees its quarry fights: when it winds up, and where it waits until then.

use tandem_core::{PlayerId, geometry::Angle};

use super::{Command, Outlook};
use crate::actors::{Act, Enemy, Footwork, Gap, Physique, Trail};

/// How nearly an enemy has to face its quarry before it winds up.
const SQUARED_UP: Angle = Angle::degrees(25);

/// Attacks a quarry that is in sight if it can, and otherwise gets ready to.
#[inline(never)]
pub(super) fn engage(
    enemy: &mut Enemy,
    physique: &Physique,
    outlook: &Outlook,
    trail: Trail,
) -> Option<Command> {
    let (from, terrain, speed) = (enemy.position, outlook.terrain, physique.hunt_speed);
    let (gap, has_line) = (Gap::between(from, trail.position), || terrain.is_clear(from, trail.position));
    if may_attack(enemy, outlook, trail.quarry)
        && gap <= physique.attack_range
        && enemy.facing.gap_to(from.angle_to(trail.position)) <= SQUARED_UP
        && has_line()
    {
        return Some(Command::WindUp(trail));
    }
    let footwork = footwork(physique, gap, outlook.has_opening[trail.quarry]);
    if footwork == Footwork::Close || (footwork != Footwork::Retreat && !has_line()) {
        enemy.walk_to(physique, outlook.now, terrain, trail.position, speed);
        return None;
    }
    let towards = from.bearing_to(trail.position);
    match footwork {
        Footwork::Circle => {
            let clockwise = towards.step(speed / 2).perpendicular();
            enemy.step(terrain, if enemy.id.0.is_multiple_of(2) { clockwise } else { -clockwise });
        }
        Footwork::Retreat => enemy.step(terrain, -towards.step(speed * 2 / 3)),
        Footwork::Hold | Footwork::Close => enemy.begin(Act::Standing),
    }
    enemy.turn_to(physique, towards.angle());
    None
}

/// Whether it is its turn, and it is rested.
#[inline(always)]
pub(super) fn may_attack(enemy: &Enemy, outlook: &Outlook, quarry: PlayerId) -> bool {
    outlook.has_opening[quarry] && outlook.now >= enemy.rested_at
}

/// Its own kind's, except that it leaves its quarry in plain view, and more so while others have the turn.
#[inline(always)]
fn footwork(physique: &Physique, gap: Gap, has_opening: bool) -> Footwork {
    let own = physique.def.footwork(gap, physique.attack_range);
    match own {
        _ if gap > *physique.waiting.end() => own,
        _ if gap < *physique.stand_off.start() => Footwork::Retreat,
        Footwork::Close | Footwork::Hold if !has_opening => {
            if gap < *physique.waiting.start() {
                Footwork::Retreat
            } else {
                Footwork::Hold
            }
        }
        Footwork::Close if gap < *physique.stand_off.end() => Footwork::Hold,
        _ => own,
    }
}
