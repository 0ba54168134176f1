//! Players that are not people.

use tandem_core::{Random, scene::Bubble};

use crate::{Game, Input, Mode, PARTNER_BOT, Phrase, PlayerId, Setup, Ticks, View, modes::ModeBrain};

/// Sits in a seat and turns what that seat can see into input.
///
/// It runs outside the game, on one peer, and can start on any tick.
#[derive(Debug)]
pub struct Bot {
    brain: ModeBrain,
    /// The first tick whose remarks it has yet to hear.
    heard_until: Option<Ticks>,
    /// What it is about to say, and when.
    answer: Option<(Phrase, Ticks)>,
}

/// A name that is none of a mode's bots'.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{mode} has no bot {name:?}: choose from {}", mode.bots().join(", "))]
pub struct UnknownBot {
    mode: Mode,
    name: String,
}

impl Bot {
    /// One of [`Mode::bots`]. Its slips of aim and its whims come from `seed` and `seat`.
    pub fn named(mode: Mode, name: &str, seed: u64, seat: PlayerId) -> Result<Self, UnknownBot> {
        let random = Random::stream(seed, "bot", seat as u32);
        let brain = ModeBrain::named(mode, &name.to_ascii_lowercase(), random);
        let brain = brain.ok_or_else(|| UnknownBot { mode, name: name.to_owned() })?;
        Ok(Self { brain, heard_until: None, answer: None })
    }

    /// What it holds for the next tick.
    pub fn input(&mut self, view: &View) -> Input {
        self.listen(view);
        let answer = self.answer.take_if(|&mut (_, due)| view.tick >= due).map(|(phrase, _)| phrase);
        self.brain.input(&view.mode).with_phrase(answer).by_bot()
    }

    /// One that has just sat down hears what is still on the screen.
    fn listen(&mut self, view: &View) {
        let from = self.heard_until.unwrap_or(view.tick.since(Bubble::LIFETIME));
        self.heard_until = Some(from);
        for remark in view.partners_remarks.since(from) {
            self.heard_until = Some(remark.tick + Ticks(1));
            let answer = match remark.phrase {
                Phrase::Agreed | Phrase::Refused | Phrase::Welcome => continue,
                Phrase::Thanks | Phrase::Sorry => Phrase::Welcome,
                _ if self.brain.hear(&view.mode, remark) => Phrase::Agreed,
                _ => Phrase::Refused,
            };
            self.answer = Some((answer, view.tick + Phrase::INTERVAL));
        }
    }
}

/// A bot for each seat, to play a game that has no people in it.
#[derive(Debug)]
pub struct Bots([Bot; 2]);

impl Bots {
    /// Those of these names, by seat, on the game's own seed.
    pub fn named(setup: &Setup, [first, second]: [&str; 2]) -> Result<Self, UnknownBot> {
        let bot = |name, seat| Bot::named(setup.mode, name, setup.seed, seat);
        Ok(Self([bot(first, PlayerId::One)?, bot(second, PlayerId::Two)?]))
    }

    /// Two of [`PARTNER_BOT`].
    pub fn skilled(setup: &Setup) -> Self {
        Self::named(setup, [PARTNER_BOT; 2]).expect("every mode has that bot")
    }

    /// What they hold for the next tick. An empty seat holds nothing.
    pub fn inputs(&mut self, game: &Game) -> [Input; 2] {
        let mut inputs = [Input::default(); 2];
        for &seat in game.setup().party.seats() {
            inputs[seat] = self.0[seat].input(&game.view(seat));
        }
        inputs
    }

    /// Plays one tick.
    pub fn step(&mut self, game: &mut Game) {
        game.step(self.inputs(game));
    }
}
