//! Refuses a snapshot that no game could have made, since stepping it might overflow.

use super::{
    Altair,
    aliens::{Alien, STRIDE},
    record::{PlayerRecord, WaveRecord},
    routes::Routes,
    waves::Tide,
};
use tandem_core::geometry::{Distance, Tile, Vector};

/// Months of ticks, or more scrap than any map pays, with room left to go on counting.
const MOST_COUNTED: u32 = 1 << 30;
pub(crate) const MOST_HEALTH: u32 = 1 << 24;
/// For what is counted wave by wave or player by player, and then added up.
const MOST_TALLIED: u32 = 1 << 15;
const LONGEST_SHOT: Distance = Distance::tiles(30);

impl Altair {
    pub(crate) fn find_impossible_part(&self) -> Option<&'static str> {
        if self.map.check().is_err() {
            return Some("hull and waves");
        }
        let parts = [
            ("routes", *self.routes == Routes::across(&self.map.0.hull).around(self.routes.blocked)),
            ("waves", self.are_waves_sound()),
            ("aliens", self.are_aliens_sound()),
            ("places", self.are_places_sound()),
            ("counts", self.are_counts_sound()),
        ];
        parts.into_iter().find_map(|(part, is_sound)| (!is_sound).then_some(part))
    }

    pub(crate) fn is_on_hull(&self, tile: Tile) -> bool {
        self.map.0.hull.0.get(tile).is_some()
    }

    fn are_waves_sound(&self) -> bool {
        let is_sound = |wave: &WaveRecord| {
            [wave.purchases, wave.kills, wave.leaks].iter().all(|&count| count < MOST_TALLIED)
                && wave.walked_percent <= 100 * (wave.kills + wave.leaks)
        };
        let is_listed = match self.tide {
            Tide::Countdown { next, ends } => {
                self.coming().next() == Some(next) && ends.since(self.now) <= next.countdown
            }
            Tide::Landing { wave, .. } => self.party_met_by(&wave).is_some(),
            Tide::Over => true,
        };
        is_listed && self.record.waves.len() < MOST_TALLIED as usize && self.record.waves.iter().all(is_sound)
    }

    fn are_aliens_sound(&self) -> bool {
        let is_sound = |alien: &Alien| {
            self.is_on_hull(alien.tile)
                && (-2 * STRIDE..STRIDE / 2).contains(&alien.offset)
                && alien.full_health < MOST_HEALTH
        };
        self.aliens.len() < MOST_TALLIED as usize
            && self.aliens.iter().chain(self.remains.iter().map(|gone| &gone.alien)).all(is_sound)
    }

    fn are_places_sound(&self) -> bool {
        let towers =
            self.towers.iter().map(|tower| tower.tile).chain(self.shells.iter().map(|shell| shell.from));
        let jobs = self.crews.iter().flatten().flat_map(|job| [Some(job.tile), job.site()]);
        let hands = self
            .hands
            .iter()
            .flat_map(|hand| [hand.cursor, hand.held_tile(), hand.ping.map(|(tile, _)| tile)]);
        let shots = self.towers.iter().filter_map(|tower| Some(tower.shot?.1));
        let is_near = |end: Vector| {
            [end.x, end.y].iter().all(|along| (-LONGEST_SHOT.0..LONGEST_SHOT.0).contains(along))
        };
        towers.chain(jobs.chain(hands).flatten()).all(|tile| self.is_on_hull(tile))
            && shots.chain(self.shells.iter().map(|shell| shell.to)).all(is_near)
    }

    fn are_counts_sound(&self) -> bool {
        let prices = self.crews.iter().flatten().map(|job| job.work.price());
        let tallies = |&PlayerRecord { towers, upgrades, moves, rushes, aliens_caught }: &PlayerRecord| {
            [towers, upgrades, moves, rushes, aliens_caught]
        };
        let counts = [self.frame.0, self.now.0, self.scrap, self.next_alien.0, self.record.kills].into_iter();
        counts.chain(self.record.players.iter().flat_map(tallies)).all(|count| count < MOST_COUNTED)
            && prices.chain(self.life).all(|count| count < MOST_TALLIED)
            && self
                .record
                .damage
                .iter()
                .all(|&dealt| dealt < u64::from(MOST_HEALTH) * u64::from(MOST_COUNTED))
    }
}
