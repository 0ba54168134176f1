//! The six steps of a floor's layout.

use tandem_core::geometry::{Tile, TileRect, flood};
use tandem_core::{Difficulty, Party, Random};

use super::{Floor, Network, Role, RoomId, tiles_of};
use crate::actors::Carnage;
use crate::dungeon::Blueprint;
use crate::items::pedestals;
use crate::layout::{Cell, Level, Terrain, Trial};
use crate::run::Run;

/// Grows every room, and walks from the start to everything in each without a step in acid.
fn assert_all_can_be_reached(floor: &Floor, seed: u64, party: Party) {
    let (mut terrain, mut places) = (floor.plan.clone(), Vec::new());
    for &plot in &floor.plots {
        let bar = Carnage::new((seed as i32 + i32::from(plot.id.0)) % 11 * 10);
        let room = Blueprint::grow(&Run::new(seed, party, Difficulty::Hard), floor, plot, bar);
        plot.area.tiles().for_each(|tile| terrain.set(tile, room.terrain.at(tile)));
        places.extend(plot.area.tiles().filter(|&tile| !room.terrain.at(tile).is_obstacle()));
        places.extend(room.loot.iter().map(|loot| loot.1));
        places.extend(room.guards.iter().flat_map(|guard| guard.beat));
        places.extend(room.pods.iter().chain(&room.taps));
        places.extend(room.lock.iter().flat_map(|lock| lock.posts));
        places.extend(room.fixtures.iter().map(|fixture| fixture.1));
        places.extend(room.offer.into_iter().flat_map(|(middle, _)| pedestals(middle)));
        places.extend(room.lock.into_iter().flat_map(|lock| pedestals(lock.gate.corner + Tile::new(1, 1))));
        // The stairs open in the middle of the arena, and a pair stands either side of each knot.
        places.extend((plot.role == Role::Boss).then(|| room.area.middle().tile()));
        let knots = room.lock.into_iter().filter(|lock| lock.trial == Trial::Arc).flat_map(|lock| lock.posts);
        places.extend(knots.flat_map(Tile::neighbours));
        assert_eq!(room.lock.is_some(), plot.role == Role::Teamwork && party == Party::Pair);
    }
    places.extend(floor.doorways.iter().flat_map(|doorway| doorway.area.tiles()));
    let start = floor.plot_for(Role::Start).unwrap().area.middle().tile();
    let is_open = |tile| !terrain.at(tile).is_obstacle() || terrain.at(tile) == Cell::Shut;
    let mut reached = Terrain::void(terrain.bounds());
    flood(terrain.bounds(), start, is_open).into_iter().for_each(|tile| reached.set(tile, Cell::Floor));
    let cut_off = places.into_iter().find(|&place| reached.is_solid(place));
    assert_eq!(cut_off, None, "seed {seed}, {:?}, {party:?}", floor.level);
}

#[test]
fn no_plots_touch_and_every_floor_can_be_completed() {
    assert_floors_can_be_completed(40);
}

#[test]
#[ignore = "it takes minutes"]
fn ten_thousand_floors_can_be_completed() {
    assert_floors_can_be_completed(10_000_u64.div_ceil(3));
}

fn assert_floors_can_be_completed(seeds: u64) {
    for (seed, level) in (0..seeds).flat_map(|seed| Level::ALL.map(|level| (seed, level))) {
        let floor = Floor::lay_out(seed, level);
        for (index, plot) in floor.plots.iter().enumerate() {
            let is_apart = floor.plots[..index].iter().all(|other| !other.area.grown(2).overlaps(plot.area));
            let is_large = plot.area.width >= 26 && plot.area.height >= 18;
            assert!(is_apart && (plot.role == Role::Side || is_large), "seed {seed}");
        }
        let count = |role| floor.plots.iter().filter(|plot| plot.role == role).count();
        assert!((8..=10).contains(&(floor.plots.len() - count(Role::Side))), "seed {seed}");
        assert_eq!([Role::Start, Role::Teamwork, Role::Boss].map(count), [1; 3], "seed {seed}");
        // With one door, the arena is on the way to nowhere.
        assert_eq!(floor.doorways_of(floor.plot_for(Role::Boss).unwrap().id).count(), 1, "seed {seed}");
        assert_all_can_be_reached(&floor, seed, Party::Solo);
        assert_all_can_be_reached(&floor, seed, Party::Pair);
    }
}

#[test]
fn plots_on_one_line_are_joined_in_a_chain() {
    for step in [Tile::new(11, 0), Tile::new(0, 9), Tile::new(11, 9)] {
        let plot = |place| TileRect { corner: step * place + Tile::new(2, 2), width: 9, height: 7 };
        let plots = [3, 0, 7, 1, 5, 2, 6, 4].map(plot);
        let floor = Floor::join(&plots, &[], &mut Random::stream(0, "floor", 0));
        assert_eq!(floor.links.len(), 7);
        assert_all_can_be_reached(&floor, 1, Party::Pair);
    }
}

#[test]
fn the_tree_is_the_shortest_that_joins_all() {
    let points = [(0, 0), (10, 0), (11, 3), (0, 12)].map(|(x, y)| Tile::new(x, y));
    assert_eq!(Network::spanning_tree(&points).links, [[1, 2], [0, 1], [0, 3]].map(|link| link.map(RoomId)));
}

#[test]
fn neither_diagonal_of_four_plots_on_a_circle_is_used() {
    let network = Network::spanning_tree(&[(0, 0), (9, 0), (9, 9), (0, 9)].map(|(x, y)| Tile::new(x, y)));
    assert_eq!((network.links.len(), network.spare.len()), (3, 1));
}

#[test]
fn about_fifteen_percent_of_the_other_edges_come_back_as_loops() {
    let (mut loops, mut others) = (0, 0);
    for floor in (0..100).map(|seed| Floor::lay_out(seed, Level::Laboratory)) {
        let main = floor.plots.iter().filter(|plot| plot.role != Role::Side);
        let centres: Vec<Tile> = main.map(|plot| plot.area.corner + plot.area.far_corner()).collect();
        let tree = Network::spanning_tree(&centres);
        loops += floor.links.len() - tree.links.len();
        others += tree.spare.len();
    }
    assert!((12..=18).contains(&(loops * 100 / others)), "{loops} of {others}");
}

#[test]
fn a_lesser_plot_becomes_a_side_room_only_if_a_hallway_meets_it() {
    let plot = |x, y, width, height| TileRect { corner: Tile::new(x, y), width, height };
    let (main, met, missed) = ([plot(2, 2, 9, 7), plot(20, 2, 9, 7)], plot(14, 7, 3, 3), plot(2, 20, 3, 3));
    let floor = Floor::join(&main, &[missed, met], &mut Random::stream(0, "floor", 0));
    let sides: Vec<_> = floor.plots[2..].iter().map(|plot| (plot.role, plot.area)).collect();
    assert_eq!(sides, [(Role::Side, tiles_of(met))]);
}
