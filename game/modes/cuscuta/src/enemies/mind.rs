//! What an enemy believes, and what it does about it when it is not fighting.

use serde::{Deserialize, Serialize};

use super::{Act, Enemy};
use crate::{Cuscuta, Event, cues::CueKind, record::Count, tuning};
use tandem_core::{
    PlayerId, Ticks,
    geometry::{Angle, Distance, Tile, Vector},
    scene::Alertness,
};

/// How near it comes to something that it wants a look at.
const INSPECTION: Distance = Distance::pixels(18);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mind {
    /// Patrolling, or going back to its beat.
    Calm,
    /// Looking into a noise, a glimpse or a body.
    Curious { place: Vector, since: Ticks },
    /// After a player: at them while it sees them, and otherwise on its way to where they last were.
    Hunting { trail: Trail, calls_at: Option<Ticks> },
    /// Casting about where the trail ended.
    Searching { trail: Trail, place: Vector },
}

/// The last that is known of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Trail {
    pub(crate) quarry: PlayerId,
    pub(crate) position: Vector,
    pub(crate) at: Ticks,
}

impl Enemy {
    pub(crate) fn trail(&self) -> Option<Trail> {
        match self.mind {
            Mind::Hunting { trail, .. } | Mind::Searching { trail, .. } => Some(trail),
            Mind::Calm | Mind::Curious { .. } => None,
        }
    }

    pub(crate) fn is_hunting(&self) -> bool {
        matches!(self.mind, Mind::Hunting { .. })
    }

    /// Whether it can be taken by surprise.
    pub(crate) fn is_unaware(&self) -> bool {
        self.health > 0
            && (self.is_dazed() || (!self.is_hunting() && self.kind.character().can_be_surprised()))
            && !matches!(self.act, Act::Seized(_))
    }

    pub(crate) fn alertness(&self) -> Alertness {
        match self.mind {
            Mind::Hunting { .. } => Alertness::Alert,
            Mind::Calm if self.suspicion == 0 => Alertness::Calm,
            _ => Alertness::Suspicious,
        }
    }

    pub(super) fn resolve(&mut self, mind: Mind) {
        (self.mind, self.route) = (mind, None);
    }

    /// Sends it to look at a place, unless it is after someone. Says whether that is news to it.
    pub(crate) fn wonder_about(&mut self, place: Vector, now: Ticks) -> bool {
        let was_calm = self.mind == Mind::Calm;
        match self.mind {
            Mind::Hunting { .. } => {}
            Mind::Calm => self.resolve(Mind::Curious { place, since: now }),
            Mind::Searching { trail, .. } => self.resolve(Mind::Searching { trail, place }),
            // It is startled once, however long the noise goes on.
            Mind::Curious { since, .. } => {
                self.resolve(Mind::Curious {
                    place,
                    since: since.max(now.since(tuning().senses.startle_ticks)),
                });
            }
        }
        was_calm
    }
}

impl Cuscuta {
    /// What an enemy does on a tick when its body is free.
    pub(super) fn follow_mind(&mut self, enemy: &mut Enemy) {
        if enemy.trail().is_some_and(|trail| self.tick.since(trail.at) >= enemy.kind.stats().memory_ticks) {
            self.lose_interest(enemy);
        }
        if self.rage(enemy) || enemy.kind.character().scheme(enemy, self) {
            return;
        }
        match enemy.mind {
            Mind::Hunting { trail, .. } if trail.at == self.tick => self.engage(enemy, trail),
            Mind::Hunting { trail, .. } => {
                if self.walk_to(enemy, trail.position, enemy.kind.stats().hunt_pixels_per_second.per_tick()) {
                    enemy.resolve(Mind::Searching { trail, place: trail.position });
                    enemy.suspicion /= 2;
                }
            }
            Mind::Searching { trail, place } => self.search(enemy, trail, place),
            Mind::Curious { place, since } => self.investigate(enemy, place, self.tick.since(since)),
            Mind::Calm if enemy.suspicion > 0 => enemy.begin(Act::Standing),
            Mind::Calm => self.patrol(enemy),
        }
    }

    fn patrol(&mut self, enemy: &mut Enemy) {
        let stats = enemy.kind.stats();
        if !self.walk_to(enemy, enemy.beat[0].centre(), stats.patrol_pixels_per_second.per_tick()) {
            return;
        }
        enemy.kind.character().keep_watch(enemy);
        if enemy.age >= stats.rest_ticks && enemy.beat[0] != enemy.beat[1] {
            enemy.beat.reverse();
            (enemy.route, enemy.age) = (None, Ticks::ZERO);
        }
    }

    fn investigate(&mut self, enemy: &mut Enemy, place: Vector, spent: Ticks) {
        let senses = &tuning().senses;
        if spent >= senses.curious_ticks {
            self.lose_interest(enemy);
        } else if spent < senses.startle_ticks {
            enemy.begin(Act::Standing);
        } else if enemy.position.is_within(INSPECTION, place)
            || self.walk_to(enemy, place, enemy.search_speed())
        {
            enemy.begin(Act::Standing);
            enemy.turn_to(enemy.position.angle_to(place));
        }
    }

    fn search(&mut self, enemy: &mut Enemy, trail: Trail, place: Vector) {
        let tactics = &tuning().tactics;
        if !self.walk_to(enemy, place, enemy.search_speed()) {
            return;
        }
        enemy.turn_to(enemy.facing + Angle::degrees(90));
        if enemy.has_turn(self.tick, tactics.search_move_every_ticks.0) {
            let mut offset = || self.combat_random.within(-tactics.search_tiles..=tactics.search_tiles);
            let place = (trail.position.tile() + Tile::new(offset(), offset())).centre();
            enemy.resolve(Mind::Searching { trail, place });
        }
    }

    pub(super) fn lose_interest(&mut self, enemy: &mut Enemy) {
        if let Some(Trail { quarry, .. }) = enemy.trail()
            && self.players[quarry].is_wanted
            && self.players[quarry].is_standing()
            && !self.enemies.iter().any(|other| {
                other.id != enemy.id && other.trail().is_some_and(|trail| trail.quarry == quarry)
            })
        {
            self.players[quarry].is_wanted = false;
            self.count_up(quarry, Count::Escapes, 1);
            self.events.push(Event::PlayerEscaped { player: quarry });
        }
        enemy.resolve(Mind::Calm);
        enemy.suspicion = 0;
        self.cue(CueKind::LostInterest, enemy.spot());
    }
}
