//! The game that two bots play behind the menus.

use tandem_sim::{Bot, Game, Mode, Party, PlayerId, Setup, Ticks};

use crate::{art::Colour, canvas::Canvas, play::Play};

/// Nothing happens in a game's first seconds, so they are played unseen.
const HEAD_START: Ticks = Ticks(6 * Ticks::PER_SECOND);

pub(crate) struct Backdrop {
    game: Game,
    bots: [Bot; 2],
    play: Play,
    ticks_due: f32,
}

impl Default for Backdrop {
    fn default() -> Self {
        let setup = Setup::new(Mode::default(), fastrand::u64(..), 1, Party::Pair);
        let mut game = Game::new(&setup).expect("every mode has a first level");
        let bot =
            |seat| Bot::named(setup.mode, Bot::PARTNER, setup.seed, seat).expect("every mode has a partner");
        let mut bots = PlayerId::BOTH.map(bot);
        while game.tick() < HEAD_START {
            step(&mut game, &mut bots);
        }
        Self { play: Play::new(&game, &[PlayerId::One]), game, bots, ticks_due: 0.0 }
    }
}

impl Backdrop {
    pub(crate) fn draw(&mut self, canvas: &mut Canvas, seconds: f32) {
        if self.game.outcome().is_some() {
            *self = Self::default();
        }
        self.ticks_due += seconds * Ticks::PER_SECOND as f32;
        while self.ticks_due >= 1.0 {
            self.ticks_due -= 1.0;
            step(&mut self.game, &mut self.bots);
            self.play.record(&self.game);
        }
        self.play.draw_world(canvas, None, seconds);
        canvas.fill(Canvas::BOUNDS, Colour::named("night").with_alpha(0.5));
    }
}

fn step(game: &mut Game, bots: &mut [Bot; 2]) {
    game.step(PlayerId::BOTH.map(|seat| bots[seat.index()].input(&game.view(seat))));
}
