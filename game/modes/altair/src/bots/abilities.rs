//! Where a bot aims its ability.

use tandem_core::geometry::Tile;

use super::View;
use crate::aliens::{Alien, TILE_UNITS};
use crate::players::{AbilityTuning, Order};
use crate::waves::model::lasers_percent;

/// It saves the ability until an alien has walked this much of its route.
const ALARM_PERCENT: i32 = 40;
/// How many of the foremost aliens it thinks of aiming at.
const CONSIDERED: usize = 6;

/// Answers the partner's ability, if that would be a combo.
pub(super) fn follow_partner(view: &View) -> Option<Order> {
    let ability = view.ready_ability().filter(|_| view.has_opening())?;
    best(
        view,
        ability,
        aims(view, ability, view.aliens.iter()).into_iter().filter(|&tile| view.is_combo(tile)),
    )
}

/// Aims at the thickest knot among the leaders, once they have come far enough to be a worry.
pub(super) fn stop_the_leaders(view: &View) -> Option<Order> {
    let (routes, ability) = (view.routes, view.ready_ability()?);
    let is_alarming = |alien: &&Alien| {
        let route = i32::from(routes.length(alien.kind.tuning().target).unwrap_or(0)) * i32::from(TILE_UNITS);
        alien.way_left(routes) * 100 <= route * (100 - ALARM_PERCENT)
    };
    let mut leaders: Vec<&Alien> = view.aliens.iter().filter(is_alarming).collect();
    leaders.sort_by_key(|alien| alien.way_left(routes));
    best(view, ability, aims(view, ability, leaders.into_iter().take(CONSIDERED)).into_iter())
}

/// The tiles just ahead of these aliens, or for a surge, the towers that reach those.
fn aims<'a>(view: &View, ability: &AbilityTuning, aliens: impl Iterator<Item = &'a Alien>) -> Vec<Tile> {
    let step = |alien: &Alien| {
        alien.field(view.routes).way_on(alien.tile).map_or(alien.tile, |way| alien.tile + way.step())
    };
    let ahead: Vec<Tile> = aliens.map(step).collect();
    if ability.surge_ticks == 0 {
        return ahead;
    }
    let near = view.towers.iter().filter(|tower| ahead.iter().any(|tile| tower.reaches(tile.centre())));
    near.map(|tower| tower.tile).collect()
}

fn best(view: &View, ability: &AbilityTuning, aims: impl Iterator<Item = Tile>) -> Option<Order> {
    let worths = aims.map(|tile| (worth(view, ability, tile), tile));
    worths.filter(|&(worth, _)| worth > 0).max().map(|(_, tile)| Order::Ability(tile))
}

/// Holding or slowing aliens is worth more where towers can fire, and a surge is wasted on a tower with no target.
fn worth(view: &View, ability: &AbilityTuning, tile: Tile) -> usize {
    if ability.surge_ticks > 0 {
        let surged = view.towers.iter().filter(|tower| tower.target.is_some() && ability.surges(tile, tower));
        return surged.map(|tower| lasers_percent(tower.kind, tower.weapon(), None) as usize).sum();
    }
    let caught = view.aliens.iter().filter(|alien| ability.reaches(tile, alien)).count();
    let firing = view.towers.iter().filter(|tower| tower.reaches(tile.centre()));
    if ability.damage_percent_of_health > 0 { caught } else { caught * firing.count() }
}
