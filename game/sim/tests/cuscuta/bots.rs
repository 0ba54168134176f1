//! Whole runs played by bots, and a sample of each balance band.

use std::{collections::BTreeMap, ops::RangeInclusive, sync::LazyLock};

use tandem_sim::{Bots, Game, Input, Mode, Outcome, Party, Picks, Setup, Ticks};

const AN_HOUR: Ticks = Ticks(60 * 60 * Ticks::PER_SECOND);

/// Plays until the game is decided, or until `end`, with bots that start cold.
fn play(game: &mut Game, names: &[&str], end: Ticks) {
    let mut bots = Bots::named(game.setup(), [names[0], names[names.len() - 1]]).unwrap();
    while game.outcome().is_none() && game.tick() < end {
        bots.step(game);
    }
}

/// The sums of the figures of the first few seeds' runs, with `runs`, `wins` and `seconds_won`.
type Totals = BTreeMap<&'static str, u32>;

fn setup(difficulty: &str, party: Party) -> Setup {
    let picks = [Picks::default().with("difficulty", difficulty), Picks::default()];
    Setup { picks, ..Setup::new(Mode::Cuscuta, 0, 1, party) }
}

fn sample(bots: &[&str], difficulty: &str, runs: u64) -> Totals {
    sample_of(&setup(difficulty, if bots.len() == 2 { Party::Pair } else { Party::Solo }), bots, runs)
}

fn pinned(bot: &str, bar: u8, runs: u64) -> Totals {
    sample_of(&Setup { pinned_carnage: Some(bar), ..setup("hard", Party::Solo) }, &[bot], runs)
}

fn sample_of(setup: &Setup, bots: &[&str], runs: u64) -> Totals {
    let mut totals = Totals::new();
    for seed in 0..runs {
        let mut game = Game::new(&Setup { seed, ..setup.clone() }).unwrap();
        play(&mut game, bots, AN_HOUR);
        let won = u32::from(game.outcome().unwrap_or_else(|| panic!("seed {seed} is stuck")) == Outcome::Won);
        let own = [("runs", 1), ("wins", won), ("seconds_won", won * game.tick().seconds())];
        for (name, count) in game.balance_figures().into_iter().chain(own) {
            *totals.entry(name).or_default() += count;
        }
    }
    totals
}

static RUNNER: LazyLock<Totals> = LazyLock::new(|| sample(&["runner"], "hard", 16));
static FIGHTER: LazyLock<Totals> = LazyLock::new(|| sample(&["fighter"], "hard", 8));
static SNEAK: LazyLock<Totals> = LazyLock::new(|| sample(&["sneak"], "hard", 8));
static SKILLED: LazyLock<Totals> = LazyLock::new(|| sample(&["skilled"], "hard", 8));
static PAIR: LazyLock<Totals> = LazyLock::new(|| sample(&["skilled"; 2], "hard", 6));

/// Requires a share to be in a band of percentages, give or take two standard errors of so small a sample.
#[track_caller]
fn assert_share(part: u32, whole: u32, band: RangeInclusive<u32>) {
    let error = |percent: u32| 2 * (percent * (100 - percent) / whole).isqrt();
    let (least, most) = band.into_inner();
    let allowed = least.saturating_sub(error(least))..=most + error(most);
    assert!(allowed.contains(&(100 * part / whole)), "{part} of {whole} is not {allowed:?}%");
}

#[test]
fn each_style_wins_about_as_often_as_it_should() {
    for (totals, band) in [(&RUNNER, 0..=10), (&FIGHTER, 15..=50), (&SNEAK, 15..=50), (&SKILLED, 45..=80)] {
        assert_share(totals["wins"], totals["runs"], band);
    }
}

/// A lead of ten points is far too fine for eight runs each. One that is missing altogether is not.
#[test]
fn skilled_wins_no_less_than_either_half_of_its_style() {
    assert!(SKILLED["wins"] >= FIGHTER["wins"].max(SNEAK["wins"]).max(1));
}

#[test]
fn a_pair_can_win_and_has_it_no_easier_than_one() {
    assert_share(PAIR["wins"], PAIR["runs"], 35..=75);
    assert_share(PAIR["wins"], PAIR["runs"], 0..=100 * SKILLED["wins"] / SKILLED["runs"]);
    assert!(PAIR["wins"] > 0);
}

#[test]
fn a_win_takes_20_to_35_minutes() {
    let total = |name| [&SNEAK, &SKILLED, &PAIR].iter().map(|totals| totals[name]).sum::<u32>();
    assert!((20..=35).contains(&(total("seconds_won") / total("wins") / 60)));
}

