//! Who plays the tests' games: bots by themselves, or the best bots with now and then anything at all.

#![allow(dead_code, reason = "each test program uses its own part")]

use rand_pcg::{Pcg32, rand_core::Rng};
use tandem_sim::{Bots, Button, Game, Input, Mode, Picks, PlayerId, Setup};

/// The game once the bots of these names have decided it.
pub(crate) fn play_out(setup: &Setup, bots: [&str; 2]) -> Game {
    play_on(Game::new(setup).unwrap(), bots, |_| {})
}

/// The same from any tick, with a look at the game before each step.
pub(crate) fn play_on(mut game: Game, bots: [&str; 2], mut watch: impl FnMut(&Game)) -> Game {
    let longest_seconds = if game.setup().mode == Mode::Outbreak { 900 } else { 1800 };
    let mut bots = Bots::named(game.setup(), bots).unwrap();
    while game.outcome().is_none() {
        assert!(game.tick().seconds() < longest_seconds, "{:?} does not end", game.setup());
        watch(&game);
        bots.step(&mut game);
    }
    game
}

pub(crate) fn figure(game: &Game, name: &str) -> u32 {
    game.balance_figures().into_iter().find(|&(known, _)| known == name).unwrap().1
}

/// Answers to a mode's first few questions, which differ between the seats and from each `turn` to the next.
pub(crate) fn varied_picks(mode: Mode, questions: usize, turn: usize) -> [Picks; 2] {
    PlayerId::BOTH.map(|seat| {
        mode.questions().iter().take(questions).fold(Picks::default(), |picks, question| {
            picks.with(question.name, question.answers[(turn + seat.index()) % question.answers.len()].name)
        })
    })
}

pub(crate) struct Players {
    bots: Bots,
    random: Pcg32,
    /// What each holds in its bot's place, and for how many more ticks.
    whims: [(Input, u32); 2],
}

impl Players {
    pub(crate) fn of(game: &Game, seed: u64) -> Self {
        let bots = Bots::skilled(&Setup { seed, ..game.setup().clone() });
        Self { bots, random: Pcg32::new(seed, 0), whims: Default::default() }
    }

    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        self.random.next_u32() % bound
    }

    pub(crate) fn inputs(&mut self, game: &Game) -> [Input; 2] {
        let mut inputs = self.bots.inputs(game);
        for &seat in game.setup().party.seats() {
            if self.below(600) == 0 {
                self.whims[seat] = (self.any_input(), self.below(30));
            }
            if let (whim, left @ 1..) = &mut self.whims[seat] {
                (inputs[seat], *left) = (*whim, *left - 1);
            }
        }
        inputs
    }

    /// Never Pause, which no bot would undo.
    fn any_input(&mut self) -> Input {
        let bytes = self.random.next_u64().to_le_bytes();
        let (input, _): (Input, _) =
            bincode::serde::decode_from_slice(&bytes, bincode::config::standard()).unwrap();
        input.with(Button::Pause, false)
    }
}
