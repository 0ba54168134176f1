//! Games that bots have played, as the replay files that people would have.

use std::io::Read;
use std::sync::Arc;

use tandem_sim::geometry::Angle;
use tandem_sim::{Bots, Button, Game, Input, Mode, Party, PlayerId, Setup};
use tandem_store::{Access, Destination, MatchIdentity, Memory, Recorder, Storage};

/// A game from its first tick to its end.
#[derive(Clone)]
pub(crate) struct Played {
    pub(crate) first: Game,
    pub(crate) inputs: Vec<[Input; 2]>,
}

impl Played {
    /// By `bot` in every seat, without its mark.
    pub(crate) fn by(bot: &str, setup: &Setup) -> Self {
        let mut bots = Bots::named(setup, [bot; 2]).unwrap();
        Self::with(setup, |game| bots.inputs(game).map(Input::for_rules))
    }

    pub(crate) fn with(setup: &Setup, mut choose: impl FnMut(&Game) -> [Input; 2]) -> Self {
        let first = Game::new(setup).unwrap();
        let (mut game, mut inputs) = (first.clone(), Vec::new());
        while game.outcome().is_none() {
            inputs.push(choose(&game));
            game.step(inputs[inputs.len() - 1]);
        }
        Self { first, inputs }
    }

    /// A short one of wild driving, on the first board of RIC Racers.
    pub(crate) fn race(seed: u64, party: Party) -> Self {
        let (mut random, mut held) = (fastrand::Rng::with_seed(seed), [Input::default(); 2]);
        Self::with(&Setup::new(Mode::Racers, seed, 1, party), |game| {
            if game.tick().0 % 20 == 0 {
                held =
                    held.map(|it| it.with(Button::Primary, true).with_heading(Some(Angle(random.u16(..)))));
            }
            held
        })
    }

    pub(crate) fn last(&self) -> Game {
        let mut game = self.first.clone();
        self.inputs.iter().for_each(|&inputs| game.step(inputs));
        game
    }

    /// As the first seat has it.
    pub(crate) fn file(&self, match_id: &str) -> Vec<u8> {
        self.file_from(PlayerId::One, match_id)
    }

    pub(crate) fn file_from(&self, seat: PlayerId, match_id: &str) -> Vec<u8> {
        self.file_claiming(&self.last(), seat, match_id)
    }

    /// One that says that the inputs lead to `last`. It has no scenes on the way, which would take most of a test's time.
    pub(crate) fn file_claiming(&self, last: &Game, seat: PlayerId, match_id: &str) -> Vec<u8> {
        self.record(seat, match_id, |tick| if tick == self.inputs.len() { last } else { &self.first }.clone())
    }

    /// Just as the game writes it.
    pub(crate) fn file_with_scenes(&self, match_id: &str) -> Vec<u8> {
        let mut game = self.first.clone();
        self.record(PlayerId::One, match_id, |tick| {
            game.step(self.inputs[tick - 1]);
            game.clone()
        })
    }

    fn record(&self, viewer: PlayerId, match_id: &str, mut game_at: impl FnMut(usize) -> Game) -> Vec<u8> {
        let memory = Arc::new(Memory::default());
        let recorder = Recorder::new(memory.clone(), Destination::File("run".into()));
        let names = ["Host's profile".into(), "Guest's profile".into()];
        recorder.begin_epoch(MatchIdentity { match_id: match_id.into(), names, viewer }, &self.first, false);
        for (tick, &inputs) in (1..).zip(&self.inputs) {
            recorder.wait_while_behind();
            recorder.tick(inputs, &game_at(tick));
        }
        recorder.break_off();
        recorder.wait_until_idle();
        let mut file = Vec::new();
        memory.open("run".as_ref(), Access::Read).unwrap().read_to_end(&mut file).unwrap();
        file
    }
}
