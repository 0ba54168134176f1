//! How enemies fight: taking turns, winding up and striking.

use std::cell::OnceCell;

use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::{Threat, ThreatShape};
use tandem_core::{PlayerId, Ticks};

use crate::actors::{
    Act, Blow, BlowKind, Culprit, Enemy, Footwork, Gap, Lunge, Physique, Strike, TACTICS, Trail, covers,
};
use crate::combat::{Combat, Death};
use crate::cues::{CueKind, Spot};
use crate::difficulty::pressure;
use crate::hazards::{PatchKind, Payload};
use crate::layout::Terrain;

/// How nearly an enemy has to face its quarry before it winds up.
const SQUARED_UP: Angle = Angle::degrees(25);

/// Attacks a quarry that is in sight if it can, and otherwise gets ready to.
pub(super) fn engage(combat: &mut Combat, enemy: &mut Enemy, physique: &Physique, trail: Trail) {
    let (from, line) = (enemy.position, OnceCell::new());
    let (gap, towards) = (Gap::between(from, trail.position), || from.angle_to(trail.position));
    let has_line = |terrain: &Terrain| *line.get_or_init(|| terrain.is_clear(from, trail.position));
    if gap <= physique.attack_range
        && may_attack(combat, enemy, trail.quarry)
        && enemy.facing.gap_to(towards()) <= SQUARED_UP
        && has_line(combat.terrain)
        && wind_up_at(combat, enemy, trail)
    {
        return;
    }
    let speed = physique.hunt_speed;
    let sideways = Angle::degrees(if enemy.id.0.is_multiple_of(2) { 90 } else { -90 });
    match footwork(combat, physique, trail.quarry, gap) {
        Footwork::Hold if has_line(combat.terrain) => enemy.begin(Act::Standing),
        Footwork::Circle if has_line(combat.terrain) => {
            enemy.step(combat.terrain, towards() + sideways, speed / 2)
        }
        Footwork::Retreat => enemy.step(combat.terrain, towards() + Angle::degrees(180), speed * 2 / 3),
        _ => {
            enemy.walk_to(combat.now, combat.terrain, trail.position, speed);
            return;
        }
    }
    enemy.turn_to(towards());
}

/// Starts an attack on the end of a trail, if it is rested and it is its turn. Says whether it did.
pub(super) fn wind_up_at(combat: &mut Combat, enemy: &mut Enemy, trail: Trail) -> bool {
    let may = may_attack(combat, enemy, trail.quarry);
    if may {
        enemy.mark = trail.position;
        enemy.wind_up =
            enemy.kind.stats().attack.wind_up_ticks + pressure(combat.difficulty).extra_warning_ticks;
        enemy.begin(Act::WindUp(trail.quarry));
        combat.journal.cue(CueKind::WindUp, enemy.spot());
    }
    may
}

fn may_attack(combat: &Combat, enemy: &Enemy, quarry: PlayerId) -> bool {
    combat.now >= enemy.rested_at && is_turn_free(combat, quarry)
}

/// Whether few enough are attacking a player. The boss, while it is awake, is always one.
fn is_turn_free(combat: &Combat, quarry: PlayerId) -> bool {
    let Combat { actors, boss, difficulty, .. } = combat;
    let attackers =
        actors.attackers[quarry].iter().filter(|&&index| actors.enemies[index].victim() == Some(quarry));
    let bosses = boss.iter().filter(|boss| boss.is_awake());
    attackers.count() + bosses.count() < pressure(*difficulty).most_attackers.into()
}

/// Its own kind's, except that it leaves its quarry in plain view, and more so while others have the turn.
fn footwork(combat: &Combat, physique: &Physique, quarry: PlayerId, gap: Gap) -> Footwork {
    let (tactics, own) = (&*TACTICS, physique.def.footwork(gap, physique.attack_range));
    let (waiting, stand_off) = (tactics.waiting_pixels.distance(), tactics.stand_off_pixels.distance());
    let is_nearer_than = |apart| gap < physique.meeting + apart;
    match own {
        _ if gap > physique.meeting + waiting => own,
        _ if is_nearer_than(stand_off / 2) => Footwork::Retreat,
        Footwork::Close | Footwork::Hold if !is_turn_free(combat, quarry) => {
            if is_nearer_than(waiting / 2) {
                Footwork::Retreat
            } else {
                Footwork::Hold
            }
        }
        Footwork::Close if is_nearer_than(stand_off) => Footwork::Hold,
        _ => own,
    }
}

