//! Sight, hiding and suspicion.

use serde::{Deserialize, Serialize};

use super::{Act, Enemy, Mind, mind::Trail};
use crate::{
    Cuscuta, Event,
    blows::Culprit,
    boss::Boss,
    carnage::Deed,
    cues::CueKind,
    mutations::Mutation,
    news::Notice,
    player::Player,
    terrain::{Cell, Terrain},
    tuning,
    tuning::{Pixels, Tiles},
};
use tandem_core::{
    PlayerId, Ticks,
    geometry::{Angle, Distance, Vector},
    scene::Percent,
};

/// How often an enemy looks for bodies.
const BODY_CHECK: u32 = 16;
const ALL_ROUND: Angle = Angle(u16::MAX);

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    pub(crate) suspicion_ticks: u8,
    close_tiles: Tiles,
    curious_from_percent: Percent,
    pub(crate) crouched_sight_percent: i32,
    shadow_sight_percent: i32,
    hunting_sight_percent: i32,
    growth_sight_pixels: Pixels,
    pub(crate) tracking_ticks: Ticks,
    pub(super) startle_ticks: Ticks,
    pub(super) curious_ticks: Ticks,
    call_delay_ticks: Ticks,
    pub(super) relay_delay_ticks: Ticks,
    pub(super) fresh_news_ticks: Ticks,
    body_alarm_tiles: Tiles,
}

/// A cone of sight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gaze {
    pub(crate) position: Vector,
    pub(crate) facing: Angle,
    pub(crate) reach: Distance,
    pub(crate) spread: Angle,
}

impl Gaze {
    pub(crate) fn falls_on(&self, point: Vector, terrain: &Terrain) -> bool {
        self.position.is_within(self.reach, point)
            && (self.spread == ALL_ROUND
                || self.position.angle_to(point).gap_to(self.facing).0 <= self.spread.0 / 2)
            && terrain.is_in_sight(self.position, point)
    }
}

impl Enemy {
    /// Where it would see someone who is crouched or not, and in shadow or not.
    #[inline(always)]
    pub(crate) fn gaze(&self, at_crouched: bool, at_shaded: bool) -> Gaze {
        let (stats, senses) = (self.kind.stats(), &tuning().senses);
        let sight = stats.sight_tiles.distance();
        let reach = match (self.is_hunting(), at_crouched) {
            (true, _) => sight.percent(senses.hunting_sight_percent),
            (false, true) if self.is_lurking() => Distance::ZERO,
            (false, true) => sight.percent(senses.crouched_sight_percent),
            (false, false) => sight,
        };
        let reach = if at_shaded { reach.percent(senses.shadow_sight_percent) } else { reach };
        Gaze { position: self.position, facing: self.facing, reach, spread: stats.sight_degrees.angle() }
    }

    pub(crate) fn suspicion(&self) -> Percent {
        Percent::of(self.suspicion.into(), tuning().senses.suspicion_ticks.into())
    }

    pub(crate) fn has_eyes_open(&self, now: Ticks) -> bool {
        self.act != Act::Hatching && self.has_wits(now)
    }

    /// Whether a noise or a call can reach it.
    pub(super) fn has_wits(&self, now: Ticks) -> bool {
        self.health > 0 && !matches!(self.act, Act::Seized(_) | Act::Dazed(_)) && !self.is_maddened(now)
    }
}

impl Cuscuta {
    pub(crate) fn is_hidden(&self, player: &Player) -> bool {
        let has_blended = player.has(Mutation::Chameleon)
            && self.tick.since(player.stirred_at) >= tuning().mutations.chameleon_ticks;
        player.is_in_locker()
            || has_blended
            || (player.is_crouched() && self.terrain.at(player.position.tile()) == Cell::Growth)
    }

    pub(crate) fn is_seen(&self, player: &Player, mut gaze: Gaze) -> bool {
        if self.is_hidden(player) {
            gaze.reach = gaze.reach.min(tuning().senses.growth_sight_pixels.distance());
        }
        !player.is_in_locker() && self.is_exposed(player, gaze)
    }

    /// Whether a gaze gets to where a player is, hidden or not.
    fn is_exposed(&self, player: &Player, gaze: Gaze) -> bool {
        gaze.falls_on(player.position, &self.terrain)
            && !self.is_sheltered(player.seat)
            && !self.is_smoke_between(gaze.position, player.position)
    }

    pub(super) fn trail_of(&self, quarry: PlayerId) -> Trail {
        Trail { quarry, position: self.players[quarry].position, at: self.tick }
    }

    pub(super) fn sense(&mut self, enemy: &mut Enemy) {
        if !enemy.has_eyes_open(self.tick) {
            return;
        }
        let sighting = self.nearest_seen(enemy).map(|seat| self.trail_of(seat));
        match (&mut enemy.mind, sighting) {
            (Mind::Hunting { trail, .. }, Some(sighting)) => {
                *trail = sighting;
                self.blow_cover(sighting.quarry);
            }
            (Mind::Hunting { .. }, None) => {}
            (_, Some(sighting)) => self.grow_suspicious(enemy, sighting),
            (_, None) => {
                enemy.suspicion = enemy.suspicion.saturating_sub(enemy.has_turn(self.tick, 2).into());
                self.look_for_bodies(enemy);
            }
        }
        self.call_if_due(enemy);
    }

