//! Noise: how far it carries, and whom it draws.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::tuning::{Tiles, positive};
use tandem_core::{PlayerId, Ticks};

use super::Stealth;
use crate::actors::{CARNAGE, Mind, Perk, trail_of};
use crate::cues::{CueKind, Spot};
use crate::tuning::table;

table!(NOISE: NoiseTuning = noise {
    walk_tiles: Tiles,
    sprint_tiles: Tiles,
    roll_tiles: Tiles,
    falling_body_tiles: Tiles,
    arrow_on_wall_tiles: Tiles,
    splash_extra_tiles: Tiles,
    #[serde(deserialize_with = "positive")]
    walk_stride_ticks: Ticks,
    #[serde(deserialize_with = "positive")]
    sprint_stride_ticks: Ticks,
});

impl Stealth<'_> {
    /// Shows a ring, and draws to its middle every enemy within it that has nothing better to do.
    pub(crate) fn make_noise(&mut self, source: Spot, radius: Distance) {
        let is_hushed =
            self.actors.players.iter().any(|player| player.is_sitting_out && source.id == player.seat.into());
        if radius > Distance::ZERO && !is_hushed {
            self.journal.cue_reaching(CueKind::Noise, source, radius);
            self.hear(source, radius);
            self.boss_hears(source.position, radius);
        }
    }

    /// Noise of a player's own body, which the ghost's perk muffles.
    pub(crate) fn make_body_noise(&mut self, seat: PlayerId, radius: Distance) {
        let player = &self.actors.players[seat];
        let is_ghost = player.carnage.perk() == Some(Perk::Ghost);
        let percent = if is_ghost { CARNAGE.ghost_noise_percent } else { 100 };
        self.make_noise(player.spot(), radius.percent(percent));
    }

    /// Lets a noise reach the enemies. One that hunts by ear, and is listening already, knows a player's.
    fn hear(&mut self, source: Spot, radius: Distance) {
        let maker = PlayerId::BOTH
            .into_iter()
            .find(|&seat| source.id == seat.into() && !self.actors.players.is_sheltered(self.floor, seat));
        for index in 0..self.actors.enemies.len() {
            let keenness = self.actors.enemies[index].kind.def().hearing_percent();
            let earshot = radius.percent(keenness.unwrap_or(100));
            if !self.actors.enemies[index].position.is_within(earshot, source.position) {
                continue;
            }
            let mut enemy = self.actors.enemies[index];
            match maker {
                Some(seat) if keenness.is_some() && enemy.mind != Mind::Calm && enemy.has_wits(self.now) => {
                    self.alert(&mut enemy, seat);
                    if let Mind::Hunting { trail, .. } = &mut enemy.mind {
                        *trail = trail_of(self.now, &self.actors.players, seat);
                    }
                    self.actors.enemies[index] = enemy;
                }
                _ => self.startle(index, source.position),
            }
        }
    }

    pub(crate) fn boss_hears(&mut self, place: Vector, radius: Distance) {
        let Some(boss) = &mut self.boss else { return };
        let is_in_arena = self.floor.plot_at(place.tile()).is_some_and(|plot| plot.id == boss.room);
        let reach = radius.percent(boss.kind.stats().hearing_percent);
        if is_in_arena && reach > Distance::ZERO && boss.position.is_within(reach, place) {
            (boss.heard, boss.sore_spot) = (Some((place, self.now)), Some(place));
        }
    }

    /// Makes every enemy within `radius` wonder what is at `place`.
    pub(crate) fn draw_attention(&mut self, place: Vector, radius: Distance) {
        for index in 0..self.actors.enemies.len() {
            if self.actors.enemies[index].position.is_within(radius, place) {
                self.startle(index, place);
            }
        }
    }

    fn startle(&mut self, index: usize, place: Vector) {
        let enemy = &mut self.actors.enemies[index];
        if enemy.has_wits(self.now) && enemy.wonder_about(place, self.now) {
            self.journal.cue(CueKind::Suspicious, self.actors.enemies[index].spot());
        }
    }
}
