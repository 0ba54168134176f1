//! What an assisted player is told: the leaks that are coming, and the tiles most worth a tower.
//!
//! The leaks are found by playing a copy of the game on with nobody at the controls. That holds until somebody acts, so
//! it is kept in the state and seldom worked out again.

mod suggestions;

use tandem_core::{Assist, PlayerId, Ticks};

use crate::Altair;
use crate::events::Event;
use crate::forecast::Forecast;
use crate::hull::{TileSet, WeakSpot};
use crate::towers::Bag;

/// How long before a leak its warning begins: time to think, and for a crew to build twice.
const WARNING: Ticks = Ticks(15 * Ticks::PER_SECOND);
/// How long a forecast is kept while nobody acts.
const GOOD_FOR: Ticks = Ticks(5 * Ticks::PER_SECOND);
/// However much the players do, there is at most one forecast in so many frames.
const FRAMES_APART: u32 = 20;
/// The aliens and towers of every tick played ahead, added up. In a great crowd the forecast is shorter, and no dearer.
const MOST_WORK: usize = 80_000;

impl Altair {
    /// The weak spots that `seat` is warned about, each with the time until it is bitten.
    pub(crate) fn leaks_for(&self, seat: PlayerId) -> impl Iterator<Item = (WeakSpot, Ticks)> {
        let is_told = self.players.seats[seat].assist >= Assist::Some && self.decided().is_none();
        WeakSpot::ALL.into_iter().filter_map(move |spot| {
            let (first, last) = self.forecast.bites[spot.index()].filter(|_| is_told)?;
            (first.since(self.now) <= WARNING && self.now < last).then(|| (spot, first.since(self.now)))
        })
    }

    /// The free tiles that are marked for `seat`. A tutorial has marks of its own.
    pub(crate) fn suggestions_for(&self, seat: PlayerId) -> TileSet {
        let is_told = self.players.seats[seat].assist == Assist::Full && self.tutorial.is_none();
        let free = self.forecast.suggested.without(self.ship.routes.blocked);
        if is_told && self.decided().is_none() { free } else { TileSet::default() }
    }

    /// Makes a new forecast if somebody is assisted, and the last is out of date.
    pub(crate) fn keep_forecast(&mut self) {
        let is_foreseen =
            |event: &Event| matches!(event, Event::SpotBitten { .. } | Event::OrderRefused { .. });
        if !self.log.events.iter().all(is_foreseen) {
            self.forecast.expire();
        }
        let is_due = self.now >= self.forecast.good_until
            && (self.is_paused || self.frame.0.is_multiple_of(FRAMES_APART));
        let most_help = self.party.seats().iter().map(|&seat| self.players.seats[seat].assist).max();
        if is_due && most_help > Some(Assist::Off) {
            let bites = self.coming_bites();
            let suggested = (most_help == Some(Assist::Full))
                .then(|| suggestions::best_tiles(self, bites.map(|bites| bites.is_some())));
            self.forecast =
                Forecast { bites, suggested: suggested.unwrap_or_default(), good_until: self.now + GOOD_FOR };
        }
    }

    fn coming_bites(&self) -> [Option<(Ticks, Ticks)>; 3] {
        let (mut game, mut bites, mut work) = (self.clone(), [None; 3], 0);
        // What the real bag holds is a secret.
        game.towers.bag = Bag::new(0);
        while game.now < self.now + WARNING + GOOD_FOR && work < MOST_WORK {
            game.log.events.clear();
            game.apply_planned_orders();
            game.tick();
            work += game.aliens.living.len() + game.towers.standing.len();
            for event in &game.log.events {
                if let Event::SpotBitten { spot, .. } = event {
                    bites[spot.index()].get_or_insert((game.now, game.now)).1 = game.now;
                }
            }
        }
        bites
    }
}
