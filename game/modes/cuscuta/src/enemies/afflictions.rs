//! What can be done to an enemy short of killing it: dazing it, setting it alight, and turning it on its kin.

use super::{Act, Enemy};
use crate::{
    Cuscuta,
    blows::{Blow, Manner},
    cues::{CueKind, Spot},
    tuning,
};
use tandem_core::{PlayerId, Ticks, geometry::Distance};

/// A maddened enemy strikes from this far beyond touching.
const MAD_REACH: Distance = Distance::pixels(8);

impl Enemy {
    pub(crate) fn is_dazed(&self) -> bool {
        matches!(self.act, Act::Dazed(_))
    }

    pub(crate) fn burnt_by(&self, now: Ticks) -> Option<PlayerId> {
        self.burning.filter(|&(_, until)| now < until).map(|(by, _)| by)
    }

    pub(crate) fn is_maddened(&self, now: Ticks) -> bool {
        self.madness.is_some_and(|(_, until)| now < until)
    }

    /// Whether anything can be done to it but harm.
    fn is_susceptible(&self) -> bool {
        self.health > 0 && !matches!(self.act, Act::Seized(_)) && !self.kind.character().is_unwavering()
    }
}

impl Cuscuta {
    /// A daze that it is in already is lengthened, and never cut short.
    pub(crate) fn daze(&mut self, index: usize, length: Ticks) {
        let enemy = &mut self.enemies[index];
        match enemy.act {
            _ if !enemy.is_susceptible() => {}
            Act::Dazed(before) => enemy.act = Act::Dazed(before.max(enemy.age + length)),
            _ => {
                enemy.begin(Act::Dazed(length));
                self.cue(CueKind::Dazed, self.enemies[index].spot());
            }
        }
    }

    pub(crate) fn ignite(&mut self, index: usize, by: PlayerId) {
        let enemy = &mut self.enemies[index];
        if enemy.is_susceptible() {
            enemy.burning = Some((by, self.tick + tuning().patches.burn_ticks));
        }
    }

    pub(crate) fn madden_nearest(&mut self, spot: Spot, reach: Distance, by: PlayerId) {
        self.cue_reaching(CueKind::Maddened, spot, reach);
        let near = self
            .enemies
            .iter_mut()
            .filter(|enemy| enemy.is_susceptible() && enemy.position.is_within(reach, spot.position));
        if let Some(enemy) = near.min_by_key(|enemy| enemy.position.distance_to(spot.position)) {
            enemy.madness = Some((by, self.tick + tuning().tactics.madness_ticks));
            enemy.resolve(super::Mind::Calm);
            enemy.suspicion = 0;
        }
    }

    /// One tick of a maddened enemy going for the nearest of its kin. Says whether it is maddened.
    pub(super) fn rage(&mut self, enemy: &mut Enemy) -> bool {
        let Some((by, _)) = enemy.madness.filter(|_| enemy.is_maddened(self.tick)) else { return false };
        let tuning = &tuning().tactics;
        let kin = self.enemies.iter().enumerate().filter(|(_, other)| {
            other.id != enemy.id
                && other.health > 0
                && other.position.is_within(tuning.madness_tiles.distance(), enemy.position)
        });
        let Some((index, &victim)) = kin.min_by_key(|(_, other)| other.position.distance_to(enemy.position))
        else {
            enemy.begin(Act::Standing);
            return true;
        };
        if !victim.position.is_within(victim.radius() + enemy.radius() + MAD_REACH, enemy.position) {
            self.walk_to(enemy, victim.position, enemy.kind.stats().hunt_pixels_per_second.per_tick());
            return true;
        }
        enemy.begin(Act::Working);
        enemy.facing = enemy.position.angle_to(victim.position);
        if enemy.age >= tuning.madness_every_ticks {
            // The harder it hits players, the harder it hits its kin.
            let points = tuning.madness_points * u16::from(enemy.kind.stats().attack.half_hearts);
            self.cue_reaching(CueKind::Strike, enemy.spot(), enemy.radius() + MAD_REACH);
            let blow = Blow {
                direction: enemy.facing,
                knock: MAD_REACH,
                ..Blow::indirect(by, points, Manner::Stray)
            };
            self.wound_enemy(index, blow);
            enemy.begin(Act::Standing);
        }
        true
    }
}
