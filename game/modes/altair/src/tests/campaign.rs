//! What holds across the campaign's maps.

use super::*;
use crate::bots::Brain;

/// Where `skilled` has its towers after seven minutes.
fn layout_on(level: u32, seed: u64) -> Vec<Tile> {
    let picks = [Picks::default().with(Difficulty::QUESTION, "hard"), Picks::default()];
    let mut game = Altair::new(&Start { picks, ..Start::new(seed, level, Party::Solo) });
    let mut controls = Controls::default();
    let mut bot = Brain::named("skilled", tandem_core::Random::stream(seed, "bot", 0)).unwrap();
    while game.played().seconds() < 7 * 60 && game.outcome().is_none() {
        controls = Controls { now: bot.input(&game.view(One)), before: controls.now };
        game.step([controls, Controls::default()]);
    }
    game.towers.standing.iter().map(|tower| tower.tile).collect()
}

/// The steps that a layout adds to a map's routes, with as many of its towers as are allowed there.
fn steps_added(layout: &[Tile], map: &Map) -> u32 {
    let bare = Routes::across(map.hull());
    let on_deck = layout.iter().filter(|&&tile| map.hull().terrain(tile).takes_a_tower());
    let built = on_deck.fold(bare.clone(), |routes, &tile| {
        Some(routes.around(routes.blocked.with(tile)))
            .filter(|after| after.sealed_spot().is_none())
            .unwrap_or(routes)
    });
    built.total_length() - bare.total_length()
}

#[test]
fn no_one_layout_suits_every_map() {
    let campaign: Vec<_> = (1..).zip(Map::levels()).filter(|(_, map)| map.wave_count().is_some()).collect();
    let mazes: Vec<_> = campaign.iter().map(|&(level, home)| (home, layout_on(level, 0))).collect();
    // One game's maze may only gather the routes, so the yardstick is what the mean maze adds at home.
    let at_home =
        mazes.iter().map(|(home, layout)| steps_added(layout, home)).sum::<u32>() / mazes.len() as u32;
    for (home, layout) in &mazes {
        let others = campaign.iter().filter(|(_, map)| map != home);
        let away = others.map(|(_, map)| steps_added(layout, map)).sum::<u32>() / (mazes.len() as u32 - 1);
        assert!(away < at_home / 2, "{}'s maze adds {away} steps elsewhere, against {at_home}", home.name());
    }
}

#[test]
fn each_later_hull_has_its_own_new_kind_of_deck_and_no_other() {
    use Terrain::*;
    let kinds = [Door(Parity::Even), SecondLanding, Powered, Coolant, Steam];
    for (level, map) in (1_usize..).zip(Map::levels()) {
        let found = kinds.into_iter().filter(|&kind| map.hull().tiles_of(kind).next().is_some());
        assert!(found.eq(level.checked_sub(7).map(|index| kinds[index])), "{}", map.name());
    }
}

#[test]
fn the_benchmarks_swarm_lives_under_fire_for_as_long_as_it_is_measured() {
    let mut game = Game::on(Map::levels()[0].clone(), Party::Pair, None);
    game.crowd(200);
    (0..tandem_core::CROWD_LASTS.0).for_each(|_| game.step(Default::default()));
    assert_eq!((game.aliens.living.len(), game.outcome()), (200, None));
    let firing = game.towers.standing.iter().filter(|tower| tower.target.is_some()).count();
    // Bots build the towers, so a change of balance could make the benchmark lighter unnoticed.
    assert!(firing >= 15 && firing * 2 > game.towers.standing.len());
}
