//! Where `lane` and `skilled` spend their scrap. Both judge by eye: each estimate is a little off.

use tandem_core::{Random, geometry::Tile};

use super::influence::{Gun, InfluenceMap, Layout};
use super::{View, free_deck};
use crate::hull::{SHIP, TileSet, WeakSpot};
use crate::players::Order;
use crate::towers::Tower;

const NOISE_PERCENT: i32 = 10;
/// How many walls it samples before each purchase, and how long they may be.
const WALLS_SAMPLED: u32 = 50;
const LONGEST_WALL: usize = 5;
/// A wall that takes several purchases pays late, so each further tower in it takes this much off its worth.
const WAITING_PERCENT: i64 = 6;
/// A move has to make the ship this much safer to be worth the tower's time out.
const MOVE_GAIN_PERCENT: i64 = 3;
const TOWERS_REVIEWED: usize = 2;
const PLACES_TRIED: usize = 60;

/// The best tile that no route crosses, so that building there changes none.
pub(super) fn beside_the_routes(view: &View, random: &mut Random) -> Option<Order> {
    let (influence, layout) = InfluenceMap::of(view);
    let (_, tile) = influence.best_tile_aside(view, &layout, random)?;
    Some(Order::Build(tile))
}

/// The tile of the sketch that does most by itself, of those that can be built on now.
pub(super) fn on_the_sketch(view: &View) -> Option<Tile> {
    let mut tiles = view.sketch().tiles();
    tiles.retain(|&tile| view.check(Order::Build(tile)).is_ok());
    tiles.first()?;
    let (influence, layout) = InfluenceMap::of(view);
    tiles.into_iter().max_by_key(|&tile| {
        let after = influence.reshaped(&layout, layout.routes.blocked.with(tile))?;
        Some(influence.safety(&after, &Gun::unknown(view.hull, tile)))
    })
}

impl InfluenceMap {
    fn best_tile_aside(&self, view: &View, layout: &Layout, random: &mut Random) -> Option<(i64, Tile)> {
        let now = self.safety(layout, &[]);
        let aside = free_deck(view).into_iter().filter(|&tile| !layout.on_routes.contains(tile));
        let gain = |tile| self.safety(layout, &Gun::unknown(view.hull, tile)) - now;
        aside.map(|tile| (worth(gain(tile), SHIP.tower_scrap, random), tile)).max()
    }

    fn best_upgrade(&self, view: &View, layout: &Layout, random: &mut Random) -> Option<(i64, Order)> {
        let now = self.safety(layout, &[]);
        let choices =
            idle_towers(view).flat_map(|tower| view.player.branches_of(tower).map(|branch| (tower, branch)));
        let upgrades = choices.filter_map(|(&Tower { tile, kind, grade, .. }, branch)| {
            let (next, price) = grade.next(branch)?;
            let guns =
                [Gun::new(view.hull, tile, kind, grade).removed(), Gun::new(view.hull, tile, kind, next)];
            let gain = self.safety(layout, &guns) - now;
            Some((worth(gain, price, random), Order::Upgrade(tile, branch)))
        });
        upgrades.max_by_key(|&(worth, _)| worth)
    }
}

/// Safety gained for the scrap, as the bot sees it.
fn worth(gain: i64, price: u32, random: &mut Random) -> i64 {
    gain * i64::from(100 + random.within(-NOISE_PERCENT..=NOISE_PERCENT)) * 100 / i64::from(price)
}

/// Plans afresh before each purchase, so it builds on whatever its partner has done.
#[derive(Debug, Default)]
pub(super) struct Planner {
    /// The wall that it chose last, which it tries again so as not to lose it by chance.
    wall: Vec<Tile>,
}

impl Planner {
    pub(super) fn best_purchase(&mut self, view: &View, random: &mut Random) -> Option<Order> {
        let (influence, layout) = InfluenceMap::of(view);
        let mut best = influence
            .best_tile_aside(view, &layout, random)
            .map_or((0, Vec::new()), |(worth, tile)| (worth, vec![tile]));
        let mut unbuilt = std::mem::take(&mut self.wall);
        unbuilt.retain(|&tile| !view.routes.blocked.contains(tile) && !view.claimed.contains(tile));
        for _ in 0..WALLS_SAMPLED {
            best = best.max(sample_wall(view, &influence, &layout, std::mem::take(&mut unbuilt), random));
        }
        match influence.best_upgrade(view, &layout, random) {
            Some((worth, upgrade)) if worth > best.0 => Some(upgrade),
            _ => {
                self.wall = best.1;
                let orders = self.wall.iter().copied().map(Order::Build);
                orders.clone().find(|&order| view.check(order).is_ok()).or(orders.clone().next())
            }
        }
    }
}

