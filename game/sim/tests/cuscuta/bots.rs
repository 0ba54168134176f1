//! Whole floors played by bots.

use tandem_sim::{Bot, Game, Input, Mode, Outcome, Party, PlayerId, Setup, Ticks};

const TWENTY_MINUTES: Ticks = Ticks(20 * 60 * Ticks::PER_SECOND);

/// Plays a floor out. Every `shift`, the game is saved and loaded and new bots take over.
fn play(seed: u64, party: Party, bot: &str, shift: Ticks) -> Option<Outcome> {
    let mut game = Game::new(&Setup::new(Mode::Cuscuta, seed, 1, party)).unwrap();
    while game.outcome().is_none() && game.tick() < TWENTY_MINUTES {
        game = Game::from_bytes(&game.to_bytes()).unwrap();
        let mut bots = PlayerId::BOTH.map(|seat| Bot::named(Mode::Cuscuta, bot, seed, seat).unwrap());
        for _ in 0..shift.0 {
            let mut inputs = [Input::default(); 2];
            party
                .seats()
                .iter()
                .for_each(|&seat| inputs[seat.index()] = bots[seat.index()].input(&game.view(seat)));
            game.step(inputs);
            if game.outcome().is_some() {
                break;
            }
        }
    }
    game.outcome()
}

#[test]
#[ignore = "the bots know only the first floor"]
fn two_skilled_bots_win_most_floors_and_get_stuck_on_none() {
    let outcomes: Vec<_> = (0..12).map(|seed| play(seed, Party::Pair, "skilled", TWENTY_MINUTES)).collect();
    assert!(!outcomes.contains(&None), "{outcomes:?}");
    assert!(outcomes.iter().filter(|&&outcome| outcome == Some(Outcome::Won)).count() > 6, "{outcomes:?}");
}

#[test]
#[ignore = "the bots know only the first floor"]
fn skilled_bots_carry_on_from_any_snapshot() {
    for party in [Party::Solo, Party::Pair] {
        assert_ne!(play(1, party, "skilled", Ticks(997)), None);
    }
}

#[test]
fn an_idle_bot_neither_wins_nor_comes_to_harm() {
    assert_eq!(play(1, Party::Solo, "idle", TWENTY_MINUTES), None);
}
