//! What the result screen and the profile are told of a game that was continued, or lost in the middle of a wave.

use super::*;
use tandem_core::scene::Series;

/// The engines fall to the fourth wave's first crawler.
fn five_waves() -> Ship {
    Ship::new(
        Party::Solo,
        OPEN_HULL,
        &["{ alien = 'crawler', count = 3, countdown_seconds = 4 }"; 5].join(","),
    )
}

fn chart_at_the_end(mut ship: Ship) -> Series {
    ship.wait_until(|ship| ship.decided().is_some());
    ship.scene(One).ending.unwrap().chart.remove(0)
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
    let mut ship = five_waves();
    ship.one(click(3, 1));
    ship.one(key(Button::Rush));
    ship.wait_until(|ship| ship.record.wave() == 4);
    let [whole, continued] = [ship.clone(), ship.continued()].map(|mut ship| {
        ship.wait_until(|ship| ship.decided().is_some());
        (ship.scene(One).ending, ship.tally(One), ship.played())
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
