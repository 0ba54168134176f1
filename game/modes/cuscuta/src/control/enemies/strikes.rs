//! How enemies hurt: their strikes, and their touch.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::{Threat, ThreatShape};
use tandem_core::{PlayerId, Ticks};

use crate::actors::{Act, Blow, BlowKind, Culprit, Enemy, Lunge, Strike, TACTICS, covers};
use crate::combat::{Combat, Death};
use crate::cues::{CueKind, Spot};
use crate::hazards::{PatchKind, Payload};

/// One tick of an enemy's strike.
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

/// Touching an alert enemy hurts, and bumping into any other alerts it.
pub(super) fn bump_into_players(combat: &mut Combat, enemy: &mut Enemy) {
    if !matches!(enemy.act, Act::Standing | Act::Moving | Act::WindUp(_)) || enemy.is_maddened(combat.now) {
        return;
    }
    for &seat in combat.party.seats() {
        let player = &combat.actors.players[seat];
        if !enemy.position.is_within(enemy.kind.physique().touch, player.position)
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
