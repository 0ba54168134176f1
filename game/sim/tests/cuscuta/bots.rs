//! Whole runs played by bots.

use tandem_sim::{Bot, Game, Input, Mode, Outcome, Party, PlayerId, Setup, Ticks};

const AN_HOUR: Ticks = Ticks(60 * 60 * Ticks::PER_SECOND);

/// Plays a run out. Every `shift`, the game is saved and loaded and new bots take over.
fn play(seed: u64, level: u32, party: Party, bot: &str, shift: Ticks) -> Option<Outcome> {
    let mut game = Game::new(&Setup::new(Mode::Cuscuta, seed, level, party)).unwrap();
    while game.outcome().is_none() && game.tick() < AN_HOUR {
        game = Game::from_bytes(&game.to_bytes()).unwrap();
        let mut bots = PlayerId::BOTH.map(|seat| Bot::named(Mode::Cuscuta, bot, seed, seat).unwrap());
        let relief = game.tick() + shift;
        while game.outcome().is_none() && game.tick() < relief {
            let mut inputs = [Input::default(); 2];
            for &seat in party.seats() {
                inputs[seat.index()] = bots[seat.index()].input(&game.view(seat));
            }
            game.step(inputs);
        }
    }
    game.outcome()
}

#[test]
fn skilled_bots_can_win_a_whole_run_alone_and_as_a_pair() {
    for party in [Party::Solo, Party::Pair] {
        let mut outcomes =
            (0..12).map(|seed| play(seed, 1, party, "skilled", AN_HOUR).expect("a run got stuck"));
        assert!(outcomes.any(|outcome| outcome == Outcome::Won), "{party:?}");
    }
}

#[test]
fn every_style_carries_on_from_any_snapshot() {
    for (seed, bot) in (0..).zip(["runner", "fighter", "sneak", "skilled"]) {
        for (level, party) in [(2, Party::Solo), (3, Party::Pair)] {
            assert_ne!(play(seed, level, party, bot, Ticks(1_997)), None, "{bot} in {party:?}");
        }
    }
}

#[test]
fn an_idle_bot_neither_wins_nor_comes_to_harm() {
    assert_eq!(play(1, 1, Party::Solo, "idle", AN_HOUR), None);
}
