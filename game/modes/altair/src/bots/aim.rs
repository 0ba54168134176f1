//! When and where a bot uses its ability.

use tandem_core::geometry::Tile;

use super::View;
use crate::aliens::{Alien, TILE_UNITS};
use crate::players::Order;

/// It saves the ability until an alien has walked this much of its route.
const ALARM_PERCENT: i32 = 40;
/// How many of the foremost aliens it thinks of aiming at.
const CONSIDERED: usize = 6;

/// Aims just ahead of the thickest knot among the leaders. A clamp is worth more where towers can fire.
pub(super) fn ability(view: &View) -> Option<Order> {
    let (routes, ability) = (view.routes, view.ready_ability()?);
    let is_alarming = |alien: &&Alien| {
        let route = i32::from(routes.length(alien.kind.tuning().target).unwrap_or(0)) * i32::from(TILE_UNITS);
        alien.way_left(routes) * 100 <= route * (100 - ALARM_PERCENT)
    };
    let mut leaders: Vec<&Alien> = view.aliens.iter().filter(is_alarming).collect();
    leaders.sort_by_key(|alien| alien.way_left(routes));
    let worth = |tile: Tile| {
        let caught = view.aliens.iter().filter(|alien| ability.reaches(tile, alien)).count();
        let firing = view.towers.iter().filter(|tower| tower.reaches(tile.centre()));
        if ability.hold_ticks > 0 { caught * firing.count() } else { caught }
    };
    let ahead = |alien: &&Alien| {
        alien.field(routes).way_on(alien.tile).map_or(alien.tile, |way| alien.tile + way.step())
    };
    let aims = leaders.iter().take(CONSIDERED).map(ahead).map(|tile| (worth(tile), tile));
    aims.filter(|&(worth, _)| worth > 0).max().map(|(_, tile)| Order::Ability(tile))
}
