//! The same seed and the same inputs give the same game, however it is saved, loaded or rolled back.
//!
//! Run with `cargo test -p tandem-tests --test determinism`. Every test covers every mode.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tandem_match::Tandem;
use tandem_netcode::{Driver, Failure, Lifecycle, LocalSession, MatchSettings, Phase, Simulation, Tick};
use tandem_sim::{Bots, Button, Game, Input, Mode, Party, Picks, Question, Setup};
use tandem_tests::{Alteration, Altered};

const MINUTE: u32 = 3600;

/// Each seed has the next level, and the next answer to each of the mode's questions.
fn setups(seeds: u32) -> impl Iterator<Item = Setup> {
    let setup = |mode: Mode, seed: u32| {
        let party = if seed % 3 == 2 { Party::Solo } else { Party::Pair };
        let picks = [1, 2].map(|stride| {
            mode.questions().iter().fold(Picks::default(), |picks, Question { name, answers, .. }| {
                picks.with(name, answers[(seed * stride) as usize % answers.len()].name)
            })
        });
        Setup { picks, ..Setup::new(mode, seed.into(), seed % mode.levels() + 1, party) }
    };
    Mode::ALL.iter().flat_map(move |&mode| (0..seeds).map(move |seed| setup(mode, seed)))
}

/// What both seats hold on the next tick.
type Players = Box<dyn FnMut(&Game) -> [Input; 2]>;

fn skilled_bots(setup: &Setup) -> Players {
    let mut bots = Bots::skilled(setup);
    Box::new(move |game| bots.inputs(game))
}

/// Anything at all, each held for some ticks, with the cursor on or near Altair's hull. They never pause, or
/// half of the game would not be played.
fn mashers(setup: &Setup) -> Players {
    let (mut dice, mut held) = (fastrand::Rng::with_seed(setup.seed), [Input::default(); 2]);
    Box::new(move |_| {
        if dice.u8(..8) == 0 {
            let buttons = [dice.u8(..) & dice.u8(..), dice.u8(..) & dice.u8(..)];
            let any = serde_json::json!({
                "buttons": buttons, "heading": dice.u8(..), "aim": dice.u8(..),
                "slot": dice.u8(..6), "cursor": [dice.u8(..18), dice.u8(..23)], "aside": dice.u8(..),
            });
            let input: Input = serde_json::from_value(any).unwrap();
            held[dice.usize(..2)] = input.with(Button::Pause, false);
        }
        held
    })
}

/// Bots who lead the way into new rooms, and lose their heads for one second in four.
fn bots_and_mashers(setup: &Setup) -> Players {
    let (mut bots, mut mashers) = (skilled_bots(setup), mashers(setup));
    Box::new(move |game| if game.tick().seconds() % 4 == 3 { mashers(game) } else { bots(game) })
}

/// The inputs of a game, each with the checksum that it led to.
fn record(setup: &Setup, mut players: Players, ticks: u32) -> Vec<([Input; 2], u64)> {
    let mut game = Game::new(setup).unwrap();
    let play_tick = |_| {
        let inputs = players(&game);
        game.step(inputs);
        (inputs, game.checksum())
    };
    (0..ticks).map(play_tick).collect()
}

/// Plays in a real GGRS sync-test session, and gives the last game and how many rooms were generated.
fn sync_test<S>(setup: &Setup, mut players: Players, ticks: u32) -> Result<(Game, usize), Failure>
where
    S: Simulation<State = Game, Input = Input, Setup = Setup>,
{
    let settings = MatchSettings { setup: setup.clone(), tick_limit: Some(Tick(ticks)) };
    let mut lifecycle = Lifecycle::<S>::local(settings, LocalSession::SyncTest)?;
    let (mut driver, mut rooms) = (Driver::default(), 0);
    loop {
        driver.apply(lifecycle.poll(Duration::ZERO));
        driver.tick(&mut lifecycle, |_, game| players(game));
        driver.report(&mut lifecycle, |confirmed| {
            for event in confirmed.state.events() {
                let event: serde_json::Value = event.to_string().parse().unwrap();
                rooms += usize::from(event["event"] == "room_generated");
            }
        });
        let status = lifecycle.status();
        match (status.phase, status.finished) {
            (Phase::Failed(failure), _) => return Err(failure),
            (_, Some(finished)) => return Ok((finished.state.clone(), rooms)),
            _ => {}
        }
    }
}

