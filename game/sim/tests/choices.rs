//! Difficulties and assists, through pauses, saves and rematches.

use serde_json::json;
use tandem_sim::Party::{Pair, Solo};
use tandem_sim::PlayerId::{One, Two};
use tandem_sim::{Assist, Button, Checkpoint, Difficulty, Game, Input, Mode, Party, Picks, PlayerId, Setup};

fn game_with(party: Party, picks: Picks) -> Game {
    Game::new(&Setup { picks: [picks, Picks::default()], ..Setup::new(Mode::Cuscuta, 1, 1, party) }).unwrap()
}

fn from_checkpoint(game: &Game, seat: PlayerId) -> Game {
    let read: Checkpoint = serde_json::from_value(json!(game.checkpoint(seat))).unwrap();
    Game::new(&read.setup(Pair)).unwrap()
}

fn asking(assist: Assist) -> [Input; 2] {
    [Input::default(), Input::default().with_assist(Some(assist))]
}

fn assists(setup: &Setup) -> [Assist; 2] {
    PlayerId::BOTH.map(|seat| setup.assist(seat).unwrap())
}

#[test]
fn either_seats_checkpoint_comes_back_at_its_difficulty_in_every_mode() {
    for &mode in Mode::ALL {
        let answers = mode.question("difficulty").unwrap().answers;
        for (difficulty, answer) in Difficulty::all().zip(answers) {
            let picks = [Picks::default().with("difficulty", answer.name), Picks::default()];
            let game = Game::new(&Setup { picks, ..Setup::new(mode, 1, 1, Pair) }).unwrap();
            for seat in PlayerId::BOTH {
                assert_eq!(from_checkpoint(&game, seat).setup().difficulty(), Some(difficulty), "{mode}");
            }
        }
    }
}

#[test]
fn a_checkpoint_that_names_no_difficulty_is_hard_but_a_buggy_keeps_its_colour() {
    let resumed = |mode: &str, picks| {
        let old = json!({ "mode": mode, "seed": 1, "level": 1, "picks": [picks, picks] });
        let old: Checkpoint = serde_json::from_value(old).unwrap();
        Game::new(&old.setup(Solo)).unwrap().setup().difficulty()
    };
    for mode in Mode::ALL.iter().filter(|&&mode| mode != Mode::Racers) {
        assert_eq!(resumed(mode.name(), json!({})), Some(Difficulty::Hard), "{mode}");
    }
    let colours = [json!({ "colour": "green" }), json!({}), json!({ "colour": "orange" })];
    let kept = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(Some);
    assert_eq!(colours.map(|picks| resumed("racers", picks)), kept);
}

#[test]
fn an_assist_that_is_asked_for_in_a_pause_is_the_game_that_began_with_it() {
    let mut changed = game_with(Pair, Picks::default());
    let picks = [Picks::default(), Picks::default().with("assist", "full")];
    let mut begun = Game::new(&Setup { picks, ..changed.setup().clone() }).unwrap();
    let paused = asking(Assist::Full).map(|input| input.with(Button::Pause, true));
    [&mut changed, &mut begun].into_iter().for_each(|game| game.step(paused));
    assert_eq!(changed.first_difference(&begun), None);
    assert!(!changed.was_assisted(), "nothing has been played with it");
}

#[test]
fn an_assist_outlasts_its_input_a_snapshot_a_checkpoint_and_a_rematch() {
    let mut game = game_with(Pair, Picks::default());
    game.step(asking(Assist::Some));
    game.step(Default::default());
    let game = Game::from_bytes(&game.to_bytes()).unwrap();
    for setup in [game.setup(), from_checkpoint(&game, One).setup(), &game.next_setup()] {
        assert_eq!(assists(setup), [Assist::Off, Assist::Some]);
    }
    for swapped in [game.resumed(Two, Pair), from_checkpoint(&game, Two)] {
        assert_eq!(assists(swapped.setup()), [Assist::Some, Assist::Off]);
    }
}

#[test]
fn a_run_stays_assisted_once_the_assist_is_off_and_its_rematch_does_not() {
    let mut game = game_with(Pair, Picks::default());
    game.step(asking(Assist::Full));
    game.step(asking(Assist::Off));
    let resumed = from_checkpoint(&game, One);
    assert!(game.was_assisted() && resumed.was_assisted());
    assert!(!Game::new(&resumed.next_setup()).unwrap().was_assisted());
}

#[test]
fn a_mode_without_assists_takes_no_notice_of_one() {
    let mut game = Game::new(&Setup::new(Mode::Outbreak, 1, 1, Pair)).unwrap();
    game.step(asking(Assist::Full));
    assert!(!game.was_assisted() && game.setup().check().is_ok());
}

#[test]
fn whoever_joins_a_lone_run_has_another_role_and_colour_and_no_assist() {
    for (role, colour) in [("scout", "cyan"), ("medic", "lime"), ("bruiser", "ink")] {
        // As `--pick` gives them, to both seats.
        let own = Picks::default().with("role", role).with("colour", colour).with("assist", "full");
        let alone = Game::new(
            &Setup { picks: [own.clone(), own], ..Setup::new(Mode::Cuscuta, 1, 1, Solo) }
                .with_empty_seat_readied(),
        )
        .unwrap();
        for joined in [alone.resumed(One, Pair), from_checkpoint(&alone, One)] {
            let setup = joined.setup();
            for question in ["role", "colour"].map(|name| Mode::Cuscuta.question(name).unwrap()) {
                assert_ne!(setup.answer_index(question, One), setup.answer_index(question, Two), "{role}");
            }
            assert_eq!(assists(setup), [Assist::Full, Assist::Off]);
        }
    }
}
