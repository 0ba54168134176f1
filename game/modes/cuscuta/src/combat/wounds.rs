//! Enemies being hurt and dying, and the bodies that they leave.

use tandem_core::{PlayerId, Ticks, geometry::Vector, scene::ThreatShape};

use super::Combat;
use super::afflictions::{daze, ignite};
use super::mutations::feed_on;
use crate::actors::{Act, Actors, Blow, BlowKind, Corpse, Culprit, Enemy, Family, Guard, Mind, trail_of};
use crate::cues::{CueKind, Part};
use crate::difficulty::{CHALLENGES, Challenge};
use crate::hazards::{Eruption, Force, PatchKind};
use crate::items::{LOOT, MUTATIONS, Mutation, drop_loot};
use crate::journal::{Event, Journal};
use crate::layout::{Role, RoomId};
use crate::stealth::{Deed, NOISE, Stealth, credit};

/// The oldest bodies go when there are more than this, since the arena breeds enemies without end.
const MOST_CORPSES: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Death {
    /// The others know of it.
    Loud,
    /// Its body may be found.
    Silent,
    /// It leaves no body.
    Traceless,
}

impl Combat<'_> {
    pub(crate) fn wound_all(&mut self, blow: Blow, is_hit: impl Fn(&Enemy) -> bool) {
        for index in 0..self.actors.enemies.len() {
            if is_hit(&self.actors.enemies[index]) {
                self.wound_enemy(index, blow);
            }
        }
    }

    pub(crate) fn wound_enemy(&mut self, index: usize, blow: Blow) {
        let mut enemy = self.actors.enemies[index];
        let spot = enemy.spot().turned(blow.direction);
        let points = blow.points_from(&self.actors.players[blow.by], enemy.is_unaware());
        if enemy.health == 0 {
            return;
        }
        if enemy.kind.def().blocks(&enemy, &blow) {
            self.journal.cue(CueKind::Blocked, spot);
            provoke(&mut self.stealth(), &mut enemy, &blow);
            self.actors.enemies[index] = enemy;
            return;
        }
        if points >= enemy.health {
            self.journal.cue(CueKind::EnemyHit, spot);
            return self.strike_dead(index, blow);
        }
        if points > 0 || blow.daze == Ticks::ZERO {
            self.journal.cue(CueKind::EnemyHit, spot);
            enemy.health -= points;
            reel(&mut self.stealth(), &mut enemy, &blow);
        } else if blow.kind == BlowKind::Silent
            && enemy.mind != Mind::Calm
            && !enemy.kind.def().is_unwavering()
        {
            self.stealth().lose_interest(&mut enemy);
        }
        self.actors.enemies[index] = enemy;
        if blow.daze > Ticks::ZERO {
            daze(self.journal, &mut self.actors.enemies[index], blow.daze);
        }
        if points > 0 && blow.is_direct() && self.actors.players[blow.by].has(Mutation::EmberBlood) {
            ignite(self.now, &mut self.actors.enemies[index], blow.by);
        }
    }

    fn strike_dead(&mut self, index: usize, blow: Blow) {
        let mut enemy = self.actors.enemies[index];
        match blow.kind {
            BlowKind::Stray => {
                self.destroy(&mut enemy, Death::Loud);
                self.actors.enemies[index] = enemy;
            }
            BlowKind::Silent if !enemy.is_hunting() => self.kill(index, blow.by, Death::Silent),
            BlowKind::Silent | BlowKind::Loud | BlowKind::Area => self.kill(index, blow.by, Death::Loud),
        }
        if enemy.kind.def().bursts() {
            self.spill(PatchKind::Spores, enemy.spot());
        }
        // Only a takedown lowers a body without a sound.
        self.stealth().make_noise(enemy.spot(), NOISE.falling_body_tiles.distance());
    }

    /// A death that is to a player's credit.
    pub(crate) fn kill(&mut self, index: usize, by: PlayerId, death: Death) {
        let (mut enemy, silent) = (self.actors.enemies[index], death != Death::Loud);
        let is_digested = silent && self.actors.players[by].has(Mutation::Digestion);
        self.destroy(&mut enemy, if is_digested { Death::Traceless } else { death });
        self.actors.enemies[index] = enemy;
        let is_lean = Challenge::LeanPickings.holds_at(self.difficulty);
        if self.random.chance(if is_lean { CHALLENGES.lean_pickings_drop_percent } else { LOOT.drop_percent })
        {
            drop_loot(self.now, self.party, self.pickups, self.random, enemy.spot());
        }
        if !silent && self.actors.players[by].has(Mutation::BurstSacs) {
            let force = Force::Harm(MUTATIONS.burst_sacs_points);
            self.hazards.prime_blast(self.now, enemy.spot(), MUTATIONS.burst_sacs_pixels, force, by);
        }
        feed_on(self.now, self.journal, &mut self.actors.players[by], silent);
        if silent {
            credit(self.journal, &mut self.actors.players[by], Deed::SilentKill);
            self.share_silent_kill(by, enemy.id);
        } else {
            self.spill_blood(&enemy);
            let is_brood = self.floor.role_of(enemy.home) == Some(Role::Boss);
            credit(
                self.journal,
                &mut self.actors.players[by],
                if is_brood { Deed::BroodKill } else { Deed::LoudKill },
            );
        }
        self.journal.events.push(Event::EnemyKilled { player: by, enemy: enemy.kind, silent });
    }

    fn spill_blood(&mut self, enemy: &Enemy) {
        self.feed_pod(enemy.position);
        if Challenge::SourBlood.holds_at(self.difficulty) && enemy.kind.stats().family == Family::Brute {
            let (tuning, by) = (&*CHALLENGES, Culprit::Enemy(enemy.kind));
            let shape = ThreatShape::Disc { radius: tuning.sour_blood_pixels.distance() };
            let burst = Eruption::new(
                enemy.spot(),
                shape,
                tuning.sour_blood_ticks,
                tuning.sour_blood_half_hearts,
                by,
            );
            self.hazards.eruptions.push(Eruption { leaves_acid: true, ..burst });
        }
    }

    /// Ends an enemy, and leaves its body unless acid takes it. The enemy stays in its list until the tick ends,
    /// so that indices hold.
    pub(crate) fn destroy(&mut self, enemy: &mut Enemy, death: Death) {
        enemy.health = 0;
        let Enemy { id, kind, position, facing, .. } = *enemy;
        self.journal.cue(CueKind::EnemyDied, enemy.spot());
        if death == Death::Traceless || self.hazards.acid_at(self.terrain, position).is_some() {
            return self.journal.cue(CueKind::BodyGone, enemy.spot());
        }
        self.actors.corpses.edit(|corpses| {
            let is_known = death == Death::Loud;
            corpses.push(Corpse { id, kind, position, facing, died_at: self.now, is_known });
            corpses.drain(..corpses.len().saturating_sub(MOST_CORPSES));
        });
    }
}

