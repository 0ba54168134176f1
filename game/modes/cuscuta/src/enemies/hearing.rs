//! Hearing, and how word of a player spreads from one enemy to the next.

use super::{Enemy, Family, Mind};
use crate::{
    Cuscuta,
    cues::{CueKind, Spot},
    tuning,
};
use tandem_core::{
    PlayerId,
    geometry::{Distance, Vector},
};

impl Cuscuta {
    /// Lets a noise reach the enemies. One that hunts by ear, and is listening already, knows a player's.
    pub(crate) fn hear(&mut self, source: Spot, radius: Distance) {
        let maker =
            PlayerId::BOTH.into_iter().find(|&seat| source.id == seat.into() && !self.is_sheltered(seat));
        for index in 0..self.enemies.len() {
            let keenness = self.enemies[index].kind.character().hearing_percent();
            if !self.enemies[index]
                .position
                .is_within(radius.percent(keenness.unwrap_or(100)), source.position)
            {
                continue;
            }
            let mut enemy = self.enemies[index];
            match maker {
                Some(seat) if keenness.is_some() && enemy.mind != Mind::Calm && enemy.has_wits(self.tick) => {
                    self.alarm(&mut enemy, seat);
                    if let Mind::Hunting { trail, .. } = &mut enemy.mind {
                        *trail = self.trail_of(seat);
                    }
                    self.enemies[index] = enemy;
                }
                _ => self.startle(index, source.position),
            }
        }
    }

    /// Makes every enemy within `radius` wonder what is at `place`.
    pub(crate) fn draw_attention(&mut self, place: Vector, radius: Distance) {
        for index in 0..self.enemies.len() {
            if self.enemies[index].position.is_within(radius, place) {
                self.startle(index, place);
            }
        }
    }

    fn startle(&mut self, index: usize, place: Vector) {
        let enemy = &mut self.enemies[index];
        if enemy.has_wits(self.tick) && enemy.wonder_about(place, self.tick) {
            self.cue(CueKind::Suspicious, self.enemies[index].spot());
        }
    }

    pub(super) fn call_if_due(&mut self, enemy: &mut Enemy) {
        let Mind::Hunting { trail, calls_at } = enemy.mind else { return };
        let again = enemy.kind.calls_every().filter(|_| trail.at == self.tick);
        let is_due = calls_at.is_some_and(|at| at <= self.tick);
        if is_due || calls_at.is_none() {
            enemy.mind = Mind::Hunting { trail, calls_at: again.map(|every| self.tick + every) };
        }
        if !is_due {
            return;
        }
        let (senses, radius, now) = (&tuning().senses, enemy.kind.stats().call_tiles.distance(), self.tick);
        self.cue_reaching(CueKind::Call, enemy.spot(), radius);
        let hearers =
            self.enemies.iter_mut().filter(|other| other.position.is_within(radius, enemy.position));
        for other in hearers.filter(|other| other.has_wits(now)) {
            match &mut other.mind {
                Mind::Hunting { trail: known, .. } if known.at < trail.at => *known = trail,
                Mind::Hunting { .. } => {}
                _ => {
                    // A watcher passes on what is news to it, for as long as the news is fresh.
                    let relays = other.kind.stats().family == Family::Watcher
                        && other.trail().is_none()
                        && now.since(trail.at) < senses.fresh_news_ticks;
                    other.resolve(Mind::Hunting {
                        trail,
                        calls_at: relays.then(|| now + senses.relay_delay_ticks),
                    });
                    other.suspicion = senses.suspicion_ticks;
                }
            }
        }
    }
}
