//! Two seats' inputs: the best bots', and now and then anything at all.

use rand_pcg::{Pcg32, rand_core::Rng};
use tandem_sim::{Bot, Button, Game, Input, PlayerId};

pub(crate) struct Players {
    bots: [Bot; 2],
    random: Pcg32,
    /// What each holds in its bot's place, and for how many more ticks.
    whims: [(Input, u32); 2],
}

impl Players {
    pub(crate) fn of(game: &Game, seed: u64) -> Self {
        let bots = PlayerId::BOTH
            .map(|seat| Bot::named(game.setup().mode, tandem_sim::PARTNER_BOT, seed, seat).unwrap());
        Self { bots, random: Pcg32::new(seed, 0), whims: Default::default() }
    }

    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        self.random.next_u32() % bound
    }

    pub(crate) fn inputs(&mut self, game: &Game) -> [Input; 2] {
        let mut inputs = [Input::default(); 2];
        for &seat in game.setup().party.seats() {
            if self.below(600) == 0 {
                self.whims[seat.index()] = (self.any_input(), self.below(30));
            }
            let (bots, (whim, left)) =
                (self.bots[seat.index()].input(&game.view(seat)), &mut self.whims[seat.index()]);
            inputs[seat.index()] = if *left > 0 { *whim } else { bots };
            *left = left.saturating_sub(1);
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
