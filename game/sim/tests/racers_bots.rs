//! RIC Racers as its bots play it. `tandem-headless balance` measures the full bands.

mod players;

use std::collections::BTreeSet;

use players::{figure, play_on, play_out};
use tandem_sim::{Game, Mode, Outcome, Party, Picks, PlayerId, Setup};

/// How long `bot` lasts against the computer on the first `seeds` seeds, in seconds, the shortest first.
fn escapes(bot: &str, level: u32, colour: &str, seeds: u64) -> Vec<u32> {
    let picks = Mode::Racers.with_colour_as_difficulty(Picks::default().with("colour", colour)).unwrap();
    let picks = [picks, Picks::default()];
    let setup = |seed| Setup { picks: picks.clone(), ..Setup::new(Mode::Racers, seed, level, Party::Solo) };
    let mut escapes: Vec<_> =
        (0..seeds).map(|seed| figure(&play_out(&setup(seed), [bot; 2]), "escape_seconds")).collect();
    escapes.sort();
    escapes
}

#[test]
fn skilled_drives_laps_on_every_map_and_outscores_circling_many_times_over() {
    for level in 1..=4 {
        let setup = Setup::new(Mode::Racers, 1, level, Party::Solo);
        let [skilled, circler] = ["skilled", "circler"].map(|bot| play_out(&setup, [bot; 2]));
        assert!(figure(&skilled, "laps") > 0, "level {level}");
        assert!(figure(&skilled, "score") > 5 * figure(&circler, "score"), "level {level}");
    }
}

#[test]
fn skilled_drives_either_car_and_beats_an_idle_rival_from_either_seat() {
    for (bots, winner) in [(["skilled", "idle"], PlayerId::One), (["idle", "skilled"], PlayerId::Two)] {
        let game = play_out(&Setup::new(Mode::Racers, 1, 4, Party::Pair), bots);
        assert_eq!(game.tally(winner).unwrap().outcome, Outcome::Won);
        assert_eq!(game.tally(winner.partner()).unwrap().outcome, Outcome::Lost);
    }
}

#[test]
fn the_tutorial_can_be_driven_through_every_lesson() {
    let mut lessons = BTreeSet::new();
    let game = play_on(Game::new(&Setup::tutorial(Mode::Racers)).unwrap(), ["skilled"; 2], |game| {
        lessons.extend(game.scene(PlayerId::One).lesson.map(|lesson| lesson.number));
    });
    assert_eq!((game.outcome(), lessons), (Some(Outcome::Won), (1..=5).collect()));
    assert!(game.tick().seconds() < 120, "it took {} s", game.tick().seconds());
}

#[test]
fn in_a_sample_skilled_often_lasts_two_minutes_and_the_others_hardly_ever() {
    let lasted = |bot| escapes(bot, 1, "blue", 32).into_iter().filter(|&seconds| seconds >= 120).count();
    let [skilled, idle, circler] = ["skilled", "idle", "circler"].map(lasted);
    // A true rate of 40%, 70% or 5% stays within its bound in 99 samples of 100.
    assert!((7..=28).contains(&skilled) && idle.max(circler) <= 5, "{skilled}, {idle} and {circler} of 32");
}

#[test]
fn in_a_sample_the_median_escape_falls_with_later_maps_and_harder_colours() {
    let median = |level, colour| escapes("skilled", level, colour, 15)[7];
    let maps = [1, 2, 3, 4].map(|level| median(level, "blue"));
    let colours = [median(1, "green"), maps[0], median(1, "orange")];
    // Such a median is out by some 10 s, which is all that parts some maps from the next.
    // So maps two apart are compared.
    assert!(maps[0] > maps[2] && maps[1] > maps[3], "{maps:?}");
    assert!(colours.is_sorted_by(|easier, harder| easier > harder), "{colours:?}");
}

#[test]
fn in_a_sample_the_novice_mostly_lasts_a_minute_on_easy_and_about_half_the_time_on_normal() {
    for party in [Party::Solo, Party::Pair] {
        let lasts = |difficulty, seed| {
            let picks = [Picks::default().with("difficulty", difficulty), Picks::default()];
            let setup = Setup { picks, ..Setup::new(Mode::Racers, seed, 1, party) };
            figure(&play_out(&setup, ["novice"; 2]), "lasted_60_s")
        };
        let [easy, normal] = ["easy", "normal"].map(|it| (0..16).map(|seed| lasts(it, seed)).sum::<u32>());
        // A true rate of 80%, 40% or 70% stays within its bound in 99 samples of 100.
        assert!(
            easy >= 9 && (2..=15).contains(&normal) && easy > normal,
            "{party:?}: {easy} and {normal} of 16"
        );
    }
}
