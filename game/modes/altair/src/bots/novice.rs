//! How someone might play on their first evening. The difficulties are tuned to this, so it is never tuned to them.

use tandem_core::{Random, Ticks, geometry::Tile};

use super::{View, abilities, free_deck};
use crate::hull::{SHIP, TileSet, WeakSpot};
use crate::players::Order;

pub(super) const ORDER_INTERVAL: Ticks = Ticks(4 * Ticks::PER_SECOND);
/// How many steps from a route it builds.
const NEAR: i32 = 2;
/// How many times as likely it is to build by the route that last leaked as by either other.
const LEAK_WEIGHT: usize = 3;
/// One build in so many is the one that lengthens the routes most.
const MAZE_EVERY: u32 = 4;

pub(super) fn order(view: &View, random: &mut Random) -> Option<Order> {
    let ability = is_losing_life(view).then(|| abilities::stop_the_leaders(view)).flatten();
    ability.or_else(|| purchase(view, random))
}

/// Whether a wave that is still aboard has got through.
fn is_losing_life(view: &View) -> bool {
    let record = |wave: u16| view.record.waves.get(usize::from(wave.checked_sub(1)?));
    view.aliens.iter().filter_map(|alien| record(alien.wave)).any(|wave| wave.leaks > 0)
}

/// It saves up for nothing. When it can pay for an upgrade, a coin decides between that and a tower.
fn purchase(view: &View, random: &mut Random) -> Option<Order> {
    if view.scrap < SHIP.tower_scrap || !view.has_free_crew() {
        return None;
    }
    let offered = view
        .towers
        .iter()
        .flat_map(|tower| view.player.branches_of(tower).map(|branch| Order::Upgrade(tower.tile, branch)));
    let upgrades: Vec<Order> = offered.filter(|&order| view.check(order).is_ok()).collect();
    let upgrade = random.pick(&upgrades).copied();
    upgrade.filter(|_| random.below(2) == 0).or_else(|| site(view, random).map(Order::Build)).or(upgrade)
}

fn site(view: &View, random: &mut Random) -> Option<Tile> {
    let mut tiles = free_deck(view);
    random.shuffle(&mut tiles);
    let maze = (random.below(MAZE_EVERY) == 0).then(|| longest_detour(view, &tiles)).flatten();
    maze.or_else(|| {
        let mut spots = WeakSpot::ALL.to_vec();
        spots.extend(view.record.last_biter.iter().flat_map(|kind| [kind.tuning().target; LEAK_WEIGHT - 1]));
        let route: Vec<Tile> = view.routes.path(*random.pick(&spots)?).collect();
        let is_near =
            |tile: Tile| route.iter().any(|on| (on.x - tile.x).abs() + (on.y - tile.y).abs() <= NEAR);
        tiles.into_iter().find(|&tile| is_near(tile) && view.check(Order::Build(tile)).is_ok())
    })
}

/// The legal tile that lengthens the routes most, if any lengthens them.
fn longest_detour(view: &View, tiles: &[Tile]) -> Option<Tile> {
    let routes = view.routes;
    let crossed: TileSet = WeakSpot::ALL.into_iter().flat_map(|spot| routes.path(spot)).collect();
    let legal =
        tiles.iter().filter(|&&tile| crossed.contains(tile) && view.check(Order::Build(tile)).is_ok());
    let lengths = legal.map(|&tile| (routes.around(routes.blocked.with(tile)).total_length(), tile));
    let longer = lengths.filter(|&(length, _)| length > routes.total_length());
    longer.max_by_key(|&(length, _)| length).map(|(_, tile)| tile)
}
