//! What the result screen and the profile are told of a game that was continued, or lost in the middle of a wave.

use tandem_core::scene::Series;

use super::*;

/// The engines fall to the fourth wave's first crawler.
fn five_waves() -> Game {
    let wave = "{ alien = 'crawler', count = 3, countdown_seconds = 4 }";
    Game::new(Party::Solo, OPEN_HULL, &[wave; 5].join(","))
}

fn chart_at_the_end(mut game: Game) -> Series {
    game.wait_until(|game| game.decided().is_some());
    game.scene(One).ending.unwrap().chart.remove(0)
}

#[test]
fn a_wave_that_is_still_walking_at_a_defeat_is_plotted_as_far_as_it_got() {
    let samples = chart_at_the_end(five_waves()).samples;
    let samples: Vec<u8> = samples.into_iter().map(|share| share.0).collect();
    // The fifth wave's middle crawler landed 5.5 s behind the one that bit, and the route takes 11.25 s.
    assert!(matches!(samples[..], [100, 100, 100, 95..=97, 46..=48]), "{samples:?}");
}

#[test]
fn a_continued_game_ends_with_the_chart_the_counts_and_the_time_of_the_whole() {
    let mut game = five_waves();
    game.one(click(3, 1));
    game.one(key(Button::Rush));
    game.wait_until(|game| game.record.wave() == 4);
    let [whole, continued] = [game.clone(), game.continued()].map(|mut game| {
        game.wait_until(|game| game.decided().is_some());
        (game.scene(One).ending, game.tally(One), game.played())
    });
    assert_eq!(continued, whole);
    assert!(whole.1.unwrap().counts.contains(&("waves_rushed", 1)));
}

#[test]
fn waves_of_which_the_first_releases_checkpoint_tells_nothing_are_not_plotted() {
    let saved =
        json!({ "waves_survived": 2, "scrap": 5, "life": [10, 10, 10], "towers": [], "towers_drawn": 0 });
    let chart = chart_at_the_end(five_waves().resumed_from(saved, Party::Solo).continued());
    assert_eq!(chart.label, "How far each wave got, from wave 3");
    assert_eq!(chart.samples.iter().map(|share| share.0).collect::<Vec<_>>(), [100; 3]);
}

#[test]
fn a_checkpoint_from_before_a_kind_of_tower_was_added_keeps_the_damage_of_the_others() {
    let mut saved = json!(save(&five_waves(), One));
    saved["moment"]["record"]["damage"] = json!([7, 8]);
    assert_eq!(five_waves().resumed_from(saved, Party::Solo).record.damage[..3], [7, 8, 0]);
}
