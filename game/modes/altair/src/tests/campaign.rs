//! What holds across the campaign's maps.

use super::*;
use crate::bots::Brain;

/// Where `skilled` has its towers after seven minutes.
fn layout_on(level: u32, seed: u64) -> Vec<Tile> {
    let (mut game, mut controls) = (Altair::new(&Start::new(seed, level, Party::Solo)), Controls::default());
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
    let on_deck = layout.iter().filter(|&&tile| map.hull().terrain(tile) == Terrain::Deck);
    let built = on_deck.fold(bare.clone(), |routes, &tile| {
        Some(routes.around(routes.blocked.with(tile)))
            .filter(|after| after.sealed_spot().is_none())
            .unwrap_or(routes)
    });
    built.total_length() - bare.total_length()
}

#[test]
fn no_one_layout_suits_every_map() {
    let campaign = &Map::levels()[..5];
    for (level, home) in (1..).zip(campaign) {
        // Several seeds, since any new kind of tower gives each of them another bag.
        let layouts = [0, 1, 2].map(|seed| layout_on(level, seed));
        let added = |map| layouts.iter().map(|layout| steps_added(layout, map)).sum::<u32>();
        let (here, away) = (added(home), campaign.iter().filter(|&map| map != home).map(added).sum::<u32>());
        assert!(away / 4 < here / 2, "{}'s mazes add {here} steps, and {away} to the others", home.name());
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