#[test]
fn no_enemy_causes_much_more_than_a_third_of_deaths() {
    let total = |name| [&RUNNER, &FIGHTER, &SNEAK, &SKILLED, &PAIR].iter().map(|all| all[name]).sum::<u32>();
    let worst = RUNNER.keys().filter(|name| name.starts_with("killed_by_")).map(total).max().unwrap();
    assert_share(worst, total(&"runs") - total(&"wins"), 0..=35);
}

#[test]
fn a_sneak_escapes_half_of_its_detections() {
    assert_share(SNEAK["escapes"], SNEAK["times_spotted"], 50..=100);
}

#[test]
fn a_sneak_crosses_rooms_unseen_at_a_high_bar_and_not_at_a_low_one() {
    for (bar, band) in [(10, 0..=25), (90, 70..=100)] {
        let totals = pinned("sneak", bar, 3);
        assert_share(totals["unseen_crossings"], totals["rooms_crossed"], band);
    }
}

#[test]
fn a_fighter_loses_twice_the_health_at_a_high_bar() {
    let [low, high] = [10, 90].map(|bar| {
        let totals = pinned("fighter", bar, 5);
        100 * (totals["half_hearts_lost"] - totals["half_hearts_lost_in_arenas"]) / totals["rooms_grown"]
    });
    // An eighth is allowed for so few runs.
    assert!(4 * high >= 7 * low, "{low} and {high} half hearts in a hundred rooms");
}

#[test]
fn two_fighters_keep_the_bar_high() {
    let totals = sample(&["fighter"; 2], "hard", 3);
    assert_share(totals["rooms_grown_at_high_bar"], totals["rooms_grown"], 70..=100);
}

#[test]
fn a_pairs_bar_moves_both_ways() {
    let sneaks = sample(&["sneak"; 2], "normal", 2);
    assert_share(sneaks["rooms_grown_at_low_bar"], sneaks["rooms_grown"], 35..=100);
    assert_share(PAIR["rooms_grown_at_low_bar"], PAIR["rooms_grown"], 12..=100);
    assert_share(PAIR["rooms_grown_at_high_bar"], PAIR["rooms_grown"], 12..=45);
}

#[test]
fn a_novice_wins_most_easy_runs_some_normal_ones_and_hardly_a_hard_one() {
    for (difficulty, band) in [("easy", 70..=100), ("normal", 20..=45), ("hard", 0..=5)] {
        assert_share(sample(&["novice"], difficulty, 8)["wins"], 8, band);
    }
}

#[test]
fn the_last_challenge_beats_most_skilled_pairs() {
    assert_share(sample(&["skilled"; 2], "challenge_10", 6)["wins"], 6, 2..=15);
}

/// As a person does who stops to read, to think or to answer the door.
#[test]
fn the_bot_stays_by_a_novice_who_keeps_stopping() {
    for seed in 0..4 {
        let mut game = Game::new(&Setup { seed, ..setup("normal", Party::Pair) }).unwrap();
        let mut bots = Bots::named(game.setup(), ["novice", "skilled"]).unwrap();
        while game.outcome().is_none() && game.tick().seconds() < 600 {
            let ([person, bot], has_stopped) = (bots.inputs(&game), game.tick().seconds() % 40 >= 25);
            game.step([if has_stopped { Input::default() } else { person }, bot]);
        }
        let figures = Totals::from_iter(game.balance_figures());
        assert!(figures["rooms_grown"] >= 3, "seed {seed}");
        assert_eq!(figures["second_seat_rooms_opened_alone"], 0, "seed {seed}");
        assert!(50 * figures["seconds_apart"] <= figures["seconds"], "seed {seed}: {figures:?}");
    }
}

#[test]
fn every_style_carries_on_from_any_snapshot() {
    for (seed, bot) in (0..).zip(["runner", "fighter", "sneak", "skilled", "novice"]) {
        for (level, party) in [(2, Party::Solo), (3, Party::Pair)] {
            let mut game = Game::new(&Setup::new(Mode::Cuscuta, seed, level, party)).unwrap();
            while game.outcome().is_none() {
                assert!(game.tick() < AN_HOUR, "{bot} in {party:?}");
                game = Game::from_bytes(&game.to_bytes()).unwrap();
                let relief = game.tick() + Ticks(1_997);
                play(&mut game, &[bot], relief);
            }
        }
    }
}

#[test]
fn an_idle_bot_neither_wins_nor_comes_to_harm() {
    let mut game = Game::new(&Setup::new(Mode::Cuscuta, 1, 1, Party::Solo)).unwrap();
    play(&mut game, &["idle"], AN_HOUR);
    assert_eq!(game.outcome(), None);
}