#[test]
fn the_same_seed_and_inputs_give_the_same_checksums_with_or_without_saving_and_reloading() {
    for setup in setups(6) {
        let [mut again, mut reloaded] = [(); 2].map(|()| Game::new(&setup).unwrap());
        for (inputs, checksum) in record(&setup, bots_and_mashers(&setup), MINUTE) {
            if reloaded.tick().0.is_multiple_of(37) {
                reloaded = Game::from_bytes(&reloaded.to_bytes()).unwrap();
            }
            again.step(inputs);
            reloaded.step(inputs);
            let checksums = [&again, &reloaded].map(Game::checksum);
            assert_eq!(checksums, [checksum; 2], "{setup:?} at {:?}", again.tick());
        }
    }
}

#[test]
fn another_seed_or_other_inputs_give_another_checksum() {
    for setup in setups(1) {
        let other = Setup { seed: 99, ..setup.clone() };
        let last_checksum = |setup, players| record(setup, players, 120).pop().unwrap().1;
        let original = last_checksum(&setup, mashers(&setup));
        assert_ne!(last_checksum(&other, mashers(&setup)), original);
        assert_ne!(last_checksum(&setup, mashers(&other)), original);
    }
}

#[test]
fn sync_test_passes_over_random_inputs() {
    for setup in setups(3) {
        for players in [mashers, bots_and_mashers] {
            let outcome = sync_test::<Tandem>(&setup, players(&setup), MINUTE / 2);
            outcome.unwrap_or_else(|failure| panic!("{setup:?}: {failure}"));
        }
    }
}

#[test]
fn sync_test_passes_over_bot_play_across_room_generation_and_changes_nothing() {
    for setup in setups(3) {
        // One guarded room can take a careful bot most of a minute.
        let ticks = if setup.mode == Mode::Cuscuta { 2 * MINUTE } else { MINUTE };
        let outcome = sync_test::<Tandem>(&setup, skilled_bots(&setup), ticks);
        let (game, rooms) = outcome.unwrap_or_else(|failure| panic!("{setup:?}: {failure}"));
        assert!(setup.mode != Mode::Cuscuta || rooms >= 2, "{setup:?}: only {rooms} rooms were generated");
        let figures = game.balance_figures();
        let has_fought = figures.iter().any(|&(name, share)| name.ends_with("_damage_percent") && share > 0);
        assert!(setup.mode != Mode::Altair || has_fought, "{setup:?}: no tower has fired");
        assert_eq!(game.checksum(), record(&setup, skilled_bots(&setup), game.tick().0).pop().unwrap().1);
    }
}

/// The real rules, except that tick 100 depends on something that no snapshot holds.
struct Faulty;

impl Alteration for Faulty {
    fn inputs(game: &Game, [first, second]: [Input; 2]) -> [Input; 2] {
        static OUTSIDE_THE_GAME: AtomicBool = AtomicBool::new(false);
        let crouches = game.tick().0 == 99 && OUTSIDE_THE_GAME.fetch_not(Ordering::Relaxed);
        [first.with(Button::Crouch, crouches), second]
    }
}

#[test]
fn sync_test_catches_a_planted_fault_and_names_its_tick_and_field() {
    for setup in setups(1) {
        let failure = sync_test::<Altered<Faulty>>(&setup, skilled_bots(&setup), 200).unwrap_err();
        let Failure::SyncTestMismatch { tick, field } = &failure else { panic!("{failure}") };
        assert_eq!(*tick, Tick(100));
        assert!(field.contains("held") && field.contains("buttons"), "{failure}");
    }
}
