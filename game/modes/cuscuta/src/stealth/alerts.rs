//! Suspicion, detection, how word of a player spreads, and how it is lost.

use tandem_core::PlayerId;

use super::{Deed, Stealth, credit};
use crate::actors::{Boss, Culprit, Enemy, Family, Mind, SENSES, TOGETHER, Trail, trail_of};
use crate::cues::CueKind;
use crate::difficulty::{help, pressure};
use crate::journal::{Count, Event, Notice};

impl Stealth<'_> {
    /// Whether suspicion of a player rises on this tick. Whatever slows it leaves out ticks, evenly.
    pub(crate) fn is_suspicion_due(&self, seat: PlayerId) -> bool {
        let players = &self.actors.players;
        let cover = if players.is_covered(seat) { TOGETHER.cover_suspicion_percent } else { 100 };
        let percent = pressure(self.difficulty).suspicion_percent * cover / 100
            * help(players[seat].choices.assist).suspicion_percent
            / 100;
        self.now.0 % 100 * percent % 100 < percent
    }

    pub(crate) fn grow_suspicious(&mut self, enemy: &mut Enemy, sighting: Trail) {
        let senses = &*SENSES;
        if enemy.suspicion == 0 {
            self.journal.cue(CueKind::Suspicious, enemy.spot());
        }
        let is_close = enemy.position.is_within(senses.close_tiles.distance(), sighting.position);
        let is_wary = enemy.is_wary || self.alarm.is_raised(self.now);
        let rise = match () {
            () if enemy.is_lurking() => u8::MAX,
            () if enemy.suspicion > 0 && !self.is_suspicion_due(sighting.quarry) => 0,
            () => 1 + u8::from(is_close) + u8::from(is_wary),
        };
        enemy.suspicion = enemy.suspicion.saturating_add(rise);
        enemy.turn_to(enemy.kind.physique(), enemy.position.angle_to(sighting.position));
        if enemy.suspicion >= senses.suspicion_ticks {
            self.alert(enemy, sighting.quarry);
        } else if enemy.suspicion() >= senses.curious_from_percent {
            enemy.wonder_about(sighting.position, self.now);
        }
    }

    /// Sets an enemy on a player whom it has seen, touched or been hurt by.
    pub(crate) fn alert(&mut self, enemy: &mut Enemy, quarry: PlayerId) {
        enemy.madness = None;
        if enemy.is_hunting() {
            return;
        }
        let is_after_them =
            |other: &Enemy| other.is_hunting() && other.trail().is_some_and(|trail| trail.quarry == quarry);
        // A boss that is awake is after everyone, so its brood only joins in.
        if !self.actors.enemies.iter().any(is_after_them) && !self.boss.as_ref().is_some_and(Boss::is_awake) {
            self.detect(quarry, Culprit::Enemy(enemy.kind));
            self.actors.players[quarry].is_wanted = true;
        }
        let trail = trail_of(self.now, &self.actors.players, quarry);
        enemy.resolve(Mind::Hunting { trail, calls_at: Some(self.now + SENSES.call_delay_ticks) });
        enemy.suspicion = SENSES.suspicion_ticks;
        self.journal.cue(CueKind::Spotted, enemy.spot());
    }

    /// Counts one detection, however many enemies join in it.
    pub(crate) fn detect(&mut self, seat: PlayerId, by: Culprit) {
        credit(self.journal, &mut self.actors.players[seat], Deed::Spotted);
        self.actors.players[seat].blow_cover();
        self.journal.events.push(Event::PlayerSpotted { player: seat, by });
    }

    pub(crate) fn look_for_bodies(&mut self, enemy: &mut Enemy) {
        let Some(index) = self.sight().body_seen_by(enemy) else { return };
        self.actors.corpses.edit(|corpses| corpses[index].is_known = true);
        let (place, radius) = (self.actors.corpses[index].position, SENSES.body_alarm_tiles.distance());
        self.journal.cue_reaching(CueKind::Call, enemy.spot(), radius);
        self.draw_attention(place, radius);
        enemy.wonder_about(place, self.now);
        let finder = enemy.position;
        let everyone = self.actors.enemies.iter_mut().chain([enemy]);
        for told in everyone.filter(|told| told.position.is_within(radius, finder)) {
            (told.is_wary, told.mark) = (true, if told.is_hunting() { told.mark } else { place });
        }
        self.journal.announce(Notice::BodyFound);
    }

    pub(crate) fn call(&mut self, enemy: &Enemy, trail: Trail) {
        let (senses, radius, now) = (&*SENSES, enemy.kind.stats().call_tiles.distance(), self.now);
        self.journal.cue_reaching(CueKind::Call, enemy.spot(), radius);
        let hearers =
            self.actors.enemies.iter_mut().filter(|other| other.position.is_within(radius, enemy.position));
        for other in hearers.filter(|other| other.has_wits(now)) {
            match &mut other.mind {
                Mind::Hunting { trail: known, .. } if known.at < trail.at => *known = trail,
                Mind::Hunting { .. } => {}
                _ => {
                    // A watcher passes on what is news to it, for as long as the news is fresh.
                    let relays = other.kind.stats().family == Family::Watcher
                        && other.trail().is_none()
                        && now.since(trail.at) < senses.fresh_news_ticks;
                    let calls_at = relays.then(|| now + senses.relay_delay_ticks);
                    other.resolve(Mind::Hunting { trail, calls_at });
                    other.suspicion = senses.suspicion_ticks;
                }
            }
        }
    }

    pub(crate) fn lose_interest(&mut self, enemy: &mut Enemy) {
        if let Some(Trail { quarry, .. }) = enemy.trail()
            && self.actors.players[quarry].is_wanted
            && self.actors.players[quarry].is_standing()
            && !self.actors.enemies.iter().any(|other| {
                other.id != enemy.id && other.trail().is_some_and(|trail| trail.quarry == quarry)
            })
        {
            self.actors.players[quarry].is_wanted = false;
            self.journal.count_up(quarry, Count::Escapes, 1);
            self.journal.events.push(Event::PlayerEscaped { player: quarry });
        }
        enemy.resolve(Mind::Calm);
        enemy.suspicion = 0;
        self.journal.cue(CueKind::LostInterest, enemy.spot());
    }
}
