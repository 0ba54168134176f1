//! How a room follows the bar.

use tandem_core::geometry::{Angle, Distance, Tile, TileRect, flood};
use tandem_core::snapshot::checksum;
use tandem_core::{Difficulty::Hard, Party};

use super::Blueprint;
use crate::actors::{ALL_ROUND, Carnage, Gaze, Guard, SENSES};
use crate::layout::{Cell, Doorway, Floor, Level, Plot, Role};
use crate::run::Run;

/// The ordinary rooms of twenty floors, each with its doorways.
fn rooms(party: Party, bar: i32) -> Vec<(Blueprint, Vec<Doorway>)> {
    let grow_all = |seed| {
        let floor = Floor::lay_out(seed, Level::Laboratory);
        let plots = floor.plots.iter().filter(|plot| plot.role == Role::Main);
        let grow =
            |plot: &Plot| Blueprint::grow(&Run::new(seed, party, Hard), &floor, *plot, Carnage::new(bar));
        plots.map(|plot| (grow(plot), floor.doorways_of(plot.id).copied().collect())).collect::<Vec<_>>()
    };
    (0..20).flat_map(grow_all).collect()
}

#[test]
fn size_enemies_and_cover_follow_the_bar() {
    for (bar, width, height, enemies, cover) in
        [(0, 16, 12, 8..=12, 5), (50, 20, 14, 5..=8, 12), (100, 26, 18, 3..=5, 20)]
    {
        for room in rooms(Party::Solo, bar).iter().map(|(room, _)| room.measures()) {
            assert!((room.width - width).abs() <= 1 && (room.height - height).abs() <= 1, "{room:?}");
            assert!(enemies.contains(&(room.watchers + room.brutes)), "{room:?}");
            assert!((room.cover as i32 * 100 / (room.width * room.height) - cover).abs() <= 2, "{room:?}");
            assert!(room.watchers > 0 || bar == 100, "{room:?}");
            assert_eq!(room.brutes > room.watchers, bar == 100, "{room:?}");
        }
    }
}

#[test]
fn two_players_get_half_as_many_enemies_again() {
    let total = |party| rooms(party, 50).iter().map(|(room, _)| room.guards.len()).sum::<usize>();
    assert!((145..=160).contains(&(total(Party::Pair) * 100 / total(Party::Solo))));
}

#[test]
fn a_room_comes_from_its_seed_plot_depth_party_and_bar_alone() {
    let floor = Floor::lay_out(1, Level::Laboratory);
    let plot = Plot { depth: 1, ..*floor.plot_for(Role::Main).unwrap() };
    let grow = |seed, plot, party, bar| {
        Blueprint::grow(&Run::new(seed, party, Hard), &floor, plot, Carnage::new(bar))
    };
    let room = grow(1, plot, Party::Solo, 50);
    assert_eq!(checksum(&room), checksum(&grow(1, plot, Party::Solo, 50)));
    assert_ne!(checksum(&room), checksum(&grow(2, plot, Party::Solo, 50)));
    assert!(grow(1, Plot { depth: 6, ..plot }, Party::Solo, 50).guards.len() > room.guards.len());
}

#[test]
fn a_room_grown_at_high_carnage_has_an_unseen_way_between_its_doors() {
    for (room, doorways) in [70, 100].into_iter().flat_map(|bar| rooms(Party::Pair, bar)) {
        let can_see = |guard: &Guard, tile: Tile| {
            let sight = guard.kind.stats().sight_tiles.distance().percent(SENSES.crouched_sight_percent);
            let reach = if room.terrain.at(tile) == Cell::Growth { Distance::TILE } else { sight };
            let gaze =
                |post: Tile| Gaze { position: post.centre(), facing: Angle(0), reach, spread: ALL_ROUND };
            TileRect::spanning(guard.beat[0], guard.beat[1])
                .tiles()
                .any(|post| gaze(post).falls_on(tile.centre(), &room.terrain))
        };
        let is_unseen =
            |tile| !room.terrain.is_solid(tile) && !room.guards.iter().any(|guard| can_see(guard, tile));
        let reached = flood(room.terrain.bounds(), doorways[0].stepped(1).corner, is_unseen);
        assert!(doorways.iter().all(|doorway| reached.contains(&doorway.stepped(1).corner)));
    }
}