/// What a wound that it lives through does to an enemy's body and mind.
fn reel(stealth: &mut Stealth, enemy: &mut Enemy, blow: &Blow) {
    enemy.recoil.flash(stealth.now);
    enemy.recoil.stop_for(blow.stop);
    let is_moved = blow.knock.0 > 0 && (!enemy.kind.is_steadfast() || blow.daze > Ticks::ZERO);
    match enemy.act {
        Act::Seized(_) => {}
        _ if is_moved && !enemy.kind.def().is_unwavering() => {
            (enemy.act, enemy.age) = (Act::Staggered, Ticks::ZERO);
            enemy.recoil.knock(blow.direction, blow.knock);
        }
        Act::Dazed(_) if blow.is_direct() => enemy.begin(Act::Recover),
        _ => {}
    }
    if enemy.kind.def().is_unwavering() {
        let trail = trail_of(stealth.now, &stealth.actors.players, blow.by);
        enemy.resolve(Mind::Hunting { trail, calls_at: None });
    }
    provoke(stealth, enemy, blow);
}

/// A blow dealt in person gives the player away. Any other only makes it look about.
fn provoke(stealth: &mut Stealth, enemy: &mut Enemy, blow: &Blow) {
    if blow.is_direct() {
        stealth.alert(enemy, blow.by);
    } else {
        enemy.wonder_about(enemy.position, stealth.now);
    }
}

pub(crate) fn dispose_of(actors: &mut Actors, journal: &mut Journal, place: Vector) {
    if let Some(index) = actors.corpses.iter().position(|body| body.position == place) {
        let body = actors.corpses.edit(|corpses| corpses.remove(index));
        journal.cue(CueKind::BodyGone, body.spot());
    }
}

/// Brings a body back to life, wary and with a share of its health.
pub(crate) fn raise_body(
    now: Ticks,
    actors: &mut Actors,
    journal: &mut Journal,
    index: usize,
    home: RoomId,
    health_percent: u16,
) {
    let Corpse { id, kind, position, facing, .. } = actors.corpses.edit(|corpses| corpses.remove(index));
    let guard = Guard { kind, beat: [position.tile(); 2], facing };
    let risen = Enemy::hatched(Part::Hatchling.born(id, now, 0), home, guard);
    journal.cue(CueKind::Raised, risen.spot());
    let health = (risen.health * health_percent).div_ceil(100);
    actors.enemies.push(Enemy { position, health, is_wary: true, ..risen });
}