/// Blocks a route, sees where it goes then, and blocks it again beside the last tower. Gives the best
/// beginning of that wall, with its worth.
fn sample_wall(
    view: &View,
    influence: &InfluenceMap,
    from: &Layout,
    mut wall: Vec<Tile>,
    random: &mut Random,
) -> (i64, Vec<Tile>) {
    let now = influence.safety(from, &[]);
    let (mut layout, mut guns, mut best) = (None, Vec::new(), (0, 0));
    // With no towers behind it, it begins no wall that it cannot pay for.
    let within_means = (view.scrap / SHIP.tower_scrap) as usize + view.towers.len();
    for length in 1..=LONGEST_WALL.min(within_means) {
        let before = layout.as_ref().unwrap_or(from);
        if wall.len() < length {
            wall.extend(next_wall_tile(view, before, &wall, random));
        }
        let Some(&tile) = wall.get(length - 1) else { break };
        let Some(after) = influence.reshaped(before, before.routes.blocked.with(tile)) else { break };
        guns.extend(Gun::unknown(view.hull, tile));
        let gain =
            (influence.safety(&after, &guns) - now) * (100 - WAITING_PERCENT * (length as i64 - 1)) / 100;
        best = best.max((worth(gain, SHIP.tower_scrap * length as u32, random), length));
        layout = Some(after);
    }
    wall.truncate(best.1);
    (best.0, wall)
}

/// A free tile on a route: beside the wall so far if there is one, or else against anything solid.
fn next_wall_tile(view: &View, layout: &Layout, wall: &[Tile], random: &mut Random) -> Option<Tile> {
    let is_free = |tile| {
        view.hull.terrain(tile).takes_a_tower()
            && !view.routes.blocked.contains(tile)
            && !view.claimed.contains(tile)
    };
    let on_route = layout.crossed().filter(|&tile| is_free(tile));
    let touch = |one: Tile, other: Tile| (one.x - other.x).abs().max((one.y - other.y).abs()) == 1;
    let mut tiles: Vec<Tile> =
        on_route.clone().filter(|&tile| wall.iter().any(|&laid| touch(tile, laid))).collect();
    if tiles.is_empty() {
        let is_solid = |tile| layout.routes.to(WeakSpot::Engines).steps(tile).is_none();
        tiles.extend(on_route.filter(|tile| tile.neighbours().into_iter().any(is_solid)));
    }
    random.pick(&tiles).copied()
}

fn idle_towers<'a>(view: &View<'a>) -> impl Iterator<Item = &'a Tower> {
    view.towers.iter().filter(|tower| {
        !view.claimed.contains(tower.tile) && view.crews.jobs().all(|job| job.tile != tower.tile)
    })
}

/// A move that is clearly for the better, of a tower that the aliens have all passed. It leaves its partner's
/// towers, and those on the `kept` tiles, where they are.
pub(super) fn better_place(view: &View, kept: TileSet, random: &mut Random) -> Option<Order> {
    let rearmost = view.aliens.iter().max_by_key(|alien| alien.way_left(view.routes));
    let still_to_walk: Vec<Tile> =
        rearmost.iter().flat_map(|alien| alien.field(view.routes).path_from(alien.tile)).collect();
    let is_quiet = |tower: &Tower| !still_to_walk.iter().any(|tile| tower.reaches(tile.centre()));
    let mut movable: Vec<&Tower> = idle_towers(view)
        .filter(|tower| tower.builder == view.seat && !kept.contains(tower.tile) && is_quiet(tower))
        .collect();
    random.shuffle(&mut movable);
    movable.first()?;
    let (influence, layout) = InfluenceMap::of(view);
    let enough = influence.safety(&layout, &[]) * (100 + MOVE_GAIN_PERCENT) / 100;
    let mut places = free_deck(view);
    random.shuffle(&mut places);
    places.truncate(PLACES_TRIED);
    let mut moves = Vec::new();
    for &Tower { tile: from, kind, grade, .. } in movable.into_iter().take(TOWERS_REVIEWED) {
        let lifted = influence.reshaped(&layout, layout.routes.blocked.without(from.into()))?;
        for &to in &places {
            let guns =
                [Gun::new(view.hull, from, kind, grade).removed(), Gun::new(view.hull, to, kind, grade)];
            let safety = if lifted.on_routes.contains(to) {
                let after = influence.reshaped(&lifted, lifted.routes.blocked.with(to));
                after.map(|after| influence.safety(&after, &guns))
            } else {
                Some(influence.safety(&lifted, &guns))
            };
            moves.extend(safety.filter(|&safety| safety > enough).map(|safety| (safety, from, to)));
        }
    }
    moves.sort();
    let orders = moves.into_iter().map(|(_, from, to)| Order::Move { from, to });
    orders.rev().find(|&order| view.check(order).is_ok())
}