    fn nearest_seen(&self, enemy: &Enemy) -> Option<PlayerId> {
        let is_spurned = |seat| {
            enemy.trail().is_some_and(|trail| trail.quarry != seat) && enemy.kind.character().is_unwavering()
        };
        let rank = |player: &Player| (is_spurned(player.seat), enemy.position.squared_gap(player.position));
        let mut nearest: Option<&Player> = None;
        for player in self.players.standing() {
            if self.is_seen_by(enemy, player) && nearest.is_none_or(|nearest| rank(player) < rank(nearest)) {
                nearest = Some(player);
            }
        }
        nearest.map(|player| player.seat)
    }

    fn is_seen_by(&self, enemy: &Enemy, player: &Player) -> bool {
        let senses = &tuning().senses;
        let mut gaze = enemy.gaze(player.is_crouched(), player.is_shaded);
        if !enemy.position.is_within(gaze.reach, player.position) {
            return false;
        }
        if let Mind::Hunting { trail, .. } = enemy.mind {
            let is_tracked =
                trail.quarry == player.seat && self.tick.since(trail.at) <= senses.tracking_ticks;
            if is_tracked || enemy.position.is_within(senses.close_tiles.distance(), player.position) {
                gaze.spread = ALL_ROUND;
                // Growth and lockers hide someone who slipped in unseen, not someone who was watched going in.
                let saw_them_shut_in =
                    player.is_in_locker() && trail.position.is_within(Distance::TILE, player.position);
                if (is_tracked || saw_them_shut_in)
                    && enemy.position.is_within(senses.close_tiles.distance(), player.position)
                {
                    return self.is_exposed(player, gaze);
                }
            }
        }
        self.is_seen(player, gaze)
    }

    fn grow_suspicious(&mut self, enemy: &mut Enemy, sighting: Trail) {
        let senses = &tuning().senses;
        if enemy.suspicion == 0 {
            self.cue(CueKind::Suspicious, enemy.spot());
        }
        let is_close = enemy.position.is_within(senses.close_tiles.distance(), sighting.position);
        let is_wary = enemy.is_wary || self.is_alarmed();
        let rise = if enemy.is_lurking() { u8::MAX } else { 1 + u8::from(is_close) + u8::from(is_wary) };
        enemy.suspicion = enemy.suspicion.saturating_add(rise);
        enemy.turn_to(enemy.position.angle_to(sighting.position));
        if enemy.suspicion >= senses.suspicion_ticks {
            self.alarm(enemy, sighting.quarry);
        } else if enemy.suspicion() >= senses.curious_from_percent {
            enemy.wonder_about(sighting.position, self.tick);
        }
    }

    /// Sets an enemy on a player whom it has seen, touched or been hurt by.
    pub(super) fn alarm(&mut self, enemy: &mut Enemy, quarry: PlayerId) {
        enemy.madness = None;
        if enemy.is_hunting() {
            return;
        }
        let is_after_them =
            |other: &Enemy| other.is_hunting() && other.trail().is_some_and(|trail| trail.quarry == quarry);
        // A boss that is awake is after everyone, so its brood only joins in.
        if !self.enemies.iter().any(is_after_them) && !self.boss.as_ref().is_some_and(Boss::is_awake) {
            self.spot(quarry, Culprit::Enemy(enemy.kind));
            self.players[quarry].is_wanted = true;
        }
        let trail = self.trail_of(quarry);
        enemy.resolve(Mind::Hunting { trail, calls_at: Some(self.tick + tuning().senses.call_delay_ticks) });
        enemy.suspicion = tuning().senses.suspicion_ticks;
        self.cue(CueKind::Spotted, enemy.spot());
    }

    /// Counts one detection, however many enemies join in it.
    pub(crate) fn spot(&mut self, seat: PlayerId, by: Culprit) {
        self.credit(seat, Deed::Spotted);
        self.blow_cover(seat);
        self.events.push(Event::PlayerSpotted { player: seat, by });
    }

    fn blow_cover(&mut self, seat: PlayerId) {
        let player = &mut self.players[seat];
        if let Some(visit) = player.visit {
            player.spent_rooms.insert(visit.room);
        }
    }

    fn look_for_bodies(&mut self, enemy: &mut Enemy) {
        if !enemy.has_turn(self.tick, BODY_CHECK) {
            return;
        }
        // A body lies as low as someone crouching, and growth and shadow hide it as well.
        let gaze = enemy.gaze(true, false);
        let found = self.remains.iter().position(|body| {
            !body.is_known
                && gaze.falls_on(body.position, &self.terrain)
                && self.terrain.at(body.position.tile()) != Cell::Growth
                && enemy.gaze(true, self.is_in_shadow(body.position)).falls_on(body.position, &self.terrain)
        });
        let Some(index) = found else { return };
        self.remains.edit(|remains| remains[index].is_known = true);
        let (place, radius) = (self.remains[index].position, tuning().senses.body_alarm_tiles.distance());
        self.cue_reaching(CueKind::Call, enemy.spot(), radius);
        self.draw_attention(place, radius);
        enemy.wonder_about(place, self.tick);
        let finder = enemy.position;
        for told in
            self.enemies.iter_mut().chain([enemy]).filter(|told| told.position.is_within(radius, finder))
        {
            (told.is_wary, told.mark) = (true, if told.is_hunting() { told.mark } else { place });
        }
        self.announce(Notice::BodyFound);
    }
}
