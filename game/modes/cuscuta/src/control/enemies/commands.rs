//! What an enemy does that touches more than itself.

use tandem_core::{PlayerId, geometry::Distance};

use super::Attackers;
use super::strikes::{bump_into_players, strike};
use crate::actors::{Act, Blow, BlowKind, Enemy, Mind, TACTICS, Trail};
use crate::combat::{Combat, raise_body};
use crate::cues::CueKind;
use crate::difficulty::pressure;

/// A maddened enemy strikes from this far beyond touching.
const MAD_REACH: Distance = Distance::pixels(8);

pub(super) enum Command {
    Suspect(Trail),
    LookForBodies,
    Call(Trail),
    LoseInterest,
    /// At the end of a trail.
    WindUp(Trail),
    Strike(PlayerId),
    /// Leaves its turn at a player to another.
    MakeWay,
    /// From a takedown that was cut short.
    BreakFree(PlayerId),
    /// Touches a player.
    Bump,
    /// Goes for its kin, on behalf of the player who maddened it.
    Rage(PlayerId),
    RingBell(usize),
    RaiseBody {
        body: usize,
        health_percent: u16,
    },
}

impl Command {
    /// The enemy acts as a copy, so that it can change itself and the others at once. Among them it still has the mind
    /// that its turn began with, so a hunter who stumbles on its quarry as it gives up is no new detection.
    #[cold]
    #[inline(never)]
    pub(super) fn carry_out(
        self,
        combat: &mut Combat,
        index: usize,
        first_mind: Mind,
        attackers: &mut Attackers,
    ) {
        let original = &mut combat.actors.enemies[index];
        let enemy = &mut std::mem::replace(original, Enemy { mind: first_mind, ..*original });
        match self {
            Self::Suspect(sighting) => combat.stealth().grow_suspicious(enemy, sighting),
            Self::LookForBodies => combat.stealth().look_for_bodies(enemy),
            Self::Call(trail) => combat.stealth().call(enemy, trail),
            Self::LoseInterest => combat.stealth().lose_interest(enemy),
            Self::WindUp(trail) => {
                wind_up(combat, enemy, trail);
                attackers.add(index);
            }
            Self::Strike(quarry) => strike(combat, enemy, quarry),
            // The next outlook finds that it is no longer attacking.
            Self::MakeWay => {}
            Self::BreakFree(from) => {
                enemy.begin(Act::Staggered);
                combat.stealth().alert(enemy, from);
            }
            Self::Bump => bump_into_players(combat, enemy),
            Self::Rage(by) => rage(combat, enemy, by),
            Self::RingBell(bell) => {
                combat.ring_bell(bell, enemy.trail().map_or(enemy.mark, |trail| trail.position))
            }
            Self::RaiseBody { body, health_percent } => {
                raise_body(combat.now, combat.actors, combat.journal, body, enemy.home, health_percent);
                enemy.begin(Act::Recover);
            }
        }
        combat.actors.enemies[index] = *enemy;
    }
}

fn wind_up(combat: &mut Combat, enemy: &mut Enemy, trail: Trail) {
    enemy.mark = trail.position;
    enemy.wind_up = enemy.kind.stats().attack.wind_up_ticks + pressure(combat.difficulty).extra_warning_ticks;
    enemy.begin(Act::WindUp(trail.quarry));
    combat.journal.cue(CueKind::WindUp, enemy.spot());
}

/// One tick of a maddened enemy going for the nearest of its kin.
fn rage(combat: &mut Combat, enemy: &mut Enemy, by: PlayerId) {
    let kin = combat.actors.enemies.iter().enumerate().filter(|(_, other)| {
        other.id != enemy.id
            && other.health > 0
            && other.position.is_within(TACTICS.madness_tiles.distance(), enemy.position)
    });
    let Some((index, &victim)) = kin.min_by_key(|(_, other)| other.position.distance_to(enemy.position))
    else {
        enemy.begin(Act::Standing);
        return;
    };
    if !victim.position.is_within(victim.radius() + enemy.radius() + MAD_REACH, enemy.position) {
        let physique = enemy.kind.physique();
        enemy.walk_to(physique, combat.now, combat.terrain, victim.position, physique.hunt_speed);
        return;
    }
    enemy.begin(Act::Working);
    enemy.facing = enemy.position.angle_to(victim.position);
    if enemy.age >= TACTICS.madness_every_ticks {
        // The harder it hits players, the harder it hits its kin.
        let points = TACTICS.madness_points * u16::from(enemy.kind.stats().attack.half_hearts);
        combat.journal.cue_reaching(CueKind::Strike, enemy.spot(), enemy.radius() + MAD_REACH);
        let blow =
            Blow { direction: enemy.facing, knock: MAD_REACH, ..Blow::indirect(by, points, BlowKind::Stray) };
        combat.wound_enemy(index, blow);
        enemy.begin(Act::Standing);
    }
}
