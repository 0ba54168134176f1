//! A player that is not a person.

use tandem_core::Random;

use crate::{
    Input, Mode, PlayerId,
    modes::{ModeBrain, ModeView},
};

/// What the player in one seat can know. It is all that a [`Bot`] is given.
pub struct View<'a>(pub(crate) ModeView<'a>);

/// Sits in a seat and turns what that seat can see into input.
///
/// It runs outside the game, on one peer, and can start on any tick.
#[derive(Debug)]
pub struct Bot(ModeBrain);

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
        brain.map(Self).ok_or_else(|| UnknownBot { mode, name: name.to_owned() })
    }

    /// What it holds for the next tick.
    pub fn input(&mut self, view: &View) -> Input {
        self.0.input(&view.0)
    }
}
