//! Enemies being hurt and dying, and the bodies that they leave.

use serde::{Deserialize, Serialize};

use super::{Act, Enemy, Kind, Mind};
use crate::{
    Cuscuta, Event,
    blows::{Blow, Manner},
    carnage::Deed,
    cues::{CueKind, Part, Spot},
    floor::RoomId,
    mutations::Mutation,
    room::Guard,
    tuning,
};
use tandem_core::{
    PlayerId, Ticks,
    geometry::{Angle, Vector},
    scene::SpriteId,
};

/// The oldest bodies go when there are more than this, since the arena breeds enemies without end.
const MOST_REMAINS: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Death {
    /// The others know of it.
    Loud,
    /// Its body may be found.
    Silent,
    /// It leaves no body.
    Traceless,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Remains {
    pub(crate) id: SpriteId,
    pub(crate) kind: Kind,
    pub(crate) position: Vector,
    pub(crate) facing: Angle,
    pub(crate) died_at: Ticks,
    /// Whether the others know of this death: it was loud, or the body has been found.
    pub(super) is_known: bool,
}

impl Remains {
    pub(crate) fn spot(&self) -> Spot {
        Spot { id: self.id, position: self.position, facing: self.facing }
    }
}

impl Enemy {
    /// Whether a blow comes from within `spread` round where it faces.
    pub(super) fn meets_head_on(&self, blow: &Blow, spread: Angle) -> bool {
        (blow.direction + Angle::degrees(180)).gap_to(self.facing).0 <= spread.0 / 2
    }
}

impl Cuscuta {
    pub(crate) fn wound_all(&mut self, blow: Blow, is_hit: impl Fn(&Enemy) -> bool) {
        for index in 0..self.enemies.len() {
            if is_hit(&self.enemies[index]) {
                self.wound_enemy(index, blow);
            }
        }
    }

    pub(crate) fn wound_enemy(&mut self, index: usize, blow: Blow) {
        let mut enemy = self.enemies[index];
        let (spot, points) = (
            Spot { facing: blow.direction, ..enemy.spot() },
            blow.points_from(&self.players[blow.by], enemy.is_unaware()),
        );
        if enemy.health == 0 {
            return;
        }
        if enemy.kind.character().blocks(&enemy, &blow) {
            self.cue(CueKind::Blocked, spot);
            self.resent(&mut enemy, &blow);
            self.enemies[index] = enemy;
            return;
        }
        if points >= enemy.health {
            self.cue(CueKind::EnemyHit, spot);
            return self.strike_dead(index, blow);
        }
        if points > 0 || blow.daze == Ticks::ZERO {
            self.cue(CueKind::EnemyHit, spot);
            enemy.health -= points;
            self.reel(&mut enemy, &blow);
        } else if blow.manner == Manner::Silent
            && enemy.mind != Mind::Calm
            && !enemy.kind.character().is_unwavering()
        {
            self.lose_interest(&mut enemy);
        }
        self.enemies[index] = enemy;
        if blow.daze > Ticks::ZERO {
            self.daze(index, blow.daze);
        }
        if points > 0 && blow.is_direct() && self.players[blow.by].has(Mutation::EmberBlood) {
            self.ignite(index, blow.by);
        }
    }

    /// What a wound that it lives through does to an enemy's body and mind.
    fn reel(&mut self, enemy: &mut Enemy, blow: &Blow) {
        enemy.recoil.flash(self.tick);
        enemy.recoil.stop_for(blow.stop);
        let is_moved = blow.knock.0 > 0 && (!enemy.is_steadfast() || blow.daze > Ticks::ZERO);
        match enemy.act {
            Act::Seized(_) => {}
            _ if is_moved && !enemy.kind.character().is_unwavering() => {
                (enemy.act, enemy.age) = (Act::Staggered, Ticks::ZERO);
                enemy.recoil.knock(blow.direction, blow.knock);
            }
            Act::Dazed(_) if blow.is_direct() => enemy.begin(Act::Recover),
            _ => {}
        }
        if enemy.kind.character().is_unwavering() {
            enemy.resolve(Mind::Hunting { trail: self.trail_of(blow.by), calls_at: None });
        }
        self.resent(enemy, blow);
    }

    /// A blow dealt in person gives the player away. Any other only makes it look about.
    fn resent(&mut self, enemy: &mut Enemy, blow: &Blow) {
        if blow.is_direct() {
            self.alarm(enemy, blow.by);
        } else {
            enemy.wonder_about(enemy.position, self.tick);
        }
    }

    fn strike_dead(&mut self, index: usize, blow: Blow) {
        let mut enemy = self.enemies[index];
        match blow.manner {
            Manner::Stray => {
                self.fell(&mut enemy, Death::Loud);
                self.enemies[index] = enemy;
            }
            Manner::Silent if !enemy.is_hunting() => self.kill(index, blow.by, Death::Silent),
            Manner::Silent | Manner::Loud | Manner::Area => self.kill(index, blow.by, Death::Loud),
        }
        enemy.kind.character().burst(&enemy, self);
        // Only a takedown lowers a body without a sound.
        self.make_noise(enemy.spot(), tuning().noise.falling_body_tiles.distance());
    }

    /// A death that is to a player's credit.
    pub(crate) fn kill(&mut self, index: usize, by: PlayerId, death: Death) {
        let (mut enemy, silent) = (self.enemies[index], death != Death::Loud);
        let is_digested = silent && self.players[by].has(Mutation::Digestion);
        self.fell(&mut enemy, if is_digested { Death::Traceless } else { death });
        self.enemies[index] = enemy;
        self.drop_loot(enemy.spot());
        self.feed_on(enemy.spot(), by, silent);
        if !silent {
            self.feed_pod(enemy.position);
        }
        self.credit(by, if silent { Deed::SilentKill } else { Deed::LoudKill });
        self.pacing.note_progress();
        self.pacing.add_strain(if silent { 0 } else { tuning().pacing.strain_per_loud_kill });
        self.events.push(Event::EnemyKilled { player: by, enemy: enemy.kind, silent });
    }

    /// Ends an enemy, and leaves its body unless acid takes it. The enemy stays in its list until the tick ends,
    /// so that indices hold.
    pub(crate) fn fell(&mut self, enemy: &mut Enemy, death: Death) {
        enemy.health = 0;
        let Enemy { id, kind, position, facing, .. } = *enemy;
        self.cue(CueKind::EnemyDied, enemy.spot());
        if death == Death::Traceless || self.acid_at(position).is_some() {
            return self.cue(CueKind::BodyGone, enemy.spot());
        }
        self.remains.edit(|remains| {
            remains.push(Remains {
                id,
                kind,
                position,
                facing,
                died_at: self.tick,
                is_known: death == Death::Loud,
            });
            remains.drain(..remains.len().saturating_sub(MOST_REMAINS));
        });
    }

    pub(crate) fn dispose_of(&mut self, place: Vector) {
        if let Some(index) = self.remains.iter().position(|body| body.position == place) {
            let body = self.remains.edit(|remains| remains.remove(index));
            self.cue(CueKind::BodyGone, body.spot());
        }
    }

    /// Brings a body back to life, wary and with a share of its health.
    pub(super) fn raise_body(&mut self, index: usize, home: RoomId, health_percent: u16) {
        let Remains { id, kind, position, facing, .. } = self.remains.edit(|remains| remains.remove(index));
        let guard = Guard { kind, beat: [position.tile(); 2], facing };
        let risen = Enemy::hatched(Part::Hatchling.born(id, self.tick, 0), home, guard);
        self.cue(CueKind::Raised, risen.spot());
        let health = (risen.health * health_percent).div_ceil(100);
        self.enemies.push(Enemy { position, health, is_wary: true, ..risen });
    }

    pub(crate) fn clear_away_the_dead(&mut self) {
        self.enemies.retain(|enemy| enemy.health > 0);
    }
}
