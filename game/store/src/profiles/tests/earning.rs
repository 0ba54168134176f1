//! What games leave in a profile: goals reached, entries of the codex, difficulties, assists and equipment.

use tandem_sim::altair::Map;
use tandem_sim::{
    Assist, Bots, Career, CustomMap, Difficulty, Game, Input, Mode, Outcome, Party, Picks, PlayerId, Setup,
    Ticks,
};

use super::{WON, fresh, store};
use crate::profiles::saving::MatchRows;
use crate::storage::lock;
use crate::testing::identity;

/// As long as `tandem-headless balance` lets a game last.
const AN_HOUR: Ticks = Ticks(3600 * Ticks::PER_SECOND);

fn alone(seed: u64, difficulty: Difficulty) -> Game {
    let picks = [Picks::default().with(Difficulty::QUESTION, &difficulty.answer()), Picks::default()];
    Game::new(&Setup { picks, ..Setup::new(Mode::Cuscuta, seed, 1, Party::Solo) }).unwrap()
}

fn played_out(mut game: Game, bot: &str) -> Game {
    let mut bots = Bots::named(game.setup(), [bot; 2]).unwrap();
    while game.outcome().is_none() && game.tick() < AN_HOUR {
        bots.step(&mut game);
    }
    game
}

/// In how many of a new profile's first ten runs `novice` earns something.
fn runs_that_earn(difficulty: Difficulty, first_seed: u64) -> usize {
    let (_folder, profiles, id) = fresh();
    let mut career = Career::default();
    let earns = |&seed: &u64| {
        store(&profiles, id, &seed.to_string(), &played_out(alone(seed, difficulty), "novice"));
        let before = std::mem::replace(&mut career, profiles.career(id, Mode::Cuscuta).unwrap());
        !career.earned_since(&before, Mode::Cuscuta).is_empty()
    };
    (first_seed..first_seed + 10).filter(earns).count()
}

#[test]
fn a_novice_earns_something_in_most_of_its_first_ten_runs() {
    let runs = runs_that_earn(Difficulty::Normal, 0);
    assert!(runs > 5, "{runs}");
}

#[test]
#[ignore = "it plays 200 runs"]
fn ten_novices_earn_something_in_most_of_their_first_ten_runs() {
    for difficulty in [Difficulty::Easy, Difficulty::Normal] {
        let runs: Vec<_> = (0..10).map(|profile| runs_that_earn(difficulty, 10 * profile)).collect();
        println!("{difficulty:?}: {runs:?}");
        assert!(runs.iter().sum::<usize>() > 5 * runs.len(), "{difficulty:?}: {runs:?}");
    }
}

#[test]
fn a_lost_run_is_stored_with_its_difficulty_and_assist_and_what_it_earned_outlasts_its_counts() {
    let (_folder, profiles, id) = fresh();
    let mut game = alone(1, Difficulty::Challenge(1));
    for assist in [Assist::Some, Assist::Off] {
        game.step([Input::default().with_assist(Some(assist)); 2]);
    }
    let game = played_out(game, "novice");
    store(&profiles, id, "a", &game);
    let [past] = &profiles.history(id, Mode::Cuscuta, 9).unwrap()[..] else { panic!("not one game") };
    assert_eq!(
        (past.outcome, past.difficulty, past.is_assisted),
        (Outcome::Lost, Difficulty::Challenge(1), true)
    );
    let earned =
        || profiles.career(id, Mode::Cuscuta).unwrap().earned_since(&Career::default(), Mode::Cuscuta);
    let at_first = earned();
    lock(&profiles.connection).execute("DELETE FROM counts", []).unwrap();
    assert!(!at_first.is_empty() && earned() == at_first);
}

#[test]
fn a_run_that_is_left_undecided_has_added_to_the_codex() {
    let (_folder, profiles, id) = fresh();
    let mut game = alone(1, Difficulty::Normal);
    (0..60).for_each(|_| game.step(Default::default()));
    store(&profiles, id, "a", &game);
    let career = profiles.career(id, Mode::Cuscuta).unwrap();
    assert!(
        career.games == 0 && career.met.contains("cuscuta/sword") && !career.met.contains("cuscuta/corolla")
    );
}

#[test]
fn equipment_is_kept_for_each_player_and_never_exceeds_the_stars() {
    let (_folder, profiles, id) = fresh();
    store(&profiles, id, "a", &WON.0);
    let set_stars =
        |stars: u8| lock(&profiles.connection).execute("UPDATE games SET stars = ?", [stars]).unwrap();
    let kept = || profiles.career(id, Mode::Altair).unwrap().equipment;
    let [cryo, surge] = ["cryo", "surge"].map(|it| Picks::default().with("ability", it));
    let greedy = surge.clone().with("laser_branches", "pulse_cutter").with("assist", "full");
    profiles.equip(id, Mode::Altair, &[cryo.clone(), greedy]).unwrap();
    set_stars(3);
    assert_eq!(kept(), [cryo, surge]);
    set_stars(2);
    assert_eq!(kept(), <[Picks; 2]>::default());
}

#[test]
fn a_win_on_a_map_of_ones_own_opens_no_difficulty() {
    let mule = include_str!("../../../../../assets/maps/altair/1-mule.toml");
    let own = CustomMap::Altair(Map::parse("mule", mule).unwrap());
    let (won, tally) = (&WON.0, WON.0.tally(PlayerId::One).unwrap());
    let opened = [Some(own), None].map(|map| {
        let (_folder, profiles, id) = fresh();
        let game = Game::new(&Setup { map, ..won.setup().clone() }).unwrap();
        MatchRows { database: &lock(&profiles.connection), profile: id, identity: &identity("a"), now: 0 }
            .add_tally(&game, &tally, None)
            .unwrap();
        !profiles.career(id, Mode::Altair).unwrap().unlocks.is_empty()
    });
    assert_eq!(opened, [false, true]);
}