/// One tick of an enemy's strike.
#[inline(never)]
pub(super) fn strike(combat: &mut Combat, enemy: &mut Enemy, quarry: PlayerId) {
    let by = Culprit::Enemy(enemy.kind);
    match enemy.kind.def().strike() {
        Strike::Lunge(line) => _ = lunge(combat, enemy, line, CueKind::Strike),
        Strike::Charge { lunge: line, trample_points, daze } => {
            match lunge(combat, enemy, line, CueKind::Charge) {
                Some(swept) => {
                    trample(combat, enemy, &swept, Blow::indirect(quarry, trample_points, BlowKind::Stray))
                }
                None => {
                    enemy.begin(Act::Dazed(daze));
                    combat.journal.cue_reaching(CueKind::Slam, enemy.spot(), enemy.radius() * 2);
                }
            }
        }
        _ if enemy.age > Ticks::ZERO => {}
        Strike::Plain(cue) => _ = land_attack(combat, enemy, cue),
        Strike::Loud(cue, noise) => {
            let spot = land_attack(combat, enemy, cue);
            combat.stealth().make_noise(spot, noise.distance());
        }
        Strike::Acid => {
            let spot = land_attack(combat, enemy, CueKind::AcidSplash);
            combat.spill(PatchKind::Acid(by), spot);
        }
        Strike::Burst => {
            land_attack(combat, enemy, CueKind::Flare);
            combat.spill(PatchKind::Spores, enemy.spot());
            combat.destroy(enemy, Death::Traceless);
        }
        Strike::Seeds { count, fan, speed, range } => {
            let seed = Payload::Seed { half_hearts: enemy.kind.stats().attack.half_hearts, by };
            combat.journal.cue(CueKind::Spit, enemy.spot());
            for facing in enemy.facing.fan(fan, count) {
                combat.hazards.launch(combat.now, seed, enemy.spot().turned(facing), speed, range);
            }
        }
    }
}

/// Lands the attack that an enemy has shown, and returns where.
fn land_attack(combat: &mut Combat, enemy: &Enemy, cue: CueKind) -> Spot {
    let threat = enemy.threat(combat.terrain);
    let (ThreatShape::Disc { radius }
    | ThreatShape::Arc { radius, .. }
    | ThreatShape::Lane { length: radius, .. }) = threat.shape;
    let spot = Spot { position: threat.position, ..enemy.spot() };
    combat.journal.cue_reaching(cue, spot, radius);
    combat.land(&threat, enemy.kind.stats().attack.half_hearts, Culprit::Enemy(enemy.kind));
    spot
}

/// One tick of a lunge. Returns the ground that it swept, or nothing if it has met a wall.
fn lunge(combat: &mut Combat, enemy: &mut Enemy, lunge: Lunge, cue: CueKind) -> Option<Threat> {
    let (speed, width) = (lunge.pixels_per_second.per_tick(), lunge.width_pixels.distance());
    if enemy.age == Ticks::ZERO {
        combat.journal.cue_reaching(cue, enemy.spot(), width);
    }
    // It stops at a wall, since sliding along one would take it off the line that it showed.
    let clear = combat.terrain.reach(enemy.position, enemy.facing, speed + enemy.radius()) - enemy.radius();
    let length = clear.max(Distance::ZERO);
    let swept = Threat { shape: ThreatShape::Lane { length, width }, ..enemy.threat(combat.terrain) };
    combat.land(&swept, enemy.kind.stats().attack.half_hearts, Culprit::Enemy(enemy.kind));
    enemy.shift(Vector::polar(enemy.facing, length), combat.terrain);
    (length == speed).then_some(swept)
}

fn trample(combat: &mut Combat, enemy: &Enemy, swept: &Threat, blow: Blow) {
    let now = combat.now;
    // One that is still flashing has just been trampled.
    combat.wound_all(Blow { direction: enemy.facing, knock: enemy.radius() * 3, ..blow }, |other| {
        other.id != enemy.id
            && covers(swept, other.position, other.radius())
            && !other.recoil.is_flashing(now)
    });
}

pub(super) fn touch_players(combat: &mut Combat, enemy: &mut Enemy, physique: &Physique) {
    if combat.actors.players.within(physique.touch, enemy.position).contains(&true) {
        bump_into_players(combat, enemy, physique.touch);
    }
}

/// Touching an alert enemy hurts, and bumping into any other alerts it.
#[cold]
fn bump_into_players(combat: &mut Combat, enemy: &mut Enemy, reach: Distance) {
    if !matches!(enemy.act, Act::Standing | Act::Moving | Act::WindUp(_)) || enemy.is_maddened(combat.now) {
        return;
    }
    for &seat in combat.party.seats() {
        let player = &combat.actors.players[seat];
        if !enemy.position.is_within(reach, player.position)
            || !player.is_standing()
            || player.is_in_locker()
            || combat.actors.players.is_sheltered(combat.floor, seat)
        {
            continue;
        }
        if enemy.is_hunting() {
            let away = enemy.position.angle_to(player.position);
            combat.hurt(seat, TACTICS.touch_half_hearts, away, Culprit::Enemy(enemy.kind));
        } else {
            combat.stealth().alert(enemy, seat);
            enemy.begin(Act::Recover);
        }
    }
}
